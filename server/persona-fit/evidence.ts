import type { Action } from "../../shared/protocol/names.ts";
import type { TempoMap } from "../../shared/time/tempo-map.ts";
import { msToTicks } from "../../shared/time/ticks.ts";

/** Something that can be measured many times in a run, and whose mean depends on one trait. See `observations.ts`. */
export type Signal =
  "idle" | "aimOnPlane" | "aimInLane" | "evades" | "attacksInDash" | "picksWeak" | "hitUnderFire" | "dashesUnderFire";

export interface Observation {
  readonly signal: Signal;
  readonly ms: number;
  readonly value: number;
}

export interface TimedPress {
  /** `fire` stands for Shoot held down as a beat falls. */
  readonly action: Action | "jump" | "fire";
  readonly ms: number;
}

export interface GradedPress {
  readonly action: Action;
  readonly ms: number;
  /** The beat that it was graded against, which may be a half-beat. */
  readonly beat: number;
  readonly tick: number;
}

/** What the hero faced just before a beat, too early for a press of that beat to have changed it. */
export interface Situation {
  readonly beat: number;
  /** For longer than any usual reaction time, the hero has had an easy shot. */
  readonly hasTarget: boolean;
  /** A melee attack will land on the hero on this beat, and its dash is ready. */
  readonly isThreatened: boolean;
  readonly isInReach: boolean;
  readonly isUnderFire: boolean;
}

/** What one hero's play shows while one person, or one bot, holds it. Times are song time on the hero's timeline. */
export class Evidence {
  readonly graded: GradedPress[] = [];
  /** Only a run that this version can simulate has the rest. */
  readonly presses: TimedPress[] = [];
  /** The ticks of dashes that were timed to a beat. Others answer a shot, which can come at any time. */
  readonly cuedDashTicks = new Set<number>();
  readonly situations: Situation[] = [];
  readonly hitsTakenMs: number[] = [];
  readonly aims: Observation[] = [];
  /** For each surprise that found the hero at rest, how soon it moved. */
  readonly reactions: { readonly ms: number; readonly ticks: number }[] = [];

  constructor(
    readonly heroId: number,
    readonly tempo: TempoMap,
  ) {}

  /** Takes a `judge` event, which may come from a file and hold anything. */
  noteGrade({ action, t, errorMs }: { readonly action: Action; readonly t: number; readonly errorMs: number }): void {
    // A stamp is less than half of the shortest beat older than its tick. The 1 ms allows for a frame's rounding.
    const beat = Math.floor(2 * this.tempo.beatAt(t - errorMs + 1)) / 2;
    const ms = this.tempo.msAt(beat) + errorMs;
    if (Number.isFinite(ms) && Math.abs(errorMs) <= this.tempo.beatMs(beat))
      this.graded.push({ action, ms, beat, tick: msToTicks(t) });
  }
}
