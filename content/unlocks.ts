import type { CampaignProgress } from "../shared/campaign/progress.ts";
import type { Mode } from "../shared/protocol/names.ts";
import type { OptionValue } from "../shared/protocol/runs.ts";
import { CAMPAIGN, isWon } from "./campaign.ts";

/** Something that a player can choose. Its `type` is `hero`, `weapon`, or the name of a mode's option. */
export interface Pickable {
  readonly type: string;
  readonly id: OptionValue;
}

/** Any difficulty counts, and so does a run in another host's party. */
export type Condition =
  | { readonly type: "win"; readonly mode: Mode }
  /** Rounds survived, or rooms reached, in one run. */
  | { readonly type: "rounds" | "rooms"; readonly mode: Mode; readonly count: number }
  /** Medals in the whole campaign. */
  | { readonly type: "medals"; readonly count: number };

export interface Unlock extends Pickable {
  readonly condition: Condition;
}

/** Whatever is not listed is open from the start. */
export const UNLOCKS: readonly Unlock[] = [
  { type: "hero", id: "keeper", condition: { type: "win", mode: "level1" } },
  { type: "hero", id: "dancer", condition: { type: "medals", count: 5 } },
  { type: "hero", id: "clockmaker", condition: { type: "win", mode: "level4" } },
  { type: "weapon", id: "harpoon", condition: { type: "win", mode: "level1" } },
  { type: "weapon", id: "scattergun", condition: { type: "rounds", mode: "survival", count: 3 } },
  { type: "weapon", id: "chain", condition: { type: "win", mode: "level2" } },
  { type: "weapon", id: "mortar", condition: { type: "rooms", mode: "expedition", count: 4 } },
  { type: "weapon", id: "beam", condition: { type: "win", mode: "level3" } },
  { type: "weapon", id: "pair", condition: { type: "rounds", mode: "survival", count: 7 } },
  { type: "weapon", id: "bell", condition: { type: "win", mode: "level5" } },
  { type: "arena", id: "cloister", condition: { type: "rounds", mode: "survival", count: 5 } },
  { type: "arena", id: "shoals", condition: { type: "rounds", mode: "survival", count: 9 } },
];

export const keyOfPickable = ({ type, id }: Pickable): string => `${type}.${String(id)}`;

export const conditionOf = ({ type, id }: Pickable): Condition | undefined =>
  UNLOCKS.find((each) => each.type === type && each.id === id)?.condition;

/** How much of a condition a player has done. It is met once this reaches its `count`, or 1 if it has none. */
export function countToward(condition: Condition, progress: CampaignProgress): number {
  if (condition.type === "win") return Number(isWon(progress, condition.mode));
  if (condition.type === "medals") return CAMPAIGN.flatMap(({ id }) => progress.levels[id]?.medals ?? []).length;
  return progress.levels[condition.mode]?.stage ?? 0;
}

export const unlocksEarned = (progress: CampaignProgress): Unlock[] =>
  UNLOCKS.filter(({ condition }) => countToward(condition, progress) >= ("count" in condition ? condition.count : 1));
