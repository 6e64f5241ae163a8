import {
  BURSTS,
  flashAlpha,
  HIT_STOP_MS,
  mix,
  NO_TINT,
  noise,
  particleCount,
  progress,
  SHAPES,
  slowDown,
  TURN,
  type DeathEffect,
} from "../../../../client/render/look-api.ts";
import { chaserArtOf } from "./art.ts";

const DEATH_MS = 520;
const SHARD_TINTS: Readonly<Record<string, number>> = { black: 0x57506e, red: 0xe0404a, green: 0x46c878 };
const PLAIN_SHARD_TINT = 0xd9b26a;

/** A chaser flashes, and then bursts in the direction of the hit. Its weapon spins off whole, and it drops its gold. */
export const CHASER_DEATH: DeathEffect = {
  ms: DEATH_MS,
  start({ nowMs, palette }, effects, { view, chestY }) {
    effects.dropCoins(view, view.size > 1 ? 8 : 1);
    if (view.size === 1) return;
    effects.burst(BURSTS.death, view.x, chestY, 150, palette.energy);
    effects.shake.add(nowMs, 0, 10);
  },
  draw(scene, { rig, view, strength, chestY, pushX, pushY }, ageMs) {
    const { batch } = scene;
    const { x, scale } = rig;
    if (ageMs < HIT_STOP_MS) return rig.draw(batch, flashAlpha(1, scene));
    const age = progress(ageMs, HIT_STOP_MS, DEATH_MS);
    const flare = scale * Math.max(0, 1 - age * 4);
    const fall = scale * 110 * age * (age - 0.7);
    if (flare > 0) batch.draw(SHAPES.burst, x, chestY, view.id, flare, flare, NO_TINT, flashAlpha(1, scene));
    for (let shard = particleCount(8 * view.size, scene); shard > 0; shard--) {
      const angle = noise(view.id, shard) * TURN;
      const flown = scale * mix(10, 30 + 36 * noise(view.id, shard + 30), slowDown(age));
      const size = Math.sqrt(scale) * 1.25 * (1 - age ** 3);
      const tint = strength === "weak" && shard % 2 === 0 ? NO_TINT : (SHARD_TINTS[view.variant] ?? PLAIN_SHARD_TINT);
      const [dx, dy] = [(Math.cos(angle) + pushX * 0.7) * flown, (Math.sin(angle) + pushY * 0.7) * flown];
      batch.draw(SHAPES.shard, x + dx, chestY + dy * 0.8 + fall, shard + age * 8, size, size, tint, 1);
    }
    const thrown = 60 * slowDown(age);
    const { weapon } = chaserArtOf(view.variant, strength);
    batch.draw(
      weapon,
      x + pushX * thrown,
      chestY + pushY * thrown + fall,
      age * 9,
      scale,
      scale,
      NO_TINT,
      1 - age ** 4,
    );
  },
};
