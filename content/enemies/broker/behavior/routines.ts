import type { Phase } from "../../../../shared/protocol/names.ts";
import type { BrokerMove } from "../definition.ts";

/** A move that lands on a beat of the bar, counted from 1, or a skip away from the hero that starts on it. */
type Bar = Readonly<Partial<Record<number, BrokerMove | "skip">>>;

export const WIND_UP_BEATS: Readonly<Record<BrokerMove, number>> = {
  jab: 1,
  twirl: 1,
  coins: 1,
  foreclose: 2,
  hourglass: 2,
};

/**
 * For each stage and phase, the bars that she plays in rotation. Every move lands while her guard is shut, so a hero
 * never has to choose between a dodge and an opening.
 */
const ROUTINES: readonly Readonly<Record<Phase, readonly Bar[]>>[] = [
  {
    past: [{ 2: "jab" }, { 2: "jab" }, { 2: "twirl" }],
    future: [{ 1: "skip", 3: "coins" }, { 3: "hourglass" }],
  },
  {
    past: [{ 3: "hourglass" }, { 3: "coins" }],
    future: [{ 1: "coins", 3: "hourglass" }],
  },
  {
    past: [{ 2: "jab" }, { 2: "foreclose" }, { 2: "twirl" }, { 2: "foreclose" }],
    future: [
      { 1: "skip", 3: "coins" },
      { 1: "coins", 3: "hourglass" },
    ],
  },
];

/** What her routine has on this beat of this bar. Both count from 0. */
export function stepAt(stage: number, phase: Phase, { bar, beat }: { bar: number; beat: number }): Bar[number] {
  const bars = ROUTINES[stage - 1]?.[phase] ?? [];
  return bars[bar % bars.length]?.[beat + 1];
}
