import { MODES } from "../../../content/catalog.ts";
import { DIFFICULTIES, MAX_HEROES } from "../../../shared/protocol/names.ts";
import type { WinCount, WinRateRow } from "../../../shared/protocol/persona-fit.ts";
import { BotRun } from "../../balance/bot-run.ts";
import { proportion } from "../../balance/statistics/proportions.ts";
import { sum } from "../../balance/totals.ts";
import type { BotSpec } from "../../bots/spec.ts";
import { rulesVersionOf } from "../../replay/versions.ts";
import type { RunCount } from "../../store/players-study.ts";
import { rulesFor, type Tuning } from "../../tuning/tuning.ts";

/** Only the boards that people play most get a row, which bounds the bots' work. */
const MOST_ROWS = 12;
/** A bot plays a row until it has its least runs and its heroes' ticks, or its most runs. */
const BOT_RUNS = { least: 20, most: 200, ticks: 1_000_000 };

type Board = Pick<WinRateRow, "mode" | "difficulty" | "party">;

const winCount = (wins: number, runs: number): WinCount => ({ runs, wins, interval: proportion(wins, runs).interval });

/**
 * A row for each board on which people have played as bots would now: by the server's rules, with no bot in the party and
 * no stand-in carrying it. A run that the server interrupted says nothing of its players.
 */
export function peoplesRows(counts: readonly RunCount[], tunings: readonly Tuning[]): WinRateRow[] {
  const finished = counts.filter(({ hasBot, outcome }) => !hasBot && outcome !== "interrupted");
  const rows = MODES.ids.flatMap((mode) =>
    DIFFICULTIES.flatMap((difficulty) => {
      const played = finished.filter((runs) => runs.mode === mode && runs.difficulty === difficulty);
      if (played.length === 0) return [];
      const { level, tempo } = MODES.get(mode);
      const current = rulesVersionOf({ mode, level, tempo, rules: rulesFor(mode, difficulty, tunings) });
      return Array.from({ length: MAX_HEROES }, (_, index) => index + 1).flatMap((party): WinRateRow[] => {
        const alike = played.filter((runs) => runs.rulesVersion === current && runs.party === party);
        const total = (outcome?: string): number =>
          sum(alike.filter((runs) => runs.outcome === (outcome ?? runs.outcome)).map(({ count }) => count));
        if (alike.length === 0) return [];
        const people = { ...winCount(total("won"), total()), abandoned: total("abandoned") };
        return [{ mode, difficulty, party, people, bots: {} }];
      });
    }),
  );
  const kept = new Set(rows.toSorted((a, b) => b.people.runs - a.people.runs).slice(0, MOST_ROWS));
  return rows.filter((row) => kept.has(row));
}

/** Every bot plays the same seeds, from 1. */
export function botWins(
  { mode, difficulty, party }: Board,
  bot: BotSpec,
  tunings: readonly Tuning[],
  latencyMs: number,
): WinCount {
  const rules = rulesFor(mode, difficulty, tunings);
  let [runs, wins, ticks] = [0, 0, 0];
  while (runs < BOT_RUNS.least || (runs < BOT_RUNS.most && ticks < BOT_RUNS.ticks)) {
    const run = new BotRun({ mode, rules, bot, party, latencyMs, seed: ++runs });
    wins += Number(run.finish() === "won");
    ticks += run.simulation.view.tick * party;
  }
  return winCount(wins, runs);
}
