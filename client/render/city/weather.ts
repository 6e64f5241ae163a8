import type { Particle } from "pixi.js";
import { fraction } from "../fight/easing.ts";
import type { Marks } from "./marks.ts";
import { BACKDROP_WIDTH, baselineAt, HORIZON_Y, QUAY_BACK, QUAY_FRONT, TOP_Y } from "./perspective.ts";
import { Swarms, type Lot, type Swarm } from "./swarms.ts";

const wrap = (x: number): number => (fraction(x / BACKDROP_WIDTH) - 0.5) * BACKDROP_WIDTH;

export function put(particle: Particle, lot: Lot, drift: number, y: number, scale: number): void {
  particle.x = wrap(lot.across * BACKDROP_WIDTH + drift);
  particle.y = y;
  particle.scaleX = particle.scaleY = scale;
}

/** High over the far city. */
const SKY_LIFE: readonly Swarm[] = [
  {
    era: "past",
    mark: "skyLantern",
    count: 22,
    tint: 0xffc274,
    move(particle, lot, { seconds, cameraX, pulse }) {
      const rise = fraction(lot.phase + seconds * (0.006 + lot.size * 0.008));
      put(
        particle,
        lot,
        rise * 110 - cameraX * (0.05 + lot.size * 0.1),
        HORIZON_Y - 30 - rise * 380,
        0.4 + lot.size ** 2 * 0.7,
      );
      return Math.sin(rise * Math.PI) * (0.7 + pulse * 0.3);
    },
  },
  {
    era: "past",
    mark: "gull",
    count: 7,
    tint: 0x4a2024,
    move(particle, lot, { seconds, beats, cameraX }) {
      const y = -290 + lot.phase * 56 + Math.sin(seconds * 0.4 + lot.size * 9) * 7;
      put(
        particle,
        lot,
        seconds * 13 - cameraX * 0.08 - lot.across * BACKDROP_WIDTH * 0.86 + 560,
        y,
        0.45 + lot.size * 0.4,
      );
      particle.scaleY *= 0.4 + Math.cos((beats + lot.size * 0.5) * Math.PI * 2);
      return 0.85;
    },
  },
  {
    era: "future",
    mark: "skiff",
    count: 16,
    tint: 0x9fe8ff,
    move(particle, lot, { seconds, cameraX }) {
      const lane = Math.floor(lot.phase * 4);
      const heading = lane % 2 ? 1 : -1;
      put(
        particle,
        lot,
        heading * seconds * (22 + lane * 12) - cameraX * 0.08,
        -178 - lane * 34 + lot.size * 5,
        0.3 + lane * 0.12,
      );
      particle.scaleX *= heading;
      return 0.6;
    },
  },
];

const WEATHER: readonly Swarm[] = [
  {
    era: "past",
    mark: "ember",
    count: 80,
    tint: 0xffb060,
    move(particle, lot, { seconds, cameraX, pulse }) {
      const rise = fraction(lot.phase + seconds * (0.035 + lot.size * 0.05));
      const drift =
        Math.sin(seconds * 1.3 + lot.phase * 40) * 12 -
        seconds * (16 + lot.size * 26) -
        cameraX * (0.6 + lot.size * 0.7);
      put(particle, lot, drift, 90 - rise * 520, 0.25 + lot.size ** 3 * 0.6);
      return Math.sin(rise * Math.PI) * (0.75 + pulse * 0.25);
    },
  },
  {
    era: "future",
    mark: "rain",
    count: 150,
    tint: 0xa8dcff,
    move(particle, lot, { seconds, cameraX }) {
      const parallax = 0.5 + lot.size * 0.9;
      const fall = fraction(lot.phase + seconds * (0.9 + lot.size * 0.7));
      const y = TOP_Y + fall * (baselineAt(parallax) - 16 - TOP_Y);
      put(particle, lot, -y * 0.2 - cameraX * parallax, y, 0.5 + lot.size * 0.7);
      particle.rotation = 0.2;
      return 0.14 + lot.size * 0.2;
    },
  },
  {
    era: "future",
    mark: "splash",
    count: 26,
    tint: 0x8fe8f0,
    move(particle, lot, { seconds, cameraX }) {
      const age = lot.phase + seconds * 1.7;
      const parallax = QUAY_BACK + 0.04 + (QUAY_FRONT - QUAY_BACK - 0.08) * lot.size;
      put(
        particle,
        lot,
        Math.floor(age) * 377 - cameraX * parallax,
        baselineAt(parallax),
        fraction(age) * parallax * 0.8,
      );
      return 0.55 * (1 - fraction(age));
    },
  },
];

export const createSkyLife = (marks: Marks): Swarms => new Swarms(SKY_LIFE, marks);
export const createWeather = (marks: Marks): Swarms => new Swarms(WEATHER, marks);
