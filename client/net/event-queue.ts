import { msToTicks, TICKS_PER_SECOND } from "../../shared/time/ticks.ts";
import type { GameEvent } from "../../shared/protocol/events.ts";
import { isHeroId } from "../../shared/protocol/names.ts";

/** Events that no frame has taken for this long, as in a hidden tab, are too stale to show. */
const STALE_TICKS = 5 * TICKS_PER_SECOND;

interface Waiting {
  readonly event: GameEvent;
  readonly tick: number;
  /** The hero on whose timeline the event happened, if any. */
  readonly heroId: number | undefined;
  /** The world's tick at which the event is shown even if that hero's timeline has not got there. */
  readonly latestTick: number;
}

export function heroOf(event: GameEvent): number | undefined {
  if (event.type === "hit") return isHeroId(event.source) ? event.source : event.target;
  return "id" in event && isHeroId(event.id) && event.type !== "spawn" && event.type !== "revive"
    ? event.id
    : undefined;
}

/** Holds each event until the picture reaches it. */
export class EventQueue {
  private waiting: Waiting[] = [];

  /** `worldTick` is the tick of the events' patch. A kill is shown no later than that, because the enemy is gone from then on. */
  add(events: readonly GameEvent[], worldTick: number): void {
    const latestTick = worldTick + (events.some(({ type }) => type === "death") ? 0 : TICKS_PER_SECOND);
    this.waiting = this.waiting.filter(({ tick }) => tick > worldTick - STALE_TICKS);
    let heroId: number | undefined;
    for (const event of events) {
      // An enemy's death is on the timeline of the hit just before it.
      heroId = heroOf(event) ?? (event.type === "death" ? heroId : undefined);
      this.waiting.push({ event, tick: msToTicks(event.t), heroId, latestTick });
    }
  }

  take(worldTick: number, tickOfHero: (heroId: number) => number): GameEvent[] {
    const due: GameEvent[] = [];
    this.waiting = this.waiting.filter(({ event, tick, heroId, latestTick }) => {
      const isDue = worldTick >= latestTick || (heroId === undefined ? worldTick : tickOfHero(heroId)) >= tick;
      if (isDue) due.push(event);
      return !isDue;
    });
    return due;
  }
}
