import { ranksByRounds } from "../../shared/protocol/runs.ts";
import type { WorldView } from "../../shared/protocol/view.ts";

export const roundsOf = ({ mode, goal }: WorldView): number => (ranksByRounds(mode) ? goal.done : 0);
