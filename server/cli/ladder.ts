import { InvalidArgumentError, Option, type Command } from "commander";
import { stringify } from "yaml";
import { MODES, modeOf, OFFERED_MODES } from "../../content/catalog.ts";
import { resolveRules } from "../../content/rules.ts";
import type { Level } from "../../shared/levels/level.ts";
import { DIFFICULTIES, NAMED_DIFFICULTIES, PERSONAS, type Difficulty, type Mode } from "../../shared/protocol/names.ts";
import { flattenRules } from "../../shared/rules/flatten.ts";
import type { Overlay } from "../../shared/rules/rules.ts";
import { percent } from "../balance/format.ts";
import { meanRate, type Rung } from "../balance/ladder/choose.ts";
import { changedValues } from "../balance/rule-values.ts";
import { checkTuning } from "../tuning/check.ts";
import * as common from "./flags.ts";
import { rate, workersFlag } from "./lab-flags.ts";
import { formatTable, withProgressBar } from "./lab-output.ts";
import { levelFlag, loadRunChoice, type RunFlags } from "./run-flags.ts";

const MAX_RUNS = 20_000;
const FITTED = DIFFICULTIES.filter((difficulty) => difficulty !== "normal");

interface LadderFlags extends Pick<RunFlags, "level"> {
  readonly mode: Mode;
  readonly difficulty: readonly Difficulty[];
  readonly winRate?: number;
  readonly ceilings?: readonly number[];
  readonly runs: number;
  readonly seed: number;
  readonly workers: number;
  readonly json?: true;
}

function parseCeilings(text: string): number[] {
  const ceilings = text.split(",").map((each) => rate(0, 1)(each.trim()));
  if (ceilings.length !== DIFFICULTIES.length) throw new InvalidArgumentError("Give nine rates, with commas between.");
  return ceilings;
}

/** A step as a level file gives it. An Easy or a Hard that is given replaces the default one, so that is written out. */
function stepOfFile(level: Level, { difficulty, factor }: Rung): Overlay {
  const given = modeOf(level).difficulties[difficulty];
  const isWhole = NAMED_DIFFICULTIES.includes(difficulty) && !given;
  const values = isWhole
    ? changedValues(resolveRules(level, difficulty), resolveRules(level, "normal"))
    : flattenRules(given ?? {});
  return checkTuning({ ...values, "threat.damage": factor }, "ladder", level);
}

const formatRungs = (rungs: readonly Rung[]): string =>
  formatTable(
    [
      ["step", "threat.damage", ...PERSONAS, "mean"],
      ...rungs.map((rung) => [
        rung.difficulty,
        String(rung.factor),
        ...[...PERSONAS.map((persona) => rung.winRates[persona]), meanRate(rung)].map(percent),
      ]),
    ],
    1,
  );

async function ladder(flags: LadderFlags): Promise<void> {
  const { difficulty: fitted, winRate: normalWinRate, ceilings, runs, seed } = flags;
  if (fitted.includes("normal")) throw new common.UsageError("--difficulty: to fit Normal, give --win-rate");
  const choice = await loadRunChoice(flags);
  const level = choice.level ?? MODES.get(choice.mode).level;
  if (!level) throw new common.UsageError(`${choice.mode} is not a level`);
  const [{ withPool }, { fitLadder }] = await Promise.all([
    import("../balance/run-pool.ts"),
    import("../balance/ladder/fit.ts"),
  ]);
  const request = { choice, level, fitted, normalWinRate, ceilings, runs, seed };
  const rungs = await withPool(flags.workers, (pool) => withProgressBar((show) => fitLadder(request, pool, show)));
  const steps = rungs
    .filter(({ difficulty }) => (difficulty === "normal" ? normalWinRate !== undefined : fitted.includes(difficulty)))
    .map((rung) => [rung.difficulty, stepOfFile(level, rung)] as const);
  const lines = steps.map(([name, step]) => `  ${name}: ${stringify(step, { collectionStyle: "flow", lineWidth: 0 })}`);
  const json = { mode: choice.mode, runs, seed, steps: rungs, difficulties: Object.fromEntries(steps) };
  const text = `${formatRungs(rungs)}\n\nFor the level file:\ndifficulties:\n${lines.join("")}`;
  process.stdout.write(flags.json ? `${JSON.stringify(json)}\n` : text);
}

export function register(program: Command): void {
  const ceilings = "for each step, the most that the personas may win on average, such as the level before's";
  const runs = "the most runs for one persona on one step";
  program
    .command("ladder")
    .description("fit the damage of a level's nine steps to the personas, and print them for its file")
    .addOption(common.modeFlag(OFFERED_MODES.filter((id) => MODES.get(id).level)))
    .addOption(levelFlag())
    .addOption(
      common.listFlag("--difficulty <difficulties>", "the steps to fit", common.parseDifficulty, FITTED.join()),
    )
    .addOption(new Option("--win-rate <rate>", "fit Normal too, so that average wins this").argParser(rate(0.05, 0.95)))
    .addOption(new Option("--ceilings <rates>", ceilings).argParser(parseCeilings))
    .addOption(common.flag("--runs <n>", runs, common.wholeNumber(10, MAX_RUNS), "200"))
    .addOption(common.seedFlag())
    .addOption(workersFlag())
    .addOption(common.jsonFlag())
    .action(ladder);
}
