import type { ExactRun } from "../../shared/protocol/lab.ts";
import { shellWord } from "./run-choice.ts";

/**
 * The command that repeats a run. `flags` are those of its `RunDescription`. It needs no tuning file, because every
 * changed rule is a `--set` flag.
 */
export function simCommand({ difficulty, bot, party, latencyMs, seed, tuning }: ExactRun, flags: string): string {
  return [
    `anchor-game sim ${flags} --difficulty ${difficulty} --bot ${shellWord(bot)} --seed ${seed}`,
    ...(party > 1 ? [`--party ${party}`] : []),
    ...(latencyMs > 0 ? [`--latency ${latencyMs}`] : []),
    ...Object.entries(tuning).map(([path, value]) => `--set ${path}=${value}`),
  ].join(" ");
}
