import type { CampaignProgress } from "../shared/campaign/progress.ts";
import type { Level } from "../shared/levels/level.ts";
import type { Mode } from "../shared/protocol/names.ts";
import { MODES, OFFERED_MODES } from "./catalog.ts";

/** The built-in levels that have an `order`, in that order. One without is offered by itself, as Survival is. */
export const CAMPAIGN: readonly Level[] = MODES.all.flatMap(({ level, isPractice }) =>
  level?.order !== undefined && !isPractice ? level : [],
);

export const campaignLevel = (mode: Mode | undefined): Level | undefined => CAMPAIGN.find(({ id }) => id === mode);

/** From 1, or 0 for a mode that is not in the campaign. */
export const levelNumber = (mode: Mode): number => CAMPAIGN.findIndex(({ id }) => id === mode) + 1;

export const levelAfter = (mode: Mode): Level | undefined =>
  levelNumber(mode) > 0 ? CAMPAIGN[levelNumber(mode)] : undefined;
export const levelBefore = (mode: Mode): Level | undefined => CAMPAIGN[levelNumber(mode) - 2];

export const OTHER_MODES: readonly Mode[] = OFFERED_MODES.filter((mode) => levelNumber(mode) === 0);

export const isWon = ({ levels }: CampaignProgress, mode: Mode): boolean =>
  levels[mode]?.medals.includes("win") ?? false;

/** A level opens when the one before is won, or once it has itself been won in another host's party. */
export function isUnlocked(progress: CampaignProgress, mode: Mode): boolean {
  const before = levelBefore(mode);
  return !before || isWon(progress, before.id) || isWon(progress, mode);
}

/** The first level that is still to be won, or else the last. */
export const currentLevel = (progress: CampaignProgress): Mode =>
  (CAMPAIGN.find(({ id }) => !isWon(progress, id)) ?? CAMPAIGN.at(-1))?.id ?? "";
