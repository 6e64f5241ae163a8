import type { Marks } from "../city/marks.ts";
import { Swarms, type Swarm } from "../city/swarms.ts";
import { put } from "../city/weather.ts";
import { fraction } from "../fight/easing.ts";

/** The weather is laid out in the city's px round the camera, and wraps at this height, which the tallest window fits. */
const HEIGHT = 660;

const wrapY = (y: number): number => (fraction(y / HEIGHT) - 0.5) * HEIGHT;

const embers = (era: Swarm["era"], count: number, tint: number, haste: number): Swarm => ({
  era,
  mark: "ember",
  count,
  tint,
  move(particle, lot, { seconds, cameraX, cameraY, pulse }) {
    const nearness = 1 + lot.size * 0.4;
    const drift = Math.sin(seconds * 1.3 + lot.phase * 40) * 12 - seconds * haste * (16 + lot.size * 26);
    const y = wrapY(lot.phase * HEIGHT - seconds * haste * (14 + lot.size * 22) - cameraY * nearness);
    put(particle, lot, drift - cameraX * nearness, y, 0.3 + lot.size ** 3 * 0.5 + haste * 0.03);
    particle.scaleY *= 1 + (haste - 1) * 0.35;
    particle.rotation = -0.85;
    return (0.75 + Math.sin(seconds * 2 + lot.across * 50) * 0.25) * (0.75 + pulse * 0.25);
  },
});

const WEATHER: readonly Swarm[] = [
  embers("past", 70, 0xffb060, 1),
  {
    era: "future",
    mark: "rain",
    count: 110,
    tint: 0xa8dcff,
    move(particle, lot, { seconds, cameraX, cameraY }) {
      const y = wrapY(lot.phase * HEIGHT + seconds * (480 + lot.size * 380) - cameraY);
      put(particle, lot, -y * 0.2 - cameraX, y, 0.5 + lot.size * 0.6);
      particle.rotation = 0.2;
      return 0.12 + lot.size * 0.16;
    },
  },
  {
    era: "future",
    mark: "splash",
    count: 44,
    tint: 0x8fe8f0,
    move(particle, lot, { seconds, cameraX, cameraY }) {
      const age = lot.phase + seconds * 1.5;
      const y = wrapY(lot.size * HEIGHT + Math.floor(age) * 233 - cameraY);
      put(particle, lot, Math.floor(age) * 377 - cameraX, y, fraction(age) * 0.7);
      particle.scaleY *= 2;
      return 0.4 * (1 - fraction(age));
    },
  },
];

const STORM: readonly Swarm[] = [embers("past", 130, 0xffc060, 6), embers("future", 130, 0xc890ff, 6)];

const SQUALL: readonly Swarm[] = [embers("past", 130, 0x9fe8e0, 6), embers("future", 130, 0x9fe0ff, 6)];

export const createWeather = (marks: Marks): Swarms => new Swarms(WEATHER, marks);
/** The gale of sparks in a climax. */
export const createStorm = (marks: Marks): Swarms => new Swarms(STORM, marks);
/** The spray of the Warden's later stages, in a colour that no attack has. */
export const createSquall = (marks: Marks): Swarms => new Swarms(SQUALL, marks);
