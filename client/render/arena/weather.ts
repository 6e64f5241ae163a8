import type { ParticleEmitter } from "../scenery/ambient-particles.ts";
import { put } from "../scenery/weather.ts";
import { fraction } from "../fight/easing.ts";

/** The weather is laid out in scenery px round the camera. It wraps at this height, which covers the tallest window. */
const HEIGHT = 660;

export const wrapY = (y: number): number => (fraction(y / HEIGHT) - 0.5) * HEIGHT;

export const embers = (
  era: ParticleEmitter["era"],
  count: number,
  tint: number,
  speedFactor: number,
): ParticleEmitter => ({
  era,
  sprite: "ember",
  count,
  tint,
  move(particle, seed, { seconds, cameraX, cameraY, pulse }) {
    const nearness = 1 + seed.size * 0.4;
    const drift = Math.sin(seconds * 1.3 + seed.phase * 40) * 12 - seconds * speedFactor * (16 + seed.size * 26);
    const y = wrapY(seed.phase * HEIGHT - seconds * speedFactor * (14 + seed.size * 22) - cameraY * nearness);
    put(particle, seed, drift - cameraX * nearness, y, 0.3 + seed.size ** 3 * 0.5 + speedFactor * 0.03);
    particle.scaleY *= 1 + (speedFactor - 1) * 0.35;
    particle.rotation = -0.85;
    return (0.75 + Math.sin(seconds * 2 + seed.across * 50) * 0.25) * (0.75 + pulse * 0.25);
  },
});

export const PLAZA_WEATHER: readonly ParticleEmitter[] = Array.of<ParticleEmitter>(
  embers("past", 70, 0xffb060, 1),
  {
    era: "future",
    sprite: "rain",
    count: 110,
    tint: 0xa8dcff,
    move(particle, seed, { seconds, cameraX, cameraY }) {
      const y = wrapY(seed.phase * HEIGHT + seconds * (480 + seed.size * 380) - cameraY);
      put(particle, seed, -y * 0.2 - cameraX, y, 0.5 + seed.size * 0.6);
      particle.rotation = 0.2;
      return 0.12 + seed.size * 0.16;
    },
  },
  {
    era: "future",
    sprite: "splash",
    count: 44,
    tint: 0x8fe8f0,
    move(particle, seed, { seconds, cameraX, cameraY }) {
      const age = seed.phase + seconds * 1.5;
      const y = wrapY(seed.size * HEIGHT + Math.floor(age) * 233 - cameraY);
      put(particle, seed, Math.floor(age) * 377 - cameraX, y, fraction(age) * 0.7);
      particle.scaleY *= 2;
      return 0.4 * (1 - fraction(age));
    },
  },
);

/** The sparks that blow across in a climax. */
export const SPARK_STORM = [embers("past", 130, 0xffc060, 6), embers("future", 130, 0xc890ff, 6)];
/** The spray of a boss's later stages, in a colour that no attack has. */
export const SPRAY_STORM = [embers("past", 130, 0x9fe8e0, 6), embers("future", 130, 0x9fe0ff, 6)];
