import type { LesserKind, WardenMove } from "../protocol/names.ts";
import type { Rules } from "./rules.ts";

/** One attack, as data. Its look, speed and damage are the rules'; this gives only its number and shape. */
export interface Pattern {
  readonly move: WardenMove | "swipe";
  /** 1 unless given. */
  readonly waves?: number;
  /** Beats from one wave to the next. 1 unless given. */
  readonly every?: number;
  /** Discs in a wave of Rain, up to 30, or lines in a Beam. 1 unless given. */
  readonly count?: number;
  /** The turns over which those are spread. At 1, the default, they go all round. */
  readonly arc?: number;
  /** Turns by which each wave of Rain is turned from the one before. */
  readonly spin?: number;
  /** Ticks from one disc to the next, which winds a wave into a spiral. */
  readonly gapTicks?: number;
}

export type Move = Pattern["move"];

export const isBlow = (move: Move): move is "lunge" | "beam" | "swipe" =>
  move === "lunge" || move === "beam" || move === "swipe";

export const windUpBeats = (move: Move, rules: Rules): number => (isBlow(move) ? rules.attacks[move].windUpBeats : 1);

/** From an attack's first sign to its fall. A Lunge tells for a beat before it is aimed. */
export const leadBeats = (move: Move, rules: Rules): number => windUpBeats(move, rules) + Number(move === "lunge");

/** From a lesser enemy's first sign of this attack to the earliest first sign of its next. */
export function cycleBeats(pattern: Pattern, kind: LesserKind, strength: "strong" | "weak", rules: Rules): number {
  const { move, waves = 1, every = 1 } = pattern;
  const restBeats = rules.enemies[kind].restBeats + rules.strength[strength].everyBeats;
  return leadBeats(move, rules) + (waves - 1) * every + restBeats;
}
