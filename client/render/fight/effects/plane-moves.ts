import { SHAPES } from "../art/shapes.ts";
import { NO_TINT } from "../batch.ts";
import { mix, noise, slowDown, TURN } from "../easing.ts";
import type { HeroEffect, EffectAnimation } from "./hero-effect-pool.ts";
import { wake, wave } from "./animations.ts";
import { particleCount } from "../scene.ts";

/** A crown of water leaps up all round, out to the Slam's real reach. */
const crown: EffectAnimation = (scene, { x, y, radius, hero, seed }, age) => {
  const jets = particleCount(18, scene);
  const spread = radius * mix(0.45, 0.92, slowDown(age));
  for (let jet = 0; jet < jets; jet++) {
    const [cos, sin] = [Math.cos((jet / jets) * TURN), Math.sin((jet / jets) * TURN)];
    const height = Math.sin(Math.PI * Math.sqrt(age)) * (0.45 + 0.35 * noise(seed, jet));
    const across = (cos < 0 ? -1.4 : 1.4) * height;
    scene.batch.draw(
      SHAPES.jet,
      x + cos * spread,
      y + sin * spread,
      cos * 0.3,
      across,
      height,
      hero.puppet.colour,
      0.9,
    );
    scene.batch.draw(SHAPES.jet, x + cos * spread, y + sin * spread, cos * 0.3, across / 2, height * 0.7, NO_TINT, 1);
  }
};

/** The moves that look different when they can go any way over the ground. */
export const PLANE_MOVES = {
  slam: { ms: 440, tint: NO_TINT, animations: [wave(SHAPES.spark, 0), crown] },
  dash: { ms: 300, tint: NO_TINT, animations: [wake(SHAPES.spark, 3, 1.6)] },
} as const satisfies Record<string, HeroEffect>;
