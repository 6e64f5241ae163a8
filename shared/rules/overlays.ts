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

const ROOMS: Overlay = {
  // Kills are few here, so each must be worth more.
  abilities: { bloodlust: { speed: 40 }, trophyHunter: { share: 0.15 } },
  camera: { zoom: 0.9 },
  coop: { numbersPerHero: 0.25 },
  // Fights are long and hits are few, so a wound must not simply be waited out.
  growth: { perUpgrade: { maxHp: 35, regeneration: 0.3 } },
  strength: { strong: { taken: 0.6, everyBeats: 1 }, weak: { taken: 1.6, everyBeats: 3 } },
  hero: { speed: 250, hitGraceMs: 600, gun: { range: 640 } },
};

export const MODE_OVERLAYS: Record<RunMode, Overlay> = {
  level1: LANE,
  tutorial: LANE,
  survival: PLANE,
  expedition: ROOMS,
};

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

const EXPEDITION_DIFFICULTIES: Record<Difficulty, Overlay> = {
  easy: { expedition: { harm: 0.36, clearHeal: 0.3, shard: { ms: 8000 } } },
  normal: {},
  hard: {
    expedition: { harm: 2.6, clearHeal: 0.05 },
    attacks: { rain: { speed: 180 }, volley: { speed: 540 } },
    enemies: { hound: { restBeats: 3 }, flyer: { restBeats: 3 } },
  },
};

export const DIFFICULTY_OVERLAYS: Record<RunMode, Record<Difficulty, Overlay>> = {
  level1: LANE_DIFFICULTIES,
  tutorial: LANE_DIFFICULTIES,
  survival: SURVIVAL_DIFFICULTIES,
  expedition: EXPEDITION_DIFFICULTIES,
};
