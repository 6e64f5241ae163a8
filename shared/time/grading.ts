import type { Grade } from "../protocol/names.ts";
import type { Rules } from "../rules/rules.ts";
import { settleFields } from "../settle-fields.ts";
import type { TempoMap } from "./tempo-map.ts";
import { tickAt, tickToMs } from "./ticks.ts";

/** How much older than its tick a press's stamp may be: a browser can deliver a key event a few frames late. */
export const MAX_STAMP_AGE_MS = 100;
/** Absorbs the rounding of a stamp that falls exactly on its tick. */
const STAMP_ROUNDING_MS = 0.001;

export interface Judgement {
  readonly beat: number;
  readonly grade: Grade;
  /** Negative is early. */
  readonly errorMs: number;
}

export function gradeOf(errorMs: number, windows: Rules["beat"]): Grade {
  const distance = Math.abs(errorMs);
  if (distance <= windows.perfectMs) return "perfect";
  return distance <= windows.goodMs ? "good" : "miss";
}

/**
 * Grades a press at its own stamp, against the exact time of the beat. A stamp that cannot belong to the tick that
 * carries it is a Miss at that tick, and so is a press for a beat no later than `lastGradedBeat`. A half-beat counts
 * within `halfBeatMs` of it, if that is given. Past the Perfect window it yields to the beats' own Good windows.
 */
export function judgePress(
  atMs: number,
  tick: number,
  lastGradedBeat: number,
  { rules, tempo }: { readonly rules: Rules; readonly tempo: TempoMap },
  halfBeatMs?: number,
): Judgement {
  const age = tickToMs(tick) - atMs;
  const credible = age >= -STAMP_ROUNDING_MS && age <= MAX_STAMP_AGE_MS;
  const pressedMs = credible ? atMs : tickToMs(tick);
  const halfBeat = Math.floor(tempo.beatAt(pressedMs)) + 0.5;
  const isOnHalfBeat =
    halfBeatMs !== undefined &&
    Math.abs(pressedMs - tempo.msAt(halfBeat)) <=
      Math.max(rules.beat.perfectMs, Math.min(halfBeatMs, tempo.beatMs(halfBeat - 0.5) / 2 - rules.beat.goodMs));
  const beat = isOnHalfBeat ? halfBeat : tempo.nearestBeat(pressedMs);
  const errorMs = pressedMs - tempo.msAt(beat);
  const grade = credible && beat > lastGradedBeat ? gradeOf(errorMs, rules.beat) : "miss";
  return settleFields("judgement", { beat, errorMs, grade });
}

/** Ticks from a beat until an enemy's melee attack connects or its shot leaves: the moment the Good window closes. */
export const connectDelay = (rules: Rules): number => tickAt(rules.beat.goodMs);
