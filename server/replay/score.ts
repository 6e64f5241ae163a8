import type { GameEvent } from "../../shared/protocol/events.ts";
import { isHeroId } from "../../shared/protocol/names.ts";
import { ranksByRounds } from "../../shared/protocol/runs.ts";
import type { WorldView } from "../../shared/protocol/view.ts";

export const isKill = (event: GameEvent): boolean => event.type === "death" && !isHeroId(event.id);

export const roundsOf = ({ mode, goal }: WorldView): number => (ranksByRounds(mode) ? goal.done : 0);
