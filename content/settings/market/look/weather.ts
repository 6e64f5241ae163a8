import {
  filled,
  fraction,
  noise,
  oval,
  put,
  softDot,
  TURN,
  type ParticleEmitter,
} from "../../../../client/render/setting-api.ts";
import { STALL_PITCH } from "./stalls.ts";

const SPARK = softDot(8);
const BAR = 4;

/** A firework opens over the town on each downbeat. In the Future it is a ring of drones. */
const firework = (era: ParticleEmitter["era"], tint: number, sag: number): ParticleEmitter => ({
  era,
  sprite: SPARK,
  count: 70,
  tint,
  move(particle, seed, { beats }) {
    const [bar, age] = [Math.floor(beats / BAR), fraction(beats / BAR)];
    const radius =
      74 * (1 - (1 - age) ** 5) * (sag > 0 ? 0.35 + 0.65 * Math.sqrt(seed.size) : Math.ceil(seed.size * 2) / 2);
    particle.x = 40 + noise(bar, 1) * 340 + Math.cos(seed.across * TURN) * radius;
    particle.y = -350 + noise(bar, 2) * 60 + Math.sin(seed.across * TURN) * radius + sag * age * age;
    particle.scaleX = particle.scaleY = 1 - 0.45 * age;
    return Math.min(1, 1.6 * (1 - age));
  },
});

export const FIREWORKS = [firework("past", 0xffc890, 36), firework("future", 0xc8f078, 0)];

/** Steam rises behind each stall, which all have this parallax, and swells on the beat. */
export const steamAt = (parallax: number, baseY: number): ParticleEmitter[] =>
  (["past", "future"] as const).map((era) => ({
    era,
    sprite: softDot(32),
    count: 24,
    tint: era === "past" ? 0xd8ecd8 : 0xf0b0f0,
    move(particle, seed, { beats, cameraX, rise, pulse }) {
      const age = fraction(seed.phase + beats / 8);
      const stall = Math.floor(seed.across * 4) - 2 + fraction((-cameraX * parallax - 40) / STALL_PITCH);
      particle.x = stall * STALL_PITCH + Math.sin(age * 5 + seed.size * 9) * 14 * age + age * 26;
      particle.y = baseY + rise * parallax - age * 150;
      particle.scaleX = particle.scaleY = 0.5 + age * 1.3 + pulse * 0.08;
      return 0.42 * Math.sin(age * Math.PI);
    },
  }));

/** Petals drift down in the Past. In the Future, scraps of advertising float up. */
export const WEATHER: readonly ParticleEmitter[] = (["past", "future"] as const).map((era) => ({
  era,
  sprite: filled(8, 6, () => oval(0, 0, 3.4, era === "past" ? 2 : 0.9)),
  count: 44,
  tint: era === "past" ? 0xf4c0c0 : 0xff9ad8,
  move(particle, seed, { seconds, cameraX }) {
    const fall = fraction(seed.phase + seconds * (0.04 + seed.size * 0.04) * (era === "past" ? 1 : -1));
    const drift = Math.sin(seconds + seed.phase * 30) * 16 + seconds * 14 - cameraX * (0.7 + seed.size * 0.6);
    put(particle, seed, drift, -440 + fall * 520, 0.5 + seed.size * 0.6);
    particle.rotation = era === "past" ? seconds * 2 + seed.phase * 20 : 0;
    return 0.6 * Math.sin(fall * Math.PI);
  },
}));
