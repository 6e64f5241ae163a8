import type { Page, Request } from "playwright-core";
import { launchChromium } from "../../tests/browser/support/rig.ts";
import { arrive, button, follow } from "../../tests/browser/support/run.ts";
import type { Figure } from "../section.ts";
import { measureFight } from "./fight.ts";
import { FIGHTS } from "./scenes.ts";
import { withSite, type Site } from "./site.ts";

/** Everything fetched from a cold start until the hero can move in a solo run. */
async function measureTransfer(site: Site): Promise<Figure[]> {
  const requests: Request[] = [];
  const prepare = (page: Page): Promise<unknown> =>
    Promise.resolve(page.on("request", (request) => requests.push(request)));
  const visitor = await arrive(site, { prepare });
  await button(visitor.page, "Play").click();
  await follow(visitor);
  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  const bytes = sizes.reduce((sum, size) => sum + size.responseHeadersSize + size.responseBodySize, 0);
  const foreign = requests.filter((request) => new URL(request.url()).origin !== new URL(site.url).origin);
  await visitor.page.context().close();
  return [
    { name: "Transfer before the game is playable, in English", value: bytes / 1000, unit: "kB", atMost: 600 },
    { name: "Requests to other servers", value: foreign.length, unit: "requests", atMost: 0 },
  ];
}

/** The built game in Chromium, against the real server on loopback. */
export async function measure(): Promise<Figure[]> {
  const browser = await launchChromium();
  try {
    const figures = await withSite(browser, {}, measureTransfer);
    for (const fight of FIGHTS)
      figures.push(...(await withSite(browser, fight.tuning, (site) => measureFight(site, fight))));
    return figures;
  } finally {
    await browser.close();
  }
}
