import type { Rules } from "../../../shared/rules/rules.ts";

type SurvivalRules = Pick<Rules, "survival">;

/** Whether the run is won when this round is over. An endless run has no such round. */
export const isFinalRound = (round: number, { survival }: SurvivalRules): boolean =>
  !survival.endless && round >= survival.rounds;

/** The champions come in the last of the usual rounds, and again at intervals in an endless run. */
export const hasChampions = (round: number, { survival }: SurvivalRules): boolean =>
  round >= survival.rounds && (round - survival.rounds) % survival.beyond.championsEvery === 0;

/** How many of an endless run's rounds lie between the usual last one and this one, with it. */
export const roundsBeyond = (round: number, { survival }: SurvivalRules): number =>
  survival.endless ? Math.max(0, round - survival.rounds) : 0;

/** A round's length, in bars of four beats. */
export function barsOfRound(round: number, { survival }: SurvivalRules): number {
  const { rounds, firstRoundBars, lastRoundBars, beyond } = survival;
  if (round > rounds) return beyond.roundBars;
  return Math.round(firstRoundBars + (lastRoundBars - firstRoundBars) * ((round - 1) / Math.max(1, rounds - 1)));
}
