import type { Mode } from "../../../shared/protocol/names.ts";
import { ABILITY_CLAIMS } from "./abilities.ts";
import { ALL_MODE_CLAIMS } from "./all-modes.ts";
import { BUILD_CLAIMS } from "./builds.ts";
import type { DesignClaim } from "./claim.ts";
import { COUNTER_CLAIM } from "./counters.ts";
import { FAIRNESS_CLAIMS } from "./fairness.ts";
import { LEVEL1_CLAIMS } from "./level1.ts";
import { RESTRICTION_CLAIMS } from "./restrictions.ts";
import { ROUTE_CLAIMS } from "./route.ts";
import { TELEGRAPH_CLAIM } from "./telegraphs.ts";
import { TEMPO_CLAIMS } from "./tempo.ts";

export const CLAIMS: readonly DesignClaim[] = [
  ...ALL_MODE_CLAIMS,
  ...LEVEL1_CLAIMS,
  ...RESTRICTION_CLAIMS,
  ...BUILD_CLAIMS,
  COUNTER_CLAIM,
  ...ABILITY_CLAIMS,
  ...ROUTE_CLAIMS,
  TELEGRAPH_CLAIM,
  ...FAIRNESS_CLAIMS,
  ...TEMPO_CLAIMS,
];

/** The long modes' other claims compare many setups, and cannot be refuted in a few seconds. */
const QUICK_IDS: Partial<Record<Mode, readonly string[]>> = {
  survival: ["novice-on-easy", "average-on-normal", "expert-on-hard", "no-single-dimension-wins"],
  expedition: ["average-on-normal", "stages-can-be-dodged"],
};

export const isQuickIn = ({ id }: DesignClaim, mode: Mode): boolean => QUICK_IDS[mode]?.includes(id) ?? true;

export const isAbout = ({ modes }: DesignClaim, mode: Mode): boolean => modes?.includes(mode) ?? true;
