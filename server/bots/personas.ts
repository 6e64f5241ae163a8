import type { PersonaName } from "../../shared/protocol/names.ts";
import { rule, type Rule } from "../../shared/rules/spec.ts";

/** A model of human error. It is bracketed by published tapping and reaction figures, not fitted to this game's players. */
export interface Persona {
  /** Mean error of a press. Negative is early. */
  readonly biasMs: number;
  readonly deviationMs: number;
  /** The delay from seeing something to the input that answers it. */
  readonly reactionMs: number;
  /** The standard deviation of the bot's error in its target's position, along each axis, in px. */
  readonly aimError: number;
  /** The share of beats on which the bot makes no new decision. */
  readonly lapses: number;
  /** The share of beats on which the bot notices danger, and also the share on which it chooses well. */
  readonly judgement: number;
}

export const PERSONA_TRAITS: Record<PersonaName, Persona> = {
  novice: { biasMs: -40, deviationMs: 60, reactionMs: 420, aimError: 30, lapses: 0.12, judgement: 0.6 },
  average: { biasMs: -25, deviationMs: 36, reactionMs: 290, aimError: 18, lapses: 0.06, judgement: 0.8 },
  skilled: { biasMs: -15, deviationMs: 25, reactionMs: 250, aimError: 11, lapses: 0.03, judgement: 0.9 },
  expert: { biasMs: -5, deviationMs: 15, reactionMs: 215, aimError: 6, lapses: 0.01, judgement: 0.97 },
};

const USUAL = PERSONA_TRAITS.average;

/** What a persona file may say of each trait. */
export const TRAIT_RULES: Record<keyof Persona, Rule> = {
  biasMs: rule(USUAL.biasMs, "ms", "Mean error of a press", { min: -250, max: 250 }),
  deviationMs: rule(USUAL.deviationMs, "ms", "Standard deviation of that error", { max: 250 }),
  reactionMs: rule(USUAL.reactionMs, "ms", "Delay from seeing something to answering it", { max: 2000 }),
  aimError: rule(USUAL.aimError, "px", "Standard deviation of the error in a target's position", { max: 500 }),
  lapses: rule(USUAL.lapses, "share", "Beats on which it makes no new decision"),
  judgement: rule(USUAL.judgement, "share", "Beats on which it notices danger, and on which it chooses well"),
};
