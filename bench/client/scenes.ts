import type { Tuning } from "../../server/tuning/tuning.ts";
import type { Mode } from "../../shared/protocol/names.ts";
import { SCENES, type RoomScene } from "../net/scenes.ts";

/** A four-hero fight for the client to draw. */
export interface FightScene {
  readonly name: string;
  readonly mode: Mode;
  readonly tuning: Tuning;
  /** The Warden plays this in place of its first stage. */
  readonly cycle?: RoomScene["cycle"];
  /** The size, in pixels, at which it is to reach 30 fps with every effect on. */
  readonly size: { readonly width: number; readonly height: number };
  /** Time for the scene to fill, and for automatic quality to settle. */
  readonly warmUpSeconds: number;
  readonly seconds: number;
  /** The mean counts that the scene must reach for its figures to be valid. */
  readonly minimumLoad?: { readonly enemies: number; readonly shots: number };
  /** The most script time in a frame, at p95, in ms. */
  readonly scriptMs?: number;
}

/** The page's player buys nothing, so the upgrade step before a full round is cut short. */
const withShortUpgradeStep = (tuning: Tuning): Tuning => ({
  ...tuning,
  growth: { longestStepBars: 2 },
});

export const FULL = { width: 1280, height: 720 };
const REDUCED = { width: 960, height: 540 };

export const FIGHTS: readonly FightScene[] = [
  { name: "Level 1", mode: "level1", tuning: {}, size: FULL, warmUpSeconds: 6, seconds: 30, scriptMs: 4 },
  {
    name: "Survival",
    mode: "survival",
    tuning: withShortUpgradeStep(SCENES.horde.tuning),
    size: REDUCED,
    warmUpSeconds: 25,
    seconds: 20,
    minimumLoad: { enemies: 150, shots: 300 },
  },
  {
    name: "Expedition",
    mode: "expedition",
    tuning: withShortUpgradeStep(SCENES.barrage.tuning),
    cycle: SCENES.barrage.cycle,
    size: REDUCED,
    warmUpSeconds: 30,
    seconds: 20,
    minimumLoad: { enemies: 1, shots: 500 },
  },
];
