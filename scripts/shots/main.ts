// Takes pictures of a level as a bot plays it, with no server and without waiting for the run.
import { mkdir, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { Command, Option } from "commander";
import { modeOf, MODES } from "../../content/catalog.ts";
import { resolveRules } from "../../content/rules.ts";
import { BotRun, type BotRunSetup } from "../../server/balance/bot-run.ts";
import { parseBotSpec } from "../../server/bots/spec.ts";
import { loadLevel } from "../../server/levels/read.ts";
import { PHASES, type Phase } from "../../shared/protocol/names.ts";
import { openBundle } from "../../tests/browser/support/bundle.ts";
import { launchChromium } from "../../tests/browser/support/launch.ts";
import { momentAtSecond, momentsOfEnemy, momentsOfStage, play, type Moment } from "./moments.ts";
import type { ShotJob } from "./page.ts";

const SHEET_PICTURES = 8;
/** Heroes are hardly hurt, so that the bot sees the whole level. */
const HARMLESS = { threat: { damage: 0.1 } };

interface Flags {
  readonly stages?: string[];
  readonly each: number;
  readonly at?: string[];
  readonly enemy?: string;
  readonly era: Phase | "both" | "played";
  readonly bot: string;
  readonly seed: number;
  readonly party: number;
  readonly size: string;
  readonly out: string;
}

function momentsOf(setup: BotRunSetup, { stages, each, at, enemy }: Flags): Moment[] {
  const all = modeOf(setup.level ?? setup.mode).level?.stages.map(({ goal }) => goal) ?? [];
  const unknown = stages?.find((goal) => !all.includes(goal));
  if (unknown) throw new Error(`"${unknown}" is no stage. Choose from ${all.join(", ")}.`);
  const goals = all.filter((goal) => stages?.includes(goal) ?? true);
  const steps = play(setup, goals.at(-1));
  if (at) return at.map((second) => momentAtSecond(steps, Number(second)));
  const runs = goals.map((goal) => {
    if (steps.some(({ view }) => view.goal?.id === goal)) return steps;
    console.warn(`The bot did not reach ${goal}, so a run starts there.`);
    return play({ ...setup, startGoal: goal }, goal);
  });
  if (enemy) return momentsOfEnemy([...new Set(runs)].flat(), enemy);
  return goals.flatMap((goal, index) => momentsOfStage(runs[index] ?? [], goal, each));
}

async function shoot(name: string, flags: Flags): Promise<void> {
  const level = MODES.find(name) ? undefined : await loadLevel(name);
  const rules = resolveRules(level ?? name, "normal", [HARMLESS]);
  const { seed, party, era, out } = flags;
  const setup = { mode: level?.id ?? name, level, rules, seed, party, bot: parseBotSpec(flags.bot), latencyMs: 0 };
  const { spec } = new BotRun(setup).simulation;
  const eras = era === "both" ? PHASES : [era === "played" ? undefined : era];
  const jobs = momentsOf(setup, flags).flatMap((moment) => eras.map((era): ShotJob => ({ spec, moment, era })));
  const [width = 0, height = 0] = flags.size.split("x").map(Number);
  const save = (file: string, dataUrl: string): Promise<void> => {
    console.log(`${out}/${file}.png`);
    return writeFile(`${out}/${file}.png`, dataUrl.slice(dataUrl.indexOf(",")), "base64");
  };
  await mkdir(out, { recursive: true });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width, height } });
    await page.setContent('<html data-picture><div id="stage" style="position:absolute;inset:0"></div>');
    await openBundle(page, fileURLToPath(new URL("page.ts", import.meta.url)), "shots");
    for (const [index, job] of jobs.entries()) {
      const picture = await page.evaluate<string>(`shots.shoot(JSON.parse(${JSON.stringify(JSON.stringify(job))}))`);
      await save([job.moment.name, job.era].filter(Boolean).join("-"), picture);
      if ((index + 1) % SHEET_PICTURES === 0 || job === jobs.at(-1))
        await save(
          `sheet-${Math.floor(index / SHEET_PICTURES) + 1}`,
          await page.evaluate<string>("shots.contactSheet()"),
        );
    }
  } finally {
    await browser.close();
  }
}

const list = (text: string): string[] => text.split(",");

await new Command("npm run shots --")
  .argument("<level>", "a mode's id, or a level file")
  .option("--stages <goals>", "the stages to show, with commas between", list)
  .option("--each <n>", "pictures of each stage", Number, 1)
  .option("--at <seconds>", "these times instead, with commas between", list)
  .option("--enemy <id>", "each pose of this enemy instead")
  .addOption(new Option("--era <era>").choices([...PHASES, "both", "played"]).default("both"))
  .option("--bot <bot>", "who plays", "average")
  .option("--seed <n>", "the run's seed", Number, 1)
  .option("--party <n>", "heroes", Number, 1)
  .option("--size <WxH>", "the window, in px", "960x540")
  .option("--out <folder>", "where the pictures go", "shots")
  .action(shoot)
  .parseAsync()
  .catch((error: unknown) => {
    console.error(`error: ${error instanceof Error ? error.message : String(error)}`);
    process.exitCode = 2;
  });
