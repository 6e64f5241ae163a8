import { TICKS_PER_BEAT, TICKS_PER_SECOND } from "../../shared/time/ticks.ts";
import { AFFIXES } from "../../content/enemies/chaser/figures.ts";
import { type Affix, type Variant } from "../../shared/protocol/names.ts";
import type { RoundView } from "../../shared/protocol/view.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { clamp } from "../../shared/space/geometry.ts";
import type { Frame } from "../frame.ts";

/** How long a round's start or end is announced. */
export const BANNER_BEATS = 5;
const SORTS = ["black", "red", "green", ...AFFIXES] as const;

export const isLastRound = ({ view, rules }: Pick<Frame, "view" | "rules">): boolean =>
  view.round?.number === rules.survival.rounds;

/** In whole seconds, so that it shows 0 only once the round is over. */
export const secondsLeft = ({ startTick, endTick }: RoundView, tick: number): number =>
  Math.ceil((endTick - clamp(tick, startTick, endTick)) / TICKS_PER_SECOND);

/** The variants and affixes that appear for the first time in this round. */
export const newcomersOf = (round: number, { enemies: { chaser } }: Rules): (Exclude<Variant, "plain"> | Affix)[] =>
  SORTS.filter((sort) => chaser[sort].fromRound === round && chaser[sort].share > 0);

/** What is being announced, and for how many beats it has been. It goes by the view, so a late joiner sees none stale. */
export function bannerOf({
  view,
}: Pick<Frame, "view">): { of: "start" | "end"; round: RoundView; age: number } | undefined {
  const { round, upgradeStep: rest, outcome, tick } = view;
  if (!round || outcome) return undefined;
  const age = (tick - (rest ?? round).startTick) / TICKS_PER_BEAT;
  return age >= 0 && age < BANNER_BEATS ? { of: rest ? "end" : "start", round, age } : undefined;
}
