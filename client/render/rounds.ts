import { hasChampions } from "../../content/modes/survival/rounds.ts";
import type { RoundView } from "../../shared/protocol/view.ts";
import { clamp } from "../../shared/space/geometry.ts";
import { TICKS_PER_SECOND } from "../../shared/time/ticks.ts";
import type { Frame } from "../frame.ts";
import { beatsSince } from "./beats.ts";
import { enemyKindsOf } from "./enemy-info.ts";
import { enemyLook } from "./looks.ts";

/** How long a round's start or end is announced. */
export const BANNER_BEATS = 5;

export const isChampionsRound = ({ view, rules }: Pick<Frame, "view" | "rules">): boolean =>
  view.round !== undefined && hasChampions(view.round.number, rules);

/** The time left is rounded up, so that it shows 0 only once the round is over. */
export const secondsLeft = ({ startTick, endTick }: RoundView, tick: number): number =>
  Math.ceil((endTick - clamp(tick, startTick, endTick)) / TICKS_PER_SECOND);

/** The variants and affixes that appear for the first time in this round, each with its enemy's kind. */
export const newcomersOf = (
  round: number,
  frame: Pick<Frame, "level" | "rules" | "view">,
): { kind: string; variant: string }[] =>
  enemyKindsOf(frame).flatMap((kind) =>
    (enemyLook(kind).variantsNewIn?.(round, frame.rules) ?? []).map((variant) => ({ kind, variant })),
  );

/**
 * What is being announced, and for how many beats it has been. It comes from the view, so a late joiner sees no stale
 * banner.
 */
export function bannerOf(
  frame: Pick<Frame, "view" | "tempo">,
): { of: "start" | "end"; round: RoundView; age: number } | undefined {
  const { round, upgradeStep, outcome } = frame.view;
  if (!round || outcome) return undefined;
  const age = beatsSince(frame, (upgradeStep ?? round).startTick);
  return age >= 0 && age < BANNER_BEATS ? { of: upgradeStep ? "end" : "start", round, age } : undefined;
}
