import type { RoomKind, StopView } from "../../../shared/protocol/expedition.ts";
import { Random } from "../../../shared/random.ts";
import type { ArenaTheme } from "../arena/layout.ts";
import { FLOOR } from "../arena/art/floor.ts";
import type { Tint } from "../scenery/atmosphere.ts";
import { court, hall, lair, market, pier, quay, shrine, terrace } from "./theme-props.ts";
import { PENS, SCREENS, STREET } from "./art/facades.ts";
import { BASALT, MARBLE, MARBLE_DIAL, MATS, PLANKS, SETTS, SHALLOWS } from "./art/floors.ts";

import { ROOMS } from "../../../content/modes/expedition/rooms.ts";

/** The floor, walls, props and light of one sort of room. */
export interface RoomTheme extends ArenaTheme {
  /** Multiplies the room's light. */
  readonly tint: Tint;
  /** How much of the light is lost toward the floor's corners. */
  readonly vignette: number;
}

const THEMES = {
  quay: { floor: FLOOR, placeProps: quay, tint: [1, 1, 1], vignette: 0.1 },
  pier: { floor: PLANKS, placeProps: pier, tint: [1, 1.04, 1.06], vignette: 0.15 },
  market: { floor: SETTS, facade: STREET, placeProps: market, tint: [1.06, 1, 0.96], vignette: 0.25 },
  court: { floor: SHALLOWS, placeProps: court, tint: [0.8, 1, 1.04], vignette: 0.25 },
  shrine: { floor: MATS, facade: SCREENS, placeProps: shrine, tint: [1.04, 0.96, 0.9], vignette: 0.8 },
  hold: { floor: PLANKS, facade: SCREENS, placeProps: shrine, tint: [1, 0.98, 1], vignette: 0.8 },
  bridge: { floor: PLANKS, placeProps: terrace, tint: [1.1, 1.08, 1.08], vignette: 0 },
  garden: { floor: SETTS, placeProps: terrace, tint: [1.06, 1.1, 1.14], vignette: 0 },
  lair: { floor: BASALT, facade: PENS, placeProps: lair, tint: [0.84, 0.92, 1], vignette: 0.6 },
  reef: { floor: BASALT, placeProps: lair, tint: [0.64, 0.6, 0.95], vignette: 0.5 },
  hall: { floor: MARBLE, middle: MARBLE_DIAL, placeProps: hall, tint: [1, 1, 1], vignette: 0.2 },
} satisfies Record<string, RoomTheme>;
type ThemeName = keyof typeof THEMES;

/** The themes of each kind of room. A room whose file names none of them in `setting` is given one by its name. */
export const THEMES_OF_KIND: Record<RoomKind, readonly ThemeName[]> = {
  minion: ["quay", "pier", "market", "court"],
  event: ["shrine", "hold"],
  scenery: ["bridge", "garden"],
  elite: ["lair", "reef"],
  boss: ["hall"],
};

type RoomIdentity = Pick<StopView, "kind" | "template">;

const DESIGNS = new Map(ROOMS.map((design) => [design.name, design]));

export function themeOf({ kind, template }: RoomIdentity): RoomTheme {
  const choices = THEMES_OF_KIND[kind];
  const named = choices.find((name) => name === DESIGNS.get(template)?.setting);
  return THEMES[named ?? choices[Math.floor(new Random(0, template).next() * choices.length)] ?? "quay"];
}

/** The skyline holds landmarks this far to each side, in px. */
const SKYLINE_REACH = 1700;

/** Which stretch of the skyline a room looks out on. */
export const skylineOffsetOf = ({ template }: RoomIdentity): number =>
  DESIGNS.get(template)?.vista ?? new Random(0, `vista ${template}`).between(-SKYLINE_REACH, SKYLINE_REACH);

/** The light of a boss's room in each stage, from lamplight to the blue of deep water. */
const STAGE_TINTS: readonly Tint[] = [
  [0.72, 0.72, 0.82],
  [0.94, 0.92, 1],
  [0.74, 1.12, 1.16],
  [0.64, 0.88, 1.4],
];

export const tintOf = (design: RoomIdentity, stage: number): Tint =>
  (design.kind === "boss" ? STAGE_TINTS[stage] : undefined) ?? themeOf(design).tint;
