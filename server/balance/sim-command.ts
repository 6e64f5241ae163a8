import type { ExactRun } from "../../shared/protocol/lab.ts";
import { shellWord } from "./run-choice.ts";

/**
 * The command that repeats a run. `flags` are those of its `RunDescription`. It needs no tuning file, because every
 * changed rule is a `--set` flag. `balance` takes the same flags, and plays on from that seed.
 */
export function simCommand(
  { difficulty, bot, party, latencyMs, seed, tuning }: ExactRun,
  flags: string,
  command = "sim",
): string {
  return [
    `anchor-game ${command} ${flags} --difficulty ${difficulty} --bot ${shellWord(bot)} --seed ${seed}`,
    ...(party > 1 ? [`--party ${party}`] : []),
    ...(latencyMs > 0 ? [`--latency ${latencyMs}`] : []),
    ...Object.entries(tuning).map(([path, value]) => `--set ${path}=${value}`),
  ].join(" ");
}
