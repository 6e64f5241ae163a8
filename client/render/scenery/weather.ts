import type { Particle } from "pixi.js";
import { fraction } from "../fight/easing.ts";
import { BACKDROP_WIDTH, baselineAt, HORIZON_Y, QUAY_BACK, QUAY_FRONT, TOP_Y } from "./perspective.ts";
import type { ParticleSeed, ParticleEmitter } from "./ambient-particles.ts";

const wrap = (x: number): number => (fraction(x / BACKDROP_WIDTH) - 0.5) * BACKDROP_WIDTH;

/** Places a particle `drift` px along from its own place across the screen, round which it wraps. */
export function put(particle: Particle, seed: ParticleSeed, drift: number, y: number, scale: number): void {
  particle.x = wrap(seed.across * BACKDROP_WIDTH + drift);
  particle.y = y;
  particle.scaleX = particle.scaleY = scale;
}

/** These fly high over the far city. */
export const HARBOUR_SKY_LIFE: readonly ParticleEmitter[] = Array.of<ParticleEmitter>(
  {
    era: "past",
    sprite: "skyLantern",
    count: 22,
    tint: 0xffc274,
    move(particle, seed, { seconds, cameraX, pulse }) {
      const rise = fraction(seed.phase + seconds * (0.006 + seed.size * 0.008));
      put(
        particle,
        seed,
        rise * 110 - cameraX * (0.05 + seed.size * 0.1),
        HORIZON_Y - 30 - rise * 380,
        0.4 + seed.size ** 2 * 0.7,
      );
      return Math.sin(rise * Math.PI) * (0.7 + pulse * 0.3);
    },
  },
  {
    era: "past",
    sprite: "gull",
    count: 7,
    tint: 0x4a2024,
    move(particle, seed, { seconds, beats, cameraX }) {
      const y = -290 + seed.phase * 56 + Math.sin(seconds * 0.4 + seed.size * 9) * 7;
      put(
        particle,
        seed,
        seconds * 13 - cameraX * 0.08 - seed.across * BACKDROP_WIDTH * 0.86 + 560,
        y,
        0.45 + seed.size * 0.4,
      );
      particle.scaleY *= 0.4 + Math.cos((beats + seed.size * 0.5) * Math.PI * 2);
      return 0.85;
    },
  },
  {
    era: "future",
    sprite: "skiff",
    count: 16,
    tint: 0x9fe8ff,
    move(particle, seed, { seconds, cameraX }) {
      const lane = Math.floor(seed.phase * 4);
      const heading = lane % 2 ? 1 : -1;
      put(
        particle,
        seed,
        heading * seconds * (22 + lane * 12) - cameraX * 0.08,
        -178 - lane * 34 + seed.size * 5,
        0.3 + lane * 0.12,
      );
      particle.scaleX *= heading;
      return 0.6;
    },
  },
);

/** Embers in the Past, and rain in the Future. */
export const HARBOUR_WEATHER: readonly ParticleEmitter[] = Array.of<ParticleEmitter>(
  {
    era: "past",
    sprite: "ember",
    count: 80,
    tint: 0xffb060,
    move(particle, seed, { seconds, cameraX, pulse }) {
      const rise = fraction(seed.phase + seconds * (0.035 + seed.size * 0.05));
      const drift =
        Math.sin(seconds * 1.3 + seed.phase * 40) * 12 -
        seconds * (16 + seed.size * 26) -
        cameraX * (0.6 + seed.size * 0.7);
      put(particle, seed, drift, 90 - rise * 520, 0.25 + seed.size ** 3 * 0.6);
      return Math.sin(rise * Math.PI) * (0.75 + pulse * 0.25);
    },
  },
  {
    era: "future",
    sprite: "rain",
    count: 150,
    tint: 0xa8dcff,
    move(particle, seed, { seconds, cameraX }) {
      const parallax = 0.5 + seed.size * 0.9;
      const fall = fraction(seed.phase + seconds * (0.9 + seed.size * 0.7));
      const y = TOP_Y + fall * (baselineAt(parallax) - 16 - TOP_Y);
      put(particle, seed, -y * 0.2 - cameraX * parallax, y, 0.5 + seed.size * 0.7);
      particle.rotation = 0.2;
      return 0.14 + seed.size * 0.2;
    },
  },
  {
    era: "future",
    sprite: "splash",
    count: 26,
    tint: 0x8fe8f0,
    move(particle, seed, { seconds, cameraX, rise }) {
      const age = seed.phase + seconds * 1.7;
      const parallax = QUAY_BACK + 0.04 + (QUAY_FRONT - QUAY_BACK - 0.08) * seed.size;
      put(
        particle,
        seed,
        Math.floor(age) * 377 - cameraX * parallax,
        baselineAt(parallax) + rise * parallax,
        fraction(age) * parallax * 0.8,
      );
      return 0.55 * (1 - fraction(age));
    },
  },
);
