import { SHAPES } from "../../../client/render/fight/art/shapes.ts";
import { NO_TINT } from "../../../client/render/fight/batch.ts";
import { mix, noise, progress, slowDown, TURN } from "../../../client/render/fight/easing.ts";
import { flashAlpha, particleCount, type FightScene } from "../../../client/render/fight/scene.ts";
import type { ChaserFigure } from "../../../client/render/fight/figures/chaser-figure.ts";
import { HIT_STOP_MS } from "../../../client/render/fight/figures/figure.ts";

/** From a chaser's end until nothing of it is left. */
export const LINGER_MS = { died: 520, dissolved: 1300 } as const;
const SHARDS = { plain: 0xd9b26a, black: 0x57506e, red: 0xe0404a, green: 0x46c878 } as const;

/** It flashes, and then bursts the way that it was hit. Its weapon spins off whole. */
export function drawRemains(scene: FightScene, { look, view, pushX, pushY }: ChaserFigure, ageMs: number): void {
  const { batch } = scene;
  const { x, scale, chestY, art } = look;
  if (ageMs < HIT_STOP_MS) {
    Object.assign(look, { wash: flashAlpha(1, scene), washTint: NO_TINT, ward: 0 }).draw(batch, scene.palette);
    return;
  }
  const age = progress(ageMs, HIT_STOP_MS, LINGER_MS.died);
  const flare = scale * Math.max(0, 1 - age * 4);
  const fall = scale * 110 * age * (age - 0.7);
  if (flare > 0) batch.draw(SHAPES.burst, x, chestY, view.id, flare, flare, NO_TINT, flashAlpha(1, scene));
  for (let shard = particleCount(8 * view.size, scene); shard > 0; shard--) {
    const angle = noise(view.id, shard) * TURN;
    const flown = scale * mix(10, 30 + 36 * noise(view.id, shard + 30), slowDown(age));
    const size = Math.sqrt(scale) * 1.25 * (1 - age ** 3);
    const tint = look.strength === "weak" && shard % 2 === 0 ? NO_TINT : SHARDS[look.variant];
    const [dx, dy] = [(Math.cos(angle) + pushX * 0.7) * flown, (Math.sin(angle) + pushY * 0.7) * flown];
    batch.draw(SHAPES.shard, x + dx, chestY + dy * 0.8 + fall, shard + age * 8, size, size, tint, 1);
  }
  const thrown = 60 * slowDown(age);
  batch.draw(
    art.weapon,
    x + pushX * thrown,
    chestY + pushY * thrown + fall,
    age * 9,
    scale,
    scale,
    NO_TINT,
    1 - age ** 4,
  );
}

/** Time takes it back: it pales into the era's light, is drawn upward, and leaves motes. */
export function drawDissolving(scene: FightScene, { look, view }: ChaserFigure, ageMs: number): void {
  const { batch, palette } = scene;
  const { x, y, scale, facing } = look;
  const { accent, glow } = palette.era[scene.frame.view.phase];
  const startMs = noise(view.id, 0) * LINGER_MS.dissolved * 0.35;
  const age = progress(ageMs, startMs, startMs + LINGER_MS.dissolved * 0.65);
  const thinned = progress(age, 0.2, 0.75);
  if (thinned === 0) Object.assign(look, { wash: age * 5, washTint: accent, ward: 0 }).draw(batch, palette);
  else {
    const across = scale * facing * (1 - slowDown(thinned));
    batch.draw(look.art.body.silhouette, x, y - 30 * thinned, 0, across, scale * (1 + thinned), accent, 1 - thinned);
  }
  for (let mote = particleCount(4, scene); mote > 0; mote--) {
    const size = 0.3 * Math.sin(age * (TURN / 2));
    const moteY = y - scale * (15 + (40 + 90 * noise(view.id, mote + 9)) * age);
    if (age > 0) batch.draw(SHAPES.glint, x + (noise(view.id, mote) - 0.5) * 50 * scale, moteY, 0, size, size, glow, 1);
  }
}
