import { abilities } from "./abilities/abilities.ts";
import { boss } from "./boss.ts";
import { anchor, beat, camera, coop, groove, strength } from "./common.ts";
import { growth } from "./growth.ts";
import { hero } from "./hero.ts";
import { level1 } from "./level1.ts";
import { melee, ranged } from "./minions.ts";
import type { PartOf, ValuesOf } from "./spec.ts";
import { chaser, survival } from "./survival.ts";

/** Every tunable number, with its default, unit, limits and description. Its keys are the paths of a tuning file. */
export const RULE_BOOK = {
  beat,
  groove,
  anchor,
  strength,
  coop,
  camera,
  hero,
  enemies: { melee, ranged, boss, chaser },
  level1,
  survival,
  growth,
  abilities,
};

export type Rules = ValuesOf<typeof RULE_BOOK>;
export type Overlay = PartOf<Rules>;
