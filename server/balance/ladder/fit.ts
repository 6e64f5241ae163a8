import { resolveRules } from "../../../content/rules.ts";
import type { Level } from "../../../shared/levels/level.ts";
import type { Progress } from "../../../shared/protocol/lab.ts";
import { DIFFICULTIES, PERSONAS, type Difficulty, type PersonaName } from "../../../shared/protocol/names.ts";
import { parseBotSpec } from "../../bots/spec.ts";
import type { RunChoice } from "../run-choice.ts";
import type { RunPool } from "../run-pool.ts";
import { chooseRungs, type Ceilings, type Rung } from "./choose.ts";
import { HARMLESS, lethalFactor, winRateAt } from "./win-curve.ts";

export interface LadderRequest {
  readonly choice: RunChoice;
  readonly level: Level;
  /** The steps whose `threat.damage` may move. */
  readonly fitted: readonly Difficulty[];
  /** What `average` should win on Normal. Without it, Normal stays as it is. */
  readonly normalWinRate?: number | undefined;
  readonly ceilings?: Ceilings | undefined;
  /** The most runs for one persona on one step. */
  readonly runs: number;
  readonly seed: number;
}

/** The factors that are tried: from 0.02 to 50, about 2% apart. */
const FACTORS = Array.from({ length: 391 }, (_, index) => Number((0.02 * 2500 ** (index / 390)).toPrecision(3)));
/** The shares of the budget that a cell has after each round. Only the first round is given to every cell. */
const ROUNDS = [0.05, 0.3, 1];
const FEWEST_RUNS = 6;
/** A cell gets no more runs while its rate stays this near to 0 or 1, with the factor moved either way by `REACH`. */
const SETTLED = 0.02;
const REACH = 1.1;

/** One persona on one step. */
interface Cell {
  readonly difficulty: Difficulty;
  readonly persona: PersonaName;
  readonly lethalFactors: number[];
}

function optionsOf(request: LadderRequest, cells: readonly Cell[], difficulty: Difficulty): Rung[] {
  const { level, fitted, normalWinRate } = request;
  const own = cells.filter((cell) => cell.difficulty === difficulty);
  const rungAt = (factor: number): Rung => {
    const rates = own.map(({ persona, lethalFactors }) => [persona, winRateAt(lethalFactors, factor)]);
    return { difficulty, factor, winRates: Object.fromEntries(rates) as Rung["winRates"] };
  };
  if (difficulty === "normal" && normalWinRate !== undefined) {
    const rungs = FACTORS.map(rungAt);
    return [rungs.findLast(({ winRates }) => winRates.average >= normalWinRate) ?? rungAt(FACTORS[0] ?? 1)];
  }
  const isFitted = fitted.includes(difficulty);
  return (isFitted ? FACTORS : [resolveRules(level, difficulty).threat.damage]).map(rungAt);
}

const isContested = ({ lethalFactors }: Cell, factor: number): boolean =>
  winRateAt(lethalFactors, factor / REACH) > SETTLED && winRateAt(lethalFactors, factor * REACH) < 1 - SETTLED;

/** Finds each step's `threat.damage`, and the solo win rates that it gives. Runs go to the cells that are in doubt. */
export async function fitLadder(
  request: LadderRequest,
  pool: RunPool,
  onProgress?: (progress: Progress) => void,
): Promise<Rung[]> {
  const { choice, level, ceilings, seed } = request;
  const cells = DIFFICULTIES.flatMap((difficulty) =>
    PERSONAS.map((persona): Cell => ({ difficulty, persona, lethalFactors: [] })),
  );
  const progress = { done: 0, total: 0 };
  async function playUpTo({ difficulty, persona, lethalFactors }: Cell, runs: number): Promise<void> {
    const rules = resolveRules(level, difficulty, [{ threat: { damage: HARMLESS } }]);
    const setup = { ...choice, rules, bot: parseBotSpec(persona), party: 1, latencyMs: 0 };
    const played = lethalFactors.length;
    progress.total += runs - played;
    for await (const [records = []] of pool.batches([setup], seed + played, runs - played)) {
      lethalFactors.push(...records.map((record) => lethalFactor(record, level, rules)));
      progress.done += records.length;
      onProgress?.({ ...progress });
    }
  }
  let rungs: Rung[] = [];
  for (const share of ROUNDS) {
    const runs = Math.max(FEWEST_RUNS, Math.round(share * request.runs));
    const open = cells.filter((cell) => {
      const rung = rungs.find(({ difficulty }) => difficulty === cell.difficulty);
      return !rung || isContested(cell, rung.factor);
    });
    await Promise.all(open.map((cell) => playUpTo(cell, runs)));
    const options = DIFFICULTIES.map((difficulty) => optionsOf(request, cells, difficulty));
    rungs = chooseRungs(options, choice.mode, ceilings);
  }
  return rungs;
}
