import type { Difficulty, RunMode } from "../protocol/names.ts";
import type { Overlay } from "./rules.ts";

const LANE: Overlay = { anchor: { everyBeats: 8 }, hero: { gun: { damage: 0.125, range: 350 } } };

export const MODE_OVERLAYS: Record<RunMode, Overlay> = { level1: LANE, tutorial: LANE };

export const DIFFICULTY_OVERLAYS: Record<Difficulty, Overlay> = {
  easy: { hero: { hp: 700 }, enemies: { melee: { attack: 25 }, boss: { attack: 16, hp: 4500 } } },
  normal: {},
  hard: {
    hero: { hp: 150 },
    enemies: { melee: { attack: 70 }, ranged: { attack: 45 }, boss: { attack: 60, hp: 11_000 } },
  },
};
