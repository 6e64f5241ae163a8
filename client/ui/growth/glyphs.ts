import {
  DIMENSION_OF,
  GROUP_OF,
  isLink,
  type AbilityId,
  type Attribute,
  type Dimension,
} from "../../../shared/protocol/growth.ts";
import { abilities } from "../../../shared/rules/abilities/abilities.ts";

export type GlyphName = AbilityId | Attribute | "gold";

const ring = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}A${r} ${r} 0 0 1 ${x + r} ${y}A${r} ${r} 0 0 1 ${x - r} ${y}z`;
const gem = (x: number, y: number, r: number): string => `M${x} ${y - r}l${r} ${r}l${-r} ${r}l${-r} ${-r}z`;

const HEART = "M12 21l-9-9V7l3-3h3l3 3 3-3h3l3 3v5z";
const SHIELD = "M12 2l8 3v9l-8 8-8-8V5z";

/** SVG path data on a 24 px grid, to be stroked 2 px wide with round joins and no fill. The menus and the HUD share it. */
export const GLYPHS: Readonly<Record<GlyphName, string>> = {
  gold: ring(12, 12, 9) + "M9 9h6v6H9z",
  damage: "M21 3v5L11 18l-5-5L16 3zM4 11l9 9M8 16l-5 5",
  fireRate: "M3 21V9l2-5 2 5v12zM10 21V9l2-5 2 5v12zM17 21V9l2-5 2 5v12z",
  maxHp: HEART,
  regeneration: "M9 3h6v6h6v6h-6v6H9v-6H3V9h6z",
  speed: "M8 3h7v9l7 4v4H8zM2 8h3M1 13h4M2 18h3",

  lifesteal: "M2 4h20M4 4l3 11 3-11M14 4l3 11 3-11M12 16l2 4-2 2-2-2z",
  thornArmor: "M12 7l5 2v5l-5 4-5-4V9zM12 7V2M17 9l5-4M7 9L2 5M17 14l5 4M7 14l-5 4M12 18v4",
  bloodlust: "M15 2l6 11v4l-4 4h-4l-4-4v-4zM3 8h5M1 13h4M2 18h4",
  magicAbyss: "M12 12L7 6H5L2 9v6l3 3h2L17 6h2l3 3v6l-3 3h-2z",
  fury: "M9 2v5L7 9H2M15 2v5l2 2h5M22 15h-5l-2 2v5M2 15h5l2 2v5",
  bloodBlossoms: "M5 3l4 3 3-4 3 4 4-3v7l-4 4H9l-4-4zM12 14v8M5 18l7 4 7-4",

  heavyKeel: "M7 9h10l4 12H3z" + ring(12, 5.5, 3),
  slipstream: "M11 8h6l5 4-5 4h-6zM2 12h5M3 7l3-3h9M3 17l3 3h9",
  overflow: "M6 9h12v4l-4 4h-4l-4-4zM12 17v5M8 22h8M12 6L9 3H5L2 6v5M12 6l3-3h4l3 3v5",
  triageRounds: "M6 22V9l6-7 6 7v13zM12 11v7M9 14.5h6",
  recoilDrive: "M12 6h10v5h-5v8h-5zM7 7l-5 5 5 5M2 12h6",
  trophyHunter: "M7 3h10v8l-3 3h-4l-3-3zM7 5H2v3l5 4M17 5h5v3l-5 4M12 14v7M7 21h10",
  blur: "M16 4l6 2v8l-6 6-6-6V6zM6 7v8l3 4M2 9v6",
  secondPulse: "M1 13h3l3-9 3 16 4-16 3 16 3-7h3",
  jettison: "M2 3h20l-4 6H6zM13 15h7v7h-7zM7 13v8M4 18l3 3 3-3",

  pierce: "M1 12h21M18 8l4 4-4 4M7 4v16M13 4v16",
  ricochet: "M3 4l8 13L20 5M14 5h6v6M3 21h18",
  splitShot: "M12 22V2M9 5l3-3 3 3M12 19L3 9M3 14V9h4M12 19l9-10M21 14V9h-4",
  orbitals: ring(12, 13, 2) + gem(12, 4, 2.5) + gem(4, 18, 2.5) + gem(20, 18, 2.5) + "M3 12l3-5M21 12l-3-5M9 22h6",
  chainSpark: "M14 2L4 14h7l-1 8 10-12h-7z",
  ember: "M11 2l5 7 2-2 2 7v3l-5 5H9l-5-5v-4zM12 13l3 4-3 3-3-3z",
  lastRound: ring(10, 14, 7) + "M15 9l3-3M18 2v1M22 6h-1M22 2l-1 1",
  executioner: "M3 22L17 3M11 5l6 5 5 1-2 6-5 2-1-5-5-5z",
  wideArc: "M20 7A9.5 9.5 0 1 0 21.5 13M21 2v6h-6" + gem(12, 12, 2.5),

  plating: SHIELD + "M4 9h16M5 14h14",
  barrier: "M2 20v-6l3-7 7-3 7 3 3 7v6z" + gem(12, 14, 2.5),
  secondWind: "M12 21l-7-6-3-11 7 6 3 5 3-5 7-6-3 11zM9 4h6",
  safeHarbor: "M7 22l2-13h6l2 13zM9 9V5l3-3 3 3v4M2 3l3 2M22 3l-3 2M2 10l3-1M22 10l-3-1M8 16h8",
  repulsor: ring(12, 12, 2.5) + "M8 5l4-3 4 3M8 19l4 3 4-3M5 8l-3 4 3 4M19 8l3 4-3 4",
  steadfast: "M4 3h4v4h8V3h4v7l-3 2v6l3 3H4l3-3v-6l-3-2z",

  doubleDash: "M3 4l8 8-8 8M13 4l8 8-8 8",
  longStride: "M2 21L8 3M22 21L16 3M12 3v2M12 9v3M12 16v5",
  frostWake: "M12 2v20M3 7l18 10M3 17L21 7M9 3l3 3 3-3M9 21l3-3 3 3",
  tailwind: "M2 9h11l3-3-3-3-2 2M2 14h17l3-3-2-2M5 18h9l2 2-2 2",
  updraft: "M12 16V2M6 8l6-6 6 6M8 14v4l-3 3H2M16 14v4l3 3h3",

  downbeat: "M3 3h5v18H3zM13 14v7M17.5 14v7M22 14v7",
  syncopation: ring(6, 18, 3) + ring(17, 16, 3) + "M9 18V5l11-2v13M9 10l11-2",
  metronome: "M9 3h5l5 18H4zM11.5 16L21 5M6 16h11",
  undertow: "M2 13l4-1 3-7 5-2 5 3-5 1-1 4 4 3h5M2 20l4-2 4 2 4-2 4 2 4-2",
  stasis: "M4 2h16M4 22h16M6 2v4l12 12v4M18 2v4L6 18v4",
  echo: gem(4, 12, 2) + "M10 8l3 4-3 4M13 4l5 6v4l-5 6M19 3l3 5v8l-3 5",

  interest: "M2 21h20M5 21v-4M12 21v-6M19 21v-9M3 12l6-5 4 2 7-6M15 3h5v4",
  haggler: "M3 3h9l10 10-9 9L3 12z" + gem(8, 8, 1),
  bounty: "M8 2h8l-2 5 6 7v5l-3 3H7l-3-3v-5l6-7zM10 7h4" + gem(12, 15, 2),
};

/** Told apart by lightness too, for players who cannot tell red from green. */
export const FAMILY_COLOURS = {
  attack: 0xff8a66,
  survival: 0x9df5b8,
  speed: 0x62bfff,
  rhythm: 0xe3a6ff,
  economy: 0xffd84f,
} as const;
export type Family = keyof typeof FAMILY_COLOURS;

const isDimensional = (name: string): name is Attribute | Dimension => name in DIMENSION_OF;

/** What it feeds. A link belongs to the dimension at which it ends. */
export function familyOf(name: GlyphName): Family {
  if (name === "gold") return "economy";
  if (isDimensional(name)) return DIMENSION_OF[name];
  return isLink(name) ? DIMENSION_OF[abilities[name].to.value] : (GROUP_OF[name] as Family);
}

export const glyphColour = (name: GlyphName): number => FAMILY_COLOURS[familyOf(name)];
