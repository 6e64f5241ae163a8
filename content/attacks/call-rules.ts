import type { CallNote } from "../../shared/protocol/call.ts";
import { rule, type Rule } from "../../shared/rules/spec.ts";
import { damage } from "./wave-rules.ts";

/** An enemy that calls lists these as its `attacks`. */
export const CALL_MOVES = ["breaker", "squall"] as const;

/** The rules of an attack that repeats a note of a call. */
export const noteRules = (height: number): Record<"damage" | "reach" | "height", Rule> => ({
  damage: damage(1),
  reach: rule(250, "px", "How far it reaches to each side of where the hero stood", { max: 2000 }),
  height: rule(height, "px", "How high it reaches: a low one can be jumped"),
});

/** The rules that an enemy that calls has under `answer`. */
export const answerRules = (share: number): Record<"damage" | "energy", Rule> => ({
  damage: rule(share, "×", "Damage that a clean answer deals it, of the hero's attack"),
  energy: rule(1, "count", "Energy for a clean answer"),
});

/**
 * A rhythm has a character for each half beat: `o` is a low note, `x` a high one, and `.` a rest. Keep notes of one
 * kind two beats apart, which is what a jump and a dash each need, and `x` on a beat.
 */
export function notesOf(rhythm: string): CallNote[] {
  const [low, high] = CALL_MOVES;
  return rhythm.split("").flatMap((mark, index) => {
    const isLow = mark === "o";
    return mark === "." ? [] : { beat: index / 2, move: isLow ? low : high, isLow };
  });
}
