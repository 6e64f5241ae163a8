import { ABILITIES } from "../../../content/catalog.ts";
import {
  ATTRIBUTES,
  DIMENSION_OF,
  type AbilityId,
  type Attribute,
  type Build,
  type Dimension,
} from "../../../shared/protocol/growth.ts";
import { t } from "../../text/text.ts";
import { familyOf, linkOf } from "./glyphs.ts";

/** Counts the purchases in a dimension: its attributes' upgrades, and its abilities. */
export const investedIn = (dimension: Dimension, { levels, abilities }: Build): number =>
  ATTRIBUTES.reduce((sum, name) => sum + (DIMENSION_OF[name] === dimension ? levels[name] : 0), 0) +
  abilities.filter((id) => familyOf(id) === dimension).length;

const linkEndName = (end: Attribute | Dimension): string =>
  end === "attack" || end === "survival" ? t(`growth.dimension.${end}`) : t(`growth.attribute.${end}`);

/** What a link turns into what, or the group of any other ability. */
export function abilityCategory(id: AbilityId): string {
  const link = linkOf(id);
  return link ? `${linkEndName(link.from)} → ${linkEndName(link.to)}` : t(`growth.group.${ABILITIES.get(id).group}`);
}

/**
 * Assigns offers to card slots so that none moves under the pointer. A bought offer keeps its slot until a new offer
 * needs it.
 */
export function assignOfferSlots(slots: readonly AbilityId[], offered: readonly AbilityId[]): AbilityId[] {
  const fresh = offered.filter((id) => !slots.includes(id));
  return [...slots.map((id) => (offered.includes(id) ? id : (fresh.shift() ?? id))), ...fresh];
}
