import { ABILITIES } from "../../../content/catalog.ts";
import { DIMENSION_OF, type AbilityId, type Attribute, type Dimension } from "../../../shared/protocol/growth.ts";
import { abilityIcon } from "../../render/looks.ts";

/** An attribute, `gold`, `shard` or an ability's id. */
export type GlyphName = string;

const ring = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}A${r} ${r} 0 0 1 ${x + r} ${y}A${r} ${r} 0 0 1 ${x - r} ${y}z`;

const HEART = "M12 21l-9-9V7l3-3h3l3 3 3-3h3l3 3v5z";

/** SVG path data on a 24 px grid, to be stroked 2 px wide with round joins and no fill. The menus and the HUD share it. */
export const GLYPHS: Readonly<Record<Attribute | "gold" | "shard", string>> = {
  gold: ring(12, 12, 9) + "M9 9h6v6H9z",
  shard: "M13 2l6 8-7 12-7-9zM13 2l-2 10 1 10",
  damage: "M21 3v5L11 18l-5-5L16 3zM4 11l9 9M8 16l-5 5",
  fireRate: "M3 21V9l2-5 2 5v12zM10 21V9l2-5 2 5v12zM17 21V9l2-5 2 5v12z",
  maxHp: HEART,
  regeneration: "M9 3h6v6h6v6h-6v6H9v-6H3V9h6z",
  speed: "M8 3h7v9l7 4v4H8zM2 8h3M1 13h4M2 18h3",
};

export const glyphPath = (name: GlyphName): string =>
  Object.hasOwn(GLYPHS, name) ? GLYPHS[name as keyof typeof GLYPHS] : abilityIcon(name);

/** Told apart by lightness too, for players who cannot tell red from green. */
export const FAMILY_COLOURS = {
  attack: 0xff8a66,
  survival: 0x9df5b8,
  speed: 0x62bfff,
  rhythm: 0xe3a6ff,
  economy: 0xffd84f,
} as const;
export type Family = keyof typeof FAMILY_COLOURS;

type LinkEnd = Attribute | Dimension;

const isLinkEnd = (name: unknown): name is LinkEnd => typeof name === "string" && Object.hasOwn(DIMENSION_OF, name);

/** What a link ability turns into what. Undefined for any other ability. */
export function linkOf(id: AbilityId): { from: LinkEnd; to: LinkEnd } | undefined {
  const rules = ABILITIES.find(id)?.rules;
  const [from, to] = [rules?.from?.value, rules?.to?.value];
  return isLinkEnd(from) && isLinkEnd(to) ? { from, to } : undefined;
}

/** The colour group of an attribute or ability. A link belongs to the dimension at which it ends, and gold to the economy. */
export function familyOf(name: GlyphName): Family {
  const end = isLinkEnd(name) ? name : linkOf(name)?.to;
  if (end) return DIMENSION_OF[end];
  const group = ABILITIES.find(name)?.group;
  return group && group in FAMILY_COLOURS ? (group as Family) : "economy";
}

export const glyphColour = (name: GlyphName): number => FAMILY_COLOURS[familyOf(name)];
