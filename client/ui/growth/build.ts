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
import type { Mode } from "../../../shared/protocol/names.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import { findMessage, t } from "../../text/text.ts";
import { familyOf } from "./glyphs.ts";

/** Counts the purchases in a dimension: its attributes' upgrades, and its abilities. */
export const investedIn = (dimension: Dimension, { levels, abilities }: Build): number =>
  ATTRIBUTES.reduce((sum, name) => sum + (DIMENSION_OF[name] === dimension ? levels[name] : 0), 0) +
  abilities.filter((id) => familyOf(id) === dimension).length;

export const aboutAbility = (id: AbilityId, rules: Rules, mode: Mode | undefined): string =>
  findMessage(`abilities.${id}.about`, { ...rules.abilities[id], context: mode }) ?? "";

const linkEndName = (end: Attribute | Dimension): string =>
  end === "attack" || end === "survival" ? t(`growth.dimension.${end}`) : t(`growth.attribute.${end}`);

/** What a link turns into what, or the group of any other ability. */
export function abilityCategory(id: AbilityId, rules: Rules): string {
  if (!isLink(id)) return t(`growth.group.${GROUP_OF[id]}`);

  const { from, to } = rules.abilities[id];
  return `${linkEndName(from)} → ${linkEndName(to)}`;
}

/**
 * Assigns offers to card slots so that none moves under the pointer. A bought offer keeps its slot until a new offer
 * needs it.
 */
export function assignOfferSlots(slots: readonly AbilityId[], offered: readonly AbilityId[]): AbilityId[] {
  const fresh = offered.filter((id) => !slots.includes(id));
  return [...slots.map((id) => (offered.includes(id) ? id : (fresh.shift() ?? id))), ...fresh];
}
