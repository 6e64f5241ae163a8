import { modeOf, type ModeOrLevel } from "../../../content/catalog.ts";
import type { Mode } from "../../../shared/protocol/names.ts";
import { ABILITY_CLAIMS } from "./abilities.ts";
import { ALL_MODE_CLAIMS } from "./all-modes.ts";
import { BOSS_CLAIM } from "./boss.ts";
import { BUILD_CLAIMS } from "./builds.ts";
import { CAMPAIGN_CLAIMS } from "./campaign.ts";
import type { DesignClaim } from "./claim.ts";
import { COUNTER_CLAIM } from "./counters.ts";
import { FAIRNESS_CLAIMS } from "./fairness.ts";
import { LEVEL1_CLAIMS } from "./level1.ts";
import { LOADOUT_CLAIMS } from "./loadouts.ts";
import { RESTRICTION_CLAIMS } from "./restrictions.ts";
import { ROUTE_CLAIMS } from "./route.ts";
import { STEP_CLAIMS } from "./steps.ts";
import { SURVIVAL_CHOICE_CLAIMS } from "./survival-choices.ts";
import { TELEGRAPH_CLAIM } from "./telegraphs.ts";
import { TEMPO_CLAIMS } from "./tempo.ts";

export const CLAIMS: readonly DesignClaim[] = [
  ...ALL_MODE_CLAIMS,
  ...STEP_CLAIMS,
  ...CAMPAIGN_CLAIMS,
  ...LEVEL1_CLAIMS,
  ...RESTRICTION_CLAIMS,
  ...BUILD_CLAIMS,
  ...SURVIVAL_CHOICE_CLAIMS,
  COUNTER_CLAIM,
  ...ABILITY_CLAIMS,
  ...ROUTE_CLAIMS,
  BOSS_CLAIM,
  TELEGRAPH_CLAIM,
  ...FAIRNESS_CLAIMS,
  ...TEMPO_CLAIMS,
  ...LOADOUT_CLAIMS,
];

/** The long modes' other claims compare many setups, and cannot be refuted in a few seconds. */
const QUICK_IDS: Partial<Record<Mode, readonly string[]>> = {
  survival: ["novice-on-easy", "average-on-normal", "expert-on-hard", "no-single-dimension-wins"],
  expedition: ["average-on-normal", "stages-can-be-dodged"],
};

/** A later level is several times as long as Level 1. */
const QUICK_LEVEL_IDS = [
  "average-on-normal",
  "expert-on-hard",
  "novice-on-step-1",
  "wins-take-minutes",
  TELEGRAPH_CLAIM.id,
];

/** Level 1 is so short that its claims are quick, but for those that play every loadout. A level file is checked as fully. */
export function isQuickIn(claim: DesignClaim, mode: ModeOrLevel): boolean {
  if (typeof mode !== "string" || mode === "level1") return !LOADOUT_CLAIMS.includes(claim);
  return (QUICK_IDS[mode] ?? QUICK_LEVEL_IDS).includes(claim.id);
}

export function isAbout(claim: DesignClaim, mode: ModeOrLevel): boolean {
  const definition = modeOf(mode);
  return claim.isAbout?.(definition) ?? claim.modes?.includes(definition.id) ?? true;
}
