import type { AbilityId } from "../../../../shared/protocol/growth.ts";
import { GHOST_SHRINK, HERO_GHOST } from "../art/ghosts.ts";
import { SHAPES } from "../art/shapes.ts";
import { flame } from "../art/strength-art.ts";
import { EMBLEMS, EFFECT_SHAPES } from "../art/effect-shapes.ts";
import { NO_TINT } from "../batch.ts";
import type { HeroEffect, EffectAnimation } from "../effects/hero-effect-pool.ts";
import {
  blast,
  coin,
  cuts,
  double,
  drop,
  gather,
  lightning,
  rise,
  scatter,
  shell,
  spray,
  wake,
  wave,
} from "../effects/animations.ts";

/** None is the red of danger. */
export const HUES = {
  blood: 0xff8fb4,
  life: 0x7cf0a0,
  fire: 0xffb03e,
  gold: 0xffd84f,
  steel: 0xd5e2f5,
  wind: 0x8ff5e4,
  ice: 0xa8e4ff,
  spark: 0x7fb8ff,
  abyss: 0xa98bff,
  song: 0xf0a8ff,
} as const;

const effect = (hue: keyof typeof HUES, ms: number, ...motions: readonly EffectAnimation[]): HeroEffect => ({
  ms,
  tint: HUES[hue],
  animations: motions,
});

const { chevron, cross, glint, shard, shield, spark, thorn, ring, pointer, link } = SHAPES;
const { bubble, feather, flake, gust, hexagon, note, zigzag } = EFFECT_SHAPES;
const ghost = double(HERO_GHOST, GHOST_SHRINK);

/** The gold of a kill. */
export const GOLD: HeroEffect = { ms: 760, tint: NO_TINT, animations: [coin] };

/** What each ability's event looks like. Those that fire on every beat are small, and the rare ones are large. */
export const ABILITY_EFFECTS: Readonly<Record<AbilityId, HeroEffect>> = {
  lifesteal: effect("blood", 450, gather(EFFECT_SHAPES.drop, 4)),
  thornArmor: effect("life", 420, wave(thorn, 22)),
  bloodlust: effect("blood", 380, wake(EFFECT_SHAPES.drop, 3)),
  magicAbyss: effect("abyss", 600, wave(glint, 0, 70), drop(EMBLEMS.magicAbyss, 1.7)),
  fury: effect("fire", 480, rise(flame, 4, 50, 0.8)),
  bloodBlossoms: effect("blood", 620, scatter(feather, 10, 80), gather(cross, 3)),

  heavyKeel: effect("steel", 420, drop(EMBLEMS.heavyKeel, 1.6)),
  slipstream: effect("wind", 300, spray(gust, 3, 0.5)),
  overflow: effect("life", 380, spray(ring, 1, 0, 0.6), spray(EFFECT_SHAPES.drop, 4, 0.3)),
  triageRounds: effect("life", 520, rise(cross, 2)),
  recoilDrive: effect("fire", 300, wake(spark, 4, 1.5)),
  trophyHunter: effect("gold", 700, rise(EMBLEMS.trophyHunter, 1)),
  blur: effect("ice", 380, shell(bubble, 70, 54)),
  secondPulse: effect("life", 320, spray(zigzag, 2, 0.9, 1.7)),
  jettison: effect("steel", 560, wake(link, 5, 2.2)),

  pierce: effect("steel", 300, cuts(70, 0)),
  ricochet: effect("gold", 320, scatter(chevron, 4, 40), cuts(26, 1.57)),
  splitShot: effect("fire", 260, spray(pointer, 3, 0.28, 1.8)),
  orbitals: effect("wind", 260, cuts(38, 1.3, 1.8)),
  chainSpark: effect("spark", 280, lightning),
  ember: effect("gold", 420, scatter(flame, 6, 42, 0.45)),
  lastRound: effect("fire", 520, blast, wave(spark, 14), scatter(spark, 14, 0, 1.8)),
  executioner: effect("blood", 460, cuts(52, 0.78, -0.78), drop(EMBLEMS.executioner, 1.4)),
  wideArc: effect("steel", 280, wave(feather, 8)),

  plating: effect("steel", 380, gather(shield, 6, 1.3)),
  barrier: effect("ice", 520, shell(hexagon, 56, 96), scatter(shard, 12, 110, 1.3)),
  secondWind: effect("gold", 1200, wave(feather, 18, 240), rise(feather, 10, 150, 1.8), shell(bubble, 130, 56)),
  safeHarbor: effect("life", 900, wave(cross, 6, 90), rise(EMBLEMS.safeHarbor, 2, 90, 1.2)),
  repulsor: effect("spark", 620, wave(chevron, 20)),
  steadfast: effect("gold", 480, wave(thorn, 4, 64), rise(shield, 2, -50, 2)),

  doubleDash: effect("wind", 420, ghost, wake(chevron, 2, 1.8)),
  longStride: effect("wind", 480, wake(SHAPES.slash, 3, 0.8)),
  frostWake: effect("ice", 500, scatter(flake, 12, 0, 1.2)),
  tailwind: effect("wind", 900, wake(gust, 5, 1.5)),
  updraft: effect("wind", 520, wave(gust, 12), rise(feather, 4)),

  downbeat: effect("song", 420, wave(note, 4, 100)),
  syncopation: effect("song", 460, rise(note, 2)),
  metronome: effect("song", 800, gather(note, 4), rise(EMBLEMS.metronome, 1, 90, 1.4)),
  undertow: effect("spark", 1000, wave(gust, 36, 760), wave(EFFECT_SHAPES.drop, 20, 480)),
  stasis: effect("ice", 900, wave(flake, 32), shell(hexagon, 30, 110)),
  echo: effect("song", 520, ghost, wave(note, 0, 46)),

  interest: effect("gold", 1100, rise(EFFECT_SHAPES.coin, 8, 110, 1.3)),
  haggler: effect("gold", 1100, rise(EMBLEMS.haggler, 2, 80, 1.3)),
  bounty: effect("gold", 520, gather(EFFECT_SHAPES.coin, 3, 1.1)),
};
