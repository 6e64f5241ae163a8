import type { Flight } from "../protocol/attacks.ts";
import type { RuleGroup, ValuesOf } from "../rules/spec.ts";
import { withRules, type HasRules } from "./definition.ts";
import type { HeroDefinition } from "./hero.ts";

/** A weapon changes its hero's figures as a hero's definition does, starting from `hero.gun`. Both ends run it. */
export interface WeaponDefinition<Book extends RuleGroup = RuleGroup> extends HeroDefinition<Book> {
  /**
   * The shots that one press fires. `aimed` holds the hero's shots in a line at its target. The press's damage is
   * shared out among however many are returned.
   */
  fire(aimed: Flight, rules: ValuesOf<Book>): Flight;
}

export const defineWeapon = <Book extends RuleGroup>(
  weapon: WeaponDefinition<Book>,
): WeaponDefinition<Book> & HasRules<Book> => withRules("weapons", weapon);
