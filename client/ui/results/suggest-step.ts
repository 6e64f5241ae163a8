import { DIFFICULTIES, stepOf, type Difficulty } from "../../../shared/protocol/names.ts";
import { clamp } from "../../../shared/space/geometry.ts";

/** A win that cost less than this share of a hero's HP would have been a win on the next step too. */
const UNTROUBLED = 0.25;
/** A run that was lost within this share of its length would have been lost on the step below too. */
const EARLY = 1 / 3;

export interface PlayedStep {
  readonly difficulty: Difficulty;
  readonly won: boolean;
  /** The HP lost, as a share of all that a hero had over the run's fights. */
  readonly hpLost: number;
  /** The share of the run's stages, rounds or rooms that were finished. */
  readonly progress: number;
}

/** One step up after a win and one down after a loss, or two if it was not close. Undefined at the ladder's ends. */
export function suggestStep({ difficulty, won, hpLost, progress }: PlayedStep): Difficulty | undefined {
  const steps = won ? (hpLost < UNTROUBLED ? 2 : 1) : progress < EARLY ? -2 : -1;
  const suggested = DIFFICULTIES[clamp(stepOf(difficulty) + steps, 1, DIFFICULTIES.length) - 1];
  return suggested === difficulty ? undefined : suggested;
}
