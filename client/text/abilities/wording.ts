import type { ABILITY_GROUPS, AbilityGroup, AbilityId } from "../../../shared/protocol/growth.ts";
import type { Rules } from "../../../shared/rules/rules.ts";

/** An ability's name, and what it does in terms of its own rules. */
export type Wordings<Ids extends AbilityId> = {
  readonly [Id in Ids]: { readonly name: string; readonly about: (rules: Rules["abilities"][Id]) => string };
};

export type WordingsOf<Group extends AbilityGroup> = Wordings<(typeof ABILITY_GROUPS)[Group][number]>;

/** Unrounded, since a small share such as 1.5% is all there is to some abilities. */
export const pc = (share: number): string => `${Number((share * 100).toFixed(2))}%`;
