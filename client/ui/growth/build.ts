import {
  ATTRIBUTES,
  DIMENSION_OF,
  GROUP_OF,
  isLink,
  type AbilityId,
  type Attribute,
  type Build,
  type Dimension,
} from "../../../shared/protocol/growth.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import type { Wordings } from "../../text/abilities/wording.ts";
import { text } from "../../text/text.ts";
import { familyOf } from "./glyphs.ts";

/** The purchases that feed a dimension: its attributes' upgrades, and abilities. */
export const investedIn = (dimension: Dimension, { levels, abilities }: Build): number =>
  ATTRIBUTES.reduce((sum, name) => sum + (DIMENSION_OF[name] === dimension ? levels[name] : 0), 0) +
  abilities.filter((id) => familyOf(id) === dimension).length;

export function aboutAbility<Id extends AbilityId>(id: Id, rules: Rules): string {
  const wordings: Wordings<AbilityId> = text.value.abilities;
  return wordings[id].about(rules.abilities[id]);
}

/** What a link turns into what, or the group of any other ability. */
export function kindOf(id: AbilityId, rules: Rules): string {
  const { group, dimension, attribute } = text.value.growth;
  if (!isLink(id)) return group[GROUP_OF[id]];
  const names: Record<Attribute | Dimension, string> = { ...dimension, ...attribute };
  const { from, to } = rules.abilities[id];
  return `${names[from]} → ${names[to]}`;
}

/**
 * Lays offers on the shelf so that none moves under the pointer. One that was bought keeps its place until a fresh one
 * needs it.
 */
export function restock(shelf: readonly AbilityId[], offered: readonly AbilityId[]): AbilityId[] {
  const fresh = offered.filter((id) => !shelf.includes(id));
  return [...shelf.map((id) => (offered.includes(id) ? id : (fresh.shift() ?? id))), ...fresh];
}
