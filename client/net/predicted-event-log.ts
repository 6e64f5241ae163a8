import { MOVE_TYPES } from "../../content/catalog.ts";
import { tickToMs } from "../../shared/time/ticks.ts";
import { hpLostTo, type EventOf, type GameEvent } from "../../shared/protocol/events.ts";

import { HERO_ATTACKS, isHeroId, type Grade } from "../../shared/protocol/names.ts";

/** A shot can touch a moving body a little sooner or later than its interpolated place says. */
const TOLERANCE_MS = tickToMs(4);
/** A predicted event counts as wrong if the server has not confirmed it this long after passing its tick. */
const CONFIRM_WITHIN_MS = 1500;

/** One player's statistics for a session, as the server confirmed them. */
export interface PlayStats {
  /** Ticks for which input was read. */
  ticks: number;
  readonly grades: Record<Grade, number>;
  /** Grades shown that the server then changed, or never gave. */
  overturned: number;
  damageTaken: number;
  /** Hits shown ahead of the server, given or taken, and those of them that it did not confirm. */
  hitsPredicted: number;
  hitsWithdrawn: number;
  /** Shots that hit the hero on the server, and those of them that had missed on the screen. */
  shotsTaken: number;
  shotsUnseen: number;
}

export const emptyStats = (): PlayStats => ({
  ticks: 0,
  grades: { perfect: 0, good: 0, miss: 0 },
  overturned: 0,
  damageTaken: 0,
  hitsPredicted: 0,
  hitsWithdrawn: 0,
  shotsTaken: 0,
  shotsUnseen: 0,
});

/** `recoveryMs` is how long a hit shields or throws the hero, and so changes how the shots behind it meet the hero. */
function isSame(shown: GameEvent, given: GameEvent, recoveryMs: number): boolean {
  // A shard is matched by its position, since it pays the same if an ally got there first.
  if (shown.type === "shard" && given.type === "shard") return shown.x === given.x && shown.y === given.y;
  const lateMs = given.t - shown.t;
  const isOnTime = Math.abs(lateMs) <= TOLERANCE_MS;
  if (shown.type === "block" && given.type === "block" && shown.source !== given.source) return false;
  if (shown.type !== "hit" || given.type !== "hit") return shown.type === given.type && isOnTime;
  // When an ally stops the dart that was seen to hit, the volley's next dart is taken as the hit that was shown.
  const isNextShot = isHeroId(given.target) && shown.move === given.move && lateMs > 0 && lateMs < recoveryMs;
  if (!isOnTime && !isNextShot) return false;
  const isPredictable =
    isHeroId(given.target) || given.move === "parry" || HERO_ATTACKS.some((attack) => attack === given.move);
  return isPredictable && shown.source === given.source && shown.target === given.target;
}

/** Remembers the local hero's predicted events, so that none is shown again when the server sends it. */
export class PredictedEventLog {
  private shown: GameEvent[] = [];

  constructor(
    private readonly heroId: number,
    private readonly stats: PlayStats,
  ) {}

  show(event: GameEvent): void {
    this.shown.push(event);
    if (event.type === "hit") this.stats.hitsPredicted++;
  }

  /** Matches a server event against the predicted ones. Returns true if it was not predicted, and so must be shown. */
  settle(given: GameEvent, recoveryMs: number): boolean {
    if (given.type === "judge") return this.settleGrade(given);
    const isUnpredicted = !this.withdraw(this.shown.find((shown) => isSame(shown, given, recoveryMs)));
    if (given.type !== "hit" || given.target !== this.heroId) return isUnpredicted;
    this.stats.damageTaken += hpLostTo(given);
    if (MOVE_TYPES.get(given.move) !== "melee") {
      this.stats.shotsTaken++;
      if (isUnpredicted) this.stats.shotsUnseen++;
    }
    return isUnpredicted;
  }

  /** `heroTick` is how far the server has stepped the hero. */
  expire(heroTick: number): void {
    for (const event of this.shown.filter(({ t }) => t < tickToMs(heroTick) - CONFIRM_WITHIN_MS)) {
      this.withdraw(event);
      if (event.type === "judge") this.stats.overturned++;
      if (event.type === "hit") this.stats.hitsWithdrawn++;
    }
  }

  /** A press that came too late for its tick is graded at a later one, so it is matched by its action. */
  private settleGrade(given: EventOf<"judge">): boolean {
    const open = this.shown
      .filter((event) => event.type === "judge")
      .filter(({ action, t }) => action === given.action && t <= given.t);
    const shown = open.find(({ t }) => t === given.t) ?? open[0];
    this.stats.grades[given.grade]++;
    if (shown && shown.grade !== given.grade) this.stats.overturned++;
    return !this.withdraw(shown);
  }

  private withdraw(event: GameEvent | undefined): boolean {
    if (event) this.shown = this.shown.filter((other) => other !== event);
    return event !== undefined;
  }
}
