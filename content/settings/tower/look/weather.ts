import {
  filled,
  fraction,
  polygon,
  put,
  softDot,
  type ParticleEmitter,
} from "../../../../client/render/setting-api.ts";

/** Particles wrap round within this height, in px, so that they fall behind as the camera climbs. */
const SPAN = 600;
const heightOf = (share: number): number => -500 + fraction(share) * SPAN;

/** Dust hangs in the Past's air. In the Future, splinters of light drift up the spire. */
export const WEATHER: readonly ParticleEmitter[] = (["past", "future"] as const).map((era) => ({
  era,
  sprite: era === "past" ? softDot(8) : filled(6, 16, () => polygon([0, -7, 2, 0, 0, 7, -2, 0])),
  count: 50,
  tint: era === "past" ? 0xffe4a0 : 0xf4ecff,
  move(particle, seed, { seconds, cameraX, rise, pulse }) {
    const depth = 0.7 + seed.size * 0.5;
    const fall = seconds * (era === "past" ? 0.012 : -0.04) * depth;
    const drift = Math.sin(seconds * 0.6 + seed.phase * 30) * 14 - cameraX * depth;
    put(particle, seed, drift, heightOf(seed.phase + fall + (rise * depth) / SPAN), 0.35 + seed.size * 0.55);
    return 0.35 + 0.25 * pulse;
  },
}));

/** Doves circle the tower, and beat their wings in time. */
export const DOVES: ParticleEmitter = {
  era: "past",
  sprite: "gull",
  count: 12,
  tint: 0xe8ecdc,
  move(particle, seed, { seconds, beats, cameraX }) {
    const y = -340 + seed.phase * 170 + Math.sin(seconds * 0.7 + seed.size * 9) * 12;
    put(particle, seed, seconds * (18 + seed.size * 20) - cameraX * 0.2, y, 0.5 + seed.size * 0.4);
    particle.scaleY *= Math.sin((beats + seed.size) * 2 * Math.PI) + 0.3;
    return 0.7;
  },
};
