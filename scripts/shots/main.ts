// Takes pictures of a level as a bot plays it, with no server and without waiting for the run.
import { mkdir, writeFile } from "node:fs/promises";
import { Command, Option } from "commander";
import { MODES } from "../../content/catalog.ts";
import { optionFlags } from "../../server/cli/option-flags.ts";
import { loadLevel } from "../../server/levels/read.ts";
import { PHASES, type Phase } from "../../shared/protocol/names.ts";
import { launchChromium } from "../../tests/browser/support/launch.ts";
import type { ShotJob } from "./page.ts";
import { playPlan, type ShotPlan } from "./plan.ts";
import { callWith, openStagePage } from "./stage-page.ts";

const SHEET_PICTURES = 8;

interface Flags extends ShotPlan {
  readonly era: Phase | "both" | "played";
  readonly size: string;
  readonly out: string;
}

async function shoot(name: string, flags: Flags): Promise<void> {
  const level = MODES.find(name) ? undefined : await loadLevel(name);
  const { era, out } = flags;
  const { spec, moments } = playPlan(level ?? name, flags);
  const eras = era === "both" ? PHASES : [era === "played" ? undefined : era];
  const jobs = moments.flatMap((moment) => eras.map((era): ShotJob => ({ spec, moment, era })));
  const [width = 0, height = 0] = flags.size.split("x").map(Number);
  const save = (file: string, dataUrl: string): Promise<void> => {
    console.log(`${out}/${file}.png`);
    return writeFile(`${out}/${file}.png`, dataUrl.slice(dataUrl.indexOf(",")), "base64");
  };
  await mkdir(out, { recursive: true });
  const browser = await launchChromium();
  try {
    const page = await openStagePage(browser, new URL("page.ts", import.meta.url), { width, height });
    for (const [index, job] of jobs.entries()) {
      const picture = await page.evaluate<string>(callWith("shoot", job));
      await save([job.moment.name, job.era].filter(Boolean).join("-"), picture);
      if ((index + 1) % SHEET_PICTURES === 0 || job === jobs.at(-1))
        await save(
          `sheet-${Math.floor(index / SHEET_PICTURES) + 1}`,
          await page.evaluate<string>(callWith("contactSheet")),
        );
    }
  } finally {
    await browser.close();
  }
}

const list = (text: string): string[] => text.split(",");

const command = new Command("npm run shots --");
for (const option of optionFlags()) command.addOption(option);
await command
  .argument("<level>", "a mode's id, or a level file")
  .option("--stages <goals>", "the stages to show, with commas between", list)
  .option("--steps <numbers>", "these steps of an Expedition's route instead, with commas between", list)
  .option("--each <n>", "pictures of each stage", Number, 1)
  .option("--at <seconds>", "these times instead, with commas between", list)
  .option("--enemy <id>", "each pose of this enemy instead")
  .addOption(new Option("--era <era>").choices([...PHASES, "both", "played"]).default("both"))
  .option("--bot <bot>", "who plays", "average")
  .option("--seed <n>", "the run's seed", Number, 1)
  .option("--party <n>", "heroes", Number, 1)
  .option("--hero <ids>", "each seat's hero, with commas between. The last fills the seats that are left", list)
  .option("--weapon <ids>", "the same for weapons", list)
  .option("--size <WxH>", "the window, in px", "960x540")
  .option("--out <folder>", "where the pictures go", "shots")
  .action(shoot)
  .parseAsync()
  .catch((error: unknown) => {
    console.error(`error: ${error instanceof Error ? error.message : String(error)}`);
    process.exitCode = 2;
  });
