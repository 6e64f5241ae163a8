import type { StageCondition } from "../../../shared/levels/level.ts";
import type { GameEvent } from "../../../shared/protocol/events.ts";
import { isHeroId } from "../../../shared/protocol/names.ts";
import { findHero, type World } from "../state/world.ts";

/** How many times the party must do what a stage asks for. */
export function totalOf(until: StageCondition): number {
  if (until.type === "broken") return until.ids.length;
  return "count" in until ? until.count : 1;
}

/** Whether this event is the party doing, once, what a stage asks for. The director counts the rest by itself. */
export function countsToward(until: StageCondition, event: GameEvent, world: World): boolean {
  switch (until.type) {
    case "dodges":
      return event.type === "dodge";
    case "flips":
      return event.type === "phase";
    case "holds":
      return event.type === "hold";
    case "acts":
      return event.type === "act" && event.act === until.act;
    case "hits": {
      if (event.type !== "hit" || !isHeroId(event.source) || event.move.replace(/\d$/, "") !== until.move) return false;
      // A hit made while Groove stands came from an on-beat press, since a Miss empties Groove first.
      return !until.onBeat || (findHero(world, event.source)?.groove ?? 0) > 0;
    }
    default:
      return false;
  }
}
