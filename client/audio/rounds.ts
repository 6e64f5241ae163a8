import type { WorldView } from "../../shared/protocol/view.ts";
import type { Frame } from "../frame.ts";
import { roundUp, stepOfTick, STEPS_PER_BAR } from "./score/notation.ts";
import { CLIMAX_THEME, ROUND_THEMES, UPGRADE_THEME } from "./score/survival-themes.ts";
import type { Theme } from "./score/theme.ts";

export const themeOfRound = (number: number, rounds: number): Theme =>
  ROUND_THEMES[Math.floor((ROUND_THEMES.length * (number - 1)) / (rounds - 1))] ?? CLIMAX_THEME;

/** Music is booked before a round is news, so its bar line is worked out from the upgrade step. */
export function comingRoundStep({ upgradeStep: rest, heroes, tick }: WorldView): number {
  if (!rest) return Infinity;
  const overTick = heroes.every(({ build }) => build?.ready) ? Math.floor(tick) + 1 : rest.deadlineTick;
  return roundUp(stepOfTick(overTick), STEPS_PER_BAR);
}

/** Survival's theme at a step, and the step at which it began. Undefined once the last round is over. */
export function survivalThemeAt({ view, rules }: Frame, step: number): { theme: Theme; start: number } | undefined {
  const { round } = view;
  const { rounds } = rules.survival;
  if (!round) return undefined;
  const [end, coming] = [stepOfTick(round.endTick), comingRoundStep(view)];
  if (step < end) return { theme: themeOfRound(round.number, rounds), start: stepOfTick(round.startTick) };
  if (step >= coming) return { theme: themeOfRound(round.number + 1, rounds), start: coming };
  return round.number < rounds ? { theme: UPGRADE_THEME, start: end } : undefined;
}
