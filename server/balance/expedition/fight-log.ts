import type { TempoMap } from "../../../shared/time/tempo-map.ts";
import { TICKS_PER_SECOND, tickToMs } from "../../../shared/time/ticks.ts";
import { isStanding } from "../../../shared/hero/status.ts";
import type { FightPlace } from "../../../shared/protocol/lab-expedition.ts";
import type { HeroView } from "../../../shared/protocol/actors.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import type { WorldView } from "../../../shared/protocol/view.ts";

/** One run's visit to a room, or to a stage of a boss's fight. Every amount but `hits` is per hero. */
export interface FightRecord extends FightPlace {
  readonly seconds: number;
  readonly damage: number;
  /** The damage as a share of the hero's max HP. */
  readonly toll: number;
  readonly shotsToDodge: number;
  /**
   * `dodges` counts the beats on which a shot to dodge was due. `attackBeats` counts the other beats after the first
   * dodge on which there was an enemy to hit.
   */
  readonly dodges: number;
  readonly attackBeats: number;
  readonly hits: readonly Point[];
}

/** Accumulates the figures of one fight. */
export class FightLog {
  private readonly totals = { damage: 0, toll: 0, shotsToDodge: 0, dodges: 0, attackBeats: 0 };
  private readonly hits: Point[] = [];
  /** For each hero, the beats on which a shot is due. `dodgers` holds the heroes who have already had such a beat. */
  private readonly dueBeats = new Map<number, Set<number>>();
  private readonly dodgers = new Set<number>();

  constructor(
    readonly place: FightPlace,
    private readonly startTick: number,
    private readonly tempo: TempoMap,
  ) {}

  addThreats({ id }: HeroView, arrivalTicks: readonly number[]): void {
    const beats = this.dueBeats.get(id) ?? new Set();
    for (const tick of arrivalTicks) beats.add(this.tempo.nearestBeat(tickToMs(tick)));
    this.dueBeats.set(id, beats);
    this.totals.shotsToDodge += arrivalTicks.length;
  }

  addHit({ x, y, maxHp }: HeroView, damage: number): void {
    this.hits.push({ x, y });
    this.totals.damage += damage;
    this.totals.toll += damage / maxHp;
  }

  /** Counts this beat as a dodge or as a chance to attack. A beat with no enemy to hit is neither. */
  countBeat({ heroes, enemies, tick }: WorldView): void {
    const hasTarget = enemies.some((enemy) => enemy.invulnerableTick <= tick);
    for (const { id } of heroes.filter(isStanding)) {
      if (this.dueBeats.get(id)?.has(this.tempo.beatOf(tick))) {
        this.totals.dodges++;
        this.dodgers.add(id);
      } else if (hasTarget && this.dodgers.has(id)) {
        this.totals.attackBeats++;
      }
    }
  }

  record({ tick, heroes: { length } }: WorldView): FightRecord {
    const { damage, toll, shotsToDodge, dodges, attackBeats } = this.totals;
    return {
      ...this.place,
      seconds: (tick - this.startTick) / TICKS_PER_SECOND,
      damage: damage / length,
      toll: toll / length,
      shotsToDodge: shotsToDodge / length,
      dodges: dodges / length,
      attackBeats: attackBeats / length,
      hits: this.hits,
    };
  }
}
