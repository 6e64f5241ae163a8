import type { RoomKind, StopView } from "../../../shared/protocol/expedition.ts";
import { Random } from "../../../shared/random.ts";
import type { ArenaTheme } from "../arena/layout.ts";
import { FLOOR } from "../arena/art/floor.ts";
import type { Tint } from "../scenery/atmosphere.ts";
import { court, hall, lair, market, pier, quay, shrine, terrace } from "./theme-props.ts";
import { PENS, SCREENS, STREET } from "./art/facades.ts";
import { BASALT, MARBLE, MARBLE_DIAL, MATS, PLANKS, SETTS, SHALLOWS } from "./art/floors.ts";

/** A sort of place on the route. */
export interface RoomTheme extends ArenaTheme {
  /** Multiplies its light. */
  readonly tint: Tint;
  /** How much of the light is lost toward the floor's corners. */
  readonly dusk: number;
}

const THEMES = {
  quay: { floor: FLOOR, furnish: quay, tint: [1, 1, 1], dusk: 0.1 },
  pier: { floor: PLANKS, furnish: pier, tint: [1, 1.04, 1.06], dusk: 0.15 },
  market: { floor: SETTS, facade: STREET, furnish: market, tint: [1.06, 1, 0.96], dusk: 0.25 },
  court: { floor: SHALLOWS, furnish: court, tint: [0.8, 1, 1.04], dusk: 0.25 },
  shrine: { floor: MATS, facade: SCREENS, furnish: shrine, tint: [1.04, 0.96, 0.9], dusk: 0.8 },
  hold: { floor: PLANKS, facade: SCREENS, furnish: shrine, tint: [1, 0.98, 1], dusk: 0.8 },
  bridge: { floor: PLANKS, furnish: terrace, tint: [1.1, 1.08, 1.08], dusk: 0 },
  garden: { floor: SETTS, furnish: terrace, tint: [1.06, 1.1, 1.14], dusk: 0 },
  lair: { floor: BASALT, facade: PENS, furnish: lair, tint: [0.84, 0.92, 1], dusk: 0.6 },
  reef: { floor: BASALT, furnish: lair, tint: [0.64, 0.6, 0.95], dusk: 0.5 },
  hall: { floor: MARBLE, middle: MARBLE_DIAL, furnish: hall, tint: [1, 1, 1], dusk: 0.2 },
} satisfies Record<string, RoomTheme>;
type ThemeName = keyof typeof THEMES;

/** The settings of each kind of room, with the designs whose names ask for one. Any other design draws one by lot. */
const CHOICES: Record<RoomKind, readonly (readonly [ThemeName, ...string[]])[]> = {
  minion: [
    ["quay", "gull-stairs", "kite-terrace", "powder-quay", "fog-signal"],
    ["pier", "slipway", "net-sheds", "mast-yard", "dry-dock", "tea-hulk"],
    ["market", "fish-market", "rope-walk", "salt-store", "customs-house"],
    ["court", "tide-mill", "drowned-chapel", "smugglers-cut", "pearl-vault"],
  ],
  event: [
    ["shrine", "sea-shrine", "pawnshop"],
    ["hold", "wreck", "anchor-forge"],
  ],
  scenery: [
    ["bridge", "lantern-bridge"],
    ["garden", "lighthouse-walk"],
  ],
  elite: [
    ["lair", "kennels", "harbour-court"],
    ["reef", "whale-yard", "signal-tower"],
  ],
  boss: [["hall"]],
};

type RoomIdentity = Pick<StopView, "kind" | "template">;

export function themeOf({ kind, template }: RoomIdentity): RoomTheme {
  const choices = CHOICES[kind];
  const drawn = choices[Math.floor(new Random(0, template).next() * choices.length)];
  const [name] = choices.find(([, ...templates]) => templates.includes(template)) ?? drawn ?? ["quay"];
  return THEMES[name];
}

/** The skyline holds landmarks this far to each side, in px. */
const SKYLINE_REACH = 1700;
/** The stretches of it that have the bridge, the lighthouse and the tide clock in the middle. */
const SKYLINE_OFFSETS = new Map([
  ["lantern-bridge", 60],
  ["lighthouse-walk", 1700],
  ["wardens-hall", 0],
]);

/** Which stretch of the skyline a room looks out on. */
export const skylineOffsetOf = ({ template }: RoomIdentity): number =>
  SKYLINE_OFFSETS.get(template) ?? new Random(0, `vista ${template}`).between(-SKYLINE_REACH, SKYLINE_REACH);

/** The tide takes the Warden's hall stage by stage, from lamplight to the blue of deep water. */
const STAGE_TINTS: readonly Tint[] = [
  [0.72, 0.72, 0.82],
  [0.94, 0.92, 1],
  [0.74, 1.12, 1.16],
  [0.64, 0.88, 1.4],
];

export const tintOf = (design: RoomIdentity, stage: number): Tint =>
  (design.kind === "boss" ? STAGE_TINTS[stage] : undefined) ?? themeOf(design).tint;
