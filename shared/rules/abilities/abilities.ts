import type { AbilityId } from "../../protocol/growth.ts";
import type { RuleGroup } from "../spec.ts";
import { attack, economy, rhythm, speed, survival } from "./components.ts";
import { attributeLinks, dimensionLinks } from "./links.ts";

export const abilities = {
  ...dimensionLinks,
  ...attributeLinks,
  ...attack,
  ...survival,
  ...speed,
  ...rhythm,
  ...economy,
} satisfies Record<AbilityId, RuleGroup>;
