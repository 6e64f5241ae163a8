/** Serves one fight, plays it in Chromium and prints its `FightResult` as JSON. It measures the build in whose folder it lies. */
import { launchChromium, replaceWardenCycle } from "./build-api.ts";
import { playFight, type DisplaySettings } from "./fight.ts";
import type { FightScene } from "./scenes.ts";
import { withSite } from "./site.ts";

const { fight, screen } = JSON.parse(process.argv[2] ?? "") as { fight: FightScene; screen: DisplaySettings };
if (fight.cycle) replaceWardenCycle(fight.cycle);
const browser = await launchChromium();
try {
  console.log(JSON.stringify(await withSite(browser, fight.tuning, (site) => playFight(site, fight, screen))));
} finally {
  await browser.close();
}
