import type { GameEvent } from "../../shared/protocol/events.ts";
import { isHeroId, type Mode } from "../../shared/protocol/names.ts";
import { ranksByRounds } from "../../shared/protocol/runs.ts";
import type { WorldView } from "../../shared/protocol/view.ts";

export const isKill = (event: GameEvent): boolean => event.type === "death" && !isHeroId(event.id);

export function roundsOf({ mode, goal, outcome }: WorldView): number {
  if (!ranksByRounds(mode as Mode)) return 0;
  return outcome === "won" ? goal.total : goal.done;
}
