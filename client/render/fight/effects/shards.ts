import type { PickupView } from "../../../../shared/protocol/view.ts";
import { EFFECT_SHAPES } from "../art/effect-shapes.ts";
import { SHAPES } from "../art/shapes.ts";
import { NO_TINT } from "../batch.ts";
import { mix, progress, slowDown, TURN } from "../easing.ts";
import { hasDecorations, type RenderScene } from "../scene.ts";
import type { EffectAnimation, HeroEffect } from "./hero-effect-pool.ts";

const SHARD_TINT = 0x6dffc4;
const DIAL_TICKS = 12;
/** In px. */
const DIAL_RADIUS = 22;
const HOVER = 14;
/** A shard flickers and shrinks for this last share of its time. */
const FAILING = 0.3;

/**
 * Draws a crystal in a dial, whose marks go out one by one as its time runs out. A pickup of any kind with no look is
 * drawn so.
 */
export function drawShard(scene: RenderScene, { id, x, y, startTick, endTick }: PickupView): void {
  const { batch, beat, options } = scene;
  const { tick } = scene.frame.view;
  const left = 1 - progress(tick, startTick, endTick);
  const landed = progress(tick, startTick, startTick + 16);
  if (left === 0 || landed === 0) return;
  const size = slowDown(landed) * mix(0.55, 1, progress(left, 0, FAILING));
  const alpha = left < FAILING && !options.reducedFlash ? 0.7 + 0.3 * Math.cos(beat * TURN * 1.5) : 1;
  const lift = HOVER + 160 * landed * (1 - landed) + 2 * Math.sin(beat * Math.PI + id);
  if (hasDecorations(scene)) batch.draw(SHAPES.glow, x, y - lift, 0, size, size, SHARD_TINT, 0.55 * alpha);
  for (let mark = 0; mark < left * DIAL_TICKS; mark++) {
    const angle = (mark / DIAL_TICKS - 0.25) * TURN;
    const [markX, markY] = [x + Math.cos(angle) * DIAL_RADIUS, y - HOVER + Math.sin(angle) * DIAL_RADIUS];
    batch.draw(SHAPES.strip, markX, markY, angle + TURN / 4 + 0.2, 1.05, 0.45, SHARD_TINT, 0.85 * landed);
  }
  batch.draw(EFFECT_SHAPES.crystal, x, y - lift, 0, size, size, NO_TINT, alpha);
}

const flyToHero: EffectAnimation = ({ batch }, { x, y, hero }, age, tint) => {
  for (let back = 3; back >= 0; back--) {
    const share = Math.max(0, age - back * 0.07);
    const [atX, atY] = [
      mix(x, hero.x, share * share),
      mix(y - HOVER, hero.chestY, share * share) - 220 * share * (1 - share),
    ];
    if (back > 0) batch.draw(SHAPES.glint, atX, atY, back, 0.5 - back * 0.1, 0.5 - back * 0.1, tint, 1);
    else batch.draw(EFFECT_SHAPES.crystal, atX, atY, age * 6, 1 - age / 2, 1 - age / 2, NO_TINT, 1);
  }
};

export const SHARD_TAKEN: HeroEffect = { ms: 420, tint: SHARD_TINT, animations: [flyToHero] };
