import { progressOf } from "../../shared/protocol/expedition.ts";
import { ranksByRounds } from "../../content/ranking.ts";
import type { RunSummary } from "../../shared/protocol/runs.ts";
import type { WorldView } from "../../shared/protocol/view.ts";

/** How far a run has got. */
export const scoreOf = ({ mode, goal, room }: WorldView): Pick<RunSummary, "rounds" | "progress"> => ({
  rounds: ranksByRounds(mode) ? goal.done : 0,
  progress: room && progressOf(room),
});
