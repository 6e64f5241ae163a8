import type { Grade } from "../protocol/names.ts";
import type { Rules } from "../rules/rules.ts";
import { BEAT_MS, nearestBeat, tickAt, tickToMs } from "./ticks.ts";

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
 * Grades a press at its own stamp. A stamp that cannot belong to the tick that carries it is a Miss at that tick, and
 * so is a press for a beat no later than `lastGradedBeat`. For one who `syncopates`, a half-beat counts too, but only
 * inside the Perfect window: Good windows on both would leave almost no way to miss.
 */
export function judgePress(
  atMs: number,
  tick: number,
  lastGradedBeat: number,
  windows: Rules["beat"],
  syncopates = false,
): Judgement {
  const age = tickToMs(tick) - atMs;
  const credible = age >= -STAMP_ROUNDING_MS && age <= MAX_STAMP_AGE_MS;
  const pressedMs = credible ? atMs : tickToMs(tick);
  const halfBeat = Math.floor(pressedMs / BEAT_MS) + 0.5;
  const isSyncopated = syncopates && Math.abs(pressedMs - halfBeat * BEAT_MS) <= windows.perfectMs;
  const beat = isSyncopated ? halfBeat : nearestBeat(pressedMs);
  const errorMs = pressedMs - beat * BEAT_MS;
  return { beat, errorMs, grade: credible && beat > lastGradedBeat ? gradeOf(errorMs, windows) : "miss" };
}

/** Ticks from a beat until an enemy's blow connects or its shot leaves: the moment the Good window closes. */
export const connectDelay = (rules: Rules): number => tickAt(rules.beat.goodMs);
