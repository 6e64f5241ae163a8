import type { Mode } from "../shared/protocol/names.ts";
import { whyUnranked, type Ending, type RunSummary } from "../shared/protocol/runs.ts";
import { MODES } from "./catalog.ts";

/** Whether the mode's board ranks by rounds and then kills. The other boards rank wins by time. */
export const ranksByRounds = (mode: Mode): boolean => MODES.find(mode)?.ranksByRounds ?? false;

/** Rounds that were survived count even if the server then interrupted the run. */
export const isRankedEnding = (mode: Mode, ending: Ending): boolean =>
  ranksByRounds(mode) ? ending !== "abandoned" : ending === "won";

/** Whether a run goes on a board. */
export const isRanked = (run: Pick<RunSummary, "mode" | "outcome" | "isPublic" | "hasBot" | "isTuned">): boolean =>
  isRankedEnding(run.mode, run.outcome) && !whyUnranked(run);
