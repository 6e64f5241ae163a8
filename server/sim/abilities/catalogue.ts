import type { AbilityId } from "../../../shared/protocol/growth.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import { ATTACK } from "./attack.ts";
import { ATTRIBUTE_LINKS } from "./attribute-links.ts";
import type { Bearer } from "./bearer.ts";
import { DIMENSION_LINKS } from "./dimension-links.ts";
import { ECONOMY } from "./economy.ts";
import type { Abilities, Hooks } from "./hooks.ts";
import { RHYTHM } from "./rhythm.ts";
import { SPEED } from "./speed.ts";
import { SURVIVAL } from "./survival.ts";

const CATALOGUE: Abilities<AbilityId> = {
  ...DIMENSION_LINKS,
  ...ATTRIBUTE_LINKS,
  ...ATTACK,
  ...SURVIVAL,
  ...SPEED,
  ...RHYTHM,
  ...ECONOMY,
};

export const makeAbility = <Id extends AbilityId>(id: Id, bearer: Bearer, rules: Rules): Hooks =>
  CATALOGUE[id](bearer, rules.abilities[id]);
