import type { Difficulty, RunMode } from "../protocol/names.ts";
import type { Overlay } from "./rules.ts";

const LANE: Overlay = {
  anchor: { everyBeats: 8 },
  coop: { numbersPerHero: 0 },
  hero: { hitGraceMs: 0, gun: { damage: 0.125, range: 350 } },
};

const PLANE: Overlay = {
  camera: { zoom: 0.9 },
  strength: { strong: { taken: 0.6, everyBeats: 2 }, weak: { taken: 1.6, everyBeats: 3 } },
  hero: { speed: 220, dash: { cooldownBeats: 4 }, gun: { range: 560 } },
};

export const MODE_OVERLAYS: Record<RunMode, Overlay> = { level1: LANE, tutorial: LANE, survival: PLANE };

const LANE_DIFFICULTIES: Record<Difficulty, Overlay> = {
  easy: { hero: { hp: 700 }, enemies: { melee: { attack: 25 }, boss: { attack: 16, hp: 4500 } } },
  normal: {},
  hard: {
    hero: { hp: 150 },
    enemies: { melee: { attack: 70 }, ranged: { attack: 45 }, boss: { attack: 60, hp: 11_000 } },
  },
};

const SURVIVAL_DIFFICULTIES: Record<Difficulty, Overlay> = {
  easy: { hero: { hp: 450 }, enemies: { chaser: { hp: 44, attack: 14, rending: { maxHpShare: 0.07 } } } },
  normal: {},
  hard: { enemies: { chaser: { hp: 108, attack: 27, rending: { maxHpShare: 0.135 } } } },
};

export const DIFFICULTY_OVERLAYS: Record<RunMode, Record<Difficulty, Overlay>> = {
  level1: LANE_DIFFICULTIES,
  tutorial: LANE_DIFFICULTIES,
  survival: SURVIVAL_DIFFICULTIES,
};
