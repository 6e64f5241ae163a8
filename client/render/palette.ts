import type { Grade, Phase } from "../../shared/protocol/names.ts";

/** Colours are 0xRRGGBB. */
export interface EraColours {
  /** The era's own light: rim lights, trim and highlights. */
  readonly accent: number;
  /** The same light at its palest. */
  readonly glow: number;
  /** The darkest tone: shadows, outlines and panels. */
  readonly ink: number;
}

/** The colours that carry a meaning. Each meaning also has a shape, so that none rests on colour alone. */
export interface Palette {
  readonly era: Readonly<Record<Phase, EraColours>>;
  readonly seats: readonly [number, number, number, number];
  readonly grade: Readonly<Record<Grade, number>>;
  /** Whatever can hurt a hero. */
  readonly danger: number;
  readonly strong: number;
  readonly weak: number;
  readonly health: number;
  readonly energy: number;
  readonly groove: number;
  /** The time anchor. */
  readonly anchor: number;
  readonly gate: Readonly<Record<"sealed" | "open" | "locked", number>>;
  readonly text: number;
}

const STANDARD: Palette = {
  era: {
    past: { accent: 0xffb04a, glow: 0xffe6b8, ink: 0x1a0e0c },
    future: { accent: 0x3fe6dc, glow: 0xc9fff9, ink: 0x070a1c },
  },
  seats: [0x4fc3ff, 0xff7ac0, 0x9bea5c, 0xc09bff],
  grade: { perfect: 0xffe066, good: 0x7fe8c0, miss: 0xa7a3b5 },
  danger: 0xff3b4e,
  strong: 0xff5a36,
  weak: 0xa9f0ff,
  health: 0x7cf0a0,
  energy: 0xffd84f,
  groove: 0xff7ad9,
  anchor: 0xfff3d0,
  gate: { sealed: 0x8199b8, open: 0x55f08c, locked: 0xff3b4e },
  text: 0xfff8ec,
};

/** Built on Okabe and Ito's set: no two meanings differ by red against green alone. */
const COLOUR_BLIND: Palette = {
  ...STANDARD,
  seats: [0x56b4e9, 0xf0e442, 0xffffff, 0xcc79a7],
  grade: { perfect: 0xf0e442, good: 0x56b4e9, miss: 0x9a9a9a },
  danger: 0xff6a00,
  strong: 0xff6a00,
  weak: 0x9ad8ff,
  health: 0x56b4e9,
  energy: 0xf0e442,
  groove: 0xe69fc8,
  gate: { sealed: 0x8f96a3, open: 0x4fe0d0, locked: 0xff6a00 },
};

export const paletteFor = (colourBlind: boolean): Palette => (colourBlind ? COLOUR_BLIND : STANDARD);

export const seatColour = (palette: Palette, seat: number): number => palette.seats[seat] ?? palette.text;

export const cssColour = (colour: number, alpha = 1): string =>
  `rgb(${colour >> 16} ${(colour >> 8) & 0xff} ${colour & 0xff} / ${alpha})`;

export function mixColours(from: number, to: number, share: number): number {
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 0xff) * (1 - share) + ((to >> shift) & 0xff) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}
