import { stageByHp, type EnemyDefinition } from "../content/enemy.ts";
import type { Phase } from "../protocol/names.ts";
import type { EnemyView } from "../protocol/actors.ts";
import { enemyRules, type Rules } from "../rules/rules.ts";
import type { TempoMap } from "../time/tempo-map.ts";
import { tickToMs } from "../time/ticks.ts";

// A guard has no state of its own. It follows from the definition and the view, so that the server, a predicting
// client, the picture, the sound and the bots all agree on it.

export type GuardedEnemy = Pick<EnemyView, "kind" | "hp" | "maxHp" | "state" | "stateTick" | "stateEndTick">;

export interface GuardSetting {
  readonly rules: Rules;
  readonly tempo: TempoMap;
}

/** An enemy's guard in one phase. */
export class Guard {
  private constructor(
    private readonly enemy: GuardedEnemy,
    /** The beats of the bar on which it is open, from 0. */
    readonly openBeats: readonly number[],
    private readonly tempo: TempoMap,
  ) {}

  /** Undefined for an enemy that has none, or has none just now. */
  static of(
    definition: EnemyDefinition | undefined,
    enemy: GuardedEnemy,
    phase: Phase,
    { rules, tempo }: GuardSetting,
  ): Guard | undefined {
    if (!definition?.guard || enemy.state === "dormant") return undefined;
    const stage = stageByHp(enemy, definition.stages);
    const beats = definition.guard(enemyRules(rules, definition.id), { phase, stage });
    const inBar = beats?.map((beat) => tempo.barAt(beat > 0 ? beat - 1 : beat).beat);
    return inBar && new Guard(enemy, inBar, tempo);
  }

  isOpenOn(beat: number): boolean {
    return this.openBeats.includes(this.tempo.barAt(beat).beat) || this.isBrokenOn(beat);
  }

  /** An opening lasts from half a beat before its beat to half a beat after. */
  blocksAt(tick: number): boolean {
    return !this.isOpenOn(this.tempo.nearestBeat(tickToMs(tick)));
  }

  /** The first open beat that is not before this one. Undefined for a guard that never opens. */
  nextOpening(from: number): number | undefined {
    for (let beat = from; beat < from + this.tempo.beatsPerBar; beat++) if (this.isOpenOn(beat)) return beat;
    return undefined;
  }

  /**
   * A stagger opens the guard on the beats that lie wholly inside it. A hero whose timeline trails then finds the same
   * on the server as on its own screen.
   */
  private isBrokenOn(beat: number): boolean {
    const { state, stateTick, stateEndTick } = this.enemy;
    return state === "stagger" && beat > this.tempo.beatOf(stateTick) && beat < this.tempo.beatOf(stateEndTick);
  }
}
