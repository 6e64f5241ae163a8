import { MARKS } from "../art/marks.ts";
import { NO_TINT } from "../brush.ts";
import { mix, noise, slowDown, TURN } from "../easing.ts";
import type { Effect, Motion } from "../growth/flourishes.ts";
import { wake, wave } from "../growth/motions.ts";
import { specks } from "../scene.ts";

/** A crown of water leaps up all round, out to the Slam's real reach. */
const crown: Motion = (scene, { x, y, radius, hero, seed }, age) => {
  const jets = specks(18, scene);
  const spread = radius * mix(0.45, 0.92, slowDown(age));
  for (let jet = 0; jet < jets; jet++) {
    const [cos, sin] = [Math.cos((jet / jets) * TURN), Math.sin((jet / jets) * TURN)];
    const height = Math.sin(Math.PI * Math.sqrt(age)) * (0.45 + 0.35 * noise(seed, jet));
    const across = (cos < 0 ? -1.4 : 1.4) * height;
    scene.brush.stamp(
      MARKS.jet,
      x + cos * spread,
      y + sin * spread,
      cos * 0.3,
      across,
      height,
      hero.puppet.colour,
      0.9,
    );
    scene.brush.stamp(MARKS.jet, x + cos * spread, y + sin * spread, cos * 0.3, across / 2, height * 0.7, NO_TINT, 1);
  }
};

/** The moves that look different when they can go any way over the ground. */
export const PLANE_MOVES = {
  slam: { ms: 440, tint: NO_TINT, motions: [wave(MARKS.spark, 0), crown] },
  dash: { ms: 300, tint: NO_TINT, motions: [wake(MARKS.spark, 3, 1.6)] },
} as const satisfies Record<string, Effect>;
