import { EFFECT_SHAPES } from "../art/effect-shapes.ts";
import type { Shape } from "../art/shape.ts";
import { SHAPES, UNIT } from "../art/shapes.ts";
import { NO_TINT } from "../batch.ts";
import { mix, noise, progress, slowDown, speedUp, TURN } from "../easing.ts";
import { drawCircle, drawStroke } from "../lines.ts";
import { GHOST_SHRINK } from "../rig/ghost.ts";
import { flashAlpha, particleCount } from "../scene.ts";
import type { EffectAnimation } from "./hero-effect-pool.ts";

/** The height at which something strikes an enemy, in px. */
const CHEST = 34;

const fading = (age: number): number => 1 - progress(age, 0.6, 1);
const swelling = (age: number): number => Math.sin(Math.PI * Math.sqrt(age));

/** A ring that carries these shapes spreads to the event's radius, or to `reach` if it has none. */
export const wave =
  (mark: Shape, count: number, reach = 0): EffectAnimation =>
  ({ batch }, { x, y, radius, seed }, age, tint) => {
    const spread = (radius || reach) * mix(0.3, 1, slowDown(Math.min(1, age * 1.6)));
    drawCircle(batch, x, y, spread, mix(6, 1.5, age), tint, 0.85 * fading(age));
    for (let index = 0; index < count; index++) {
      const angle = seed + (index / count) * TURN;
      batch.draw(mark, x + Math.cos(angle) * spread, y + Math.sin(angle) * spread, angle, 1.4, 1.4, tint, fading(age));
    }
  };

/** Shapes fly out from the place in all directions. */
export const scatter =
  (mark: Shape, count: number, reach: number, size = 1.35): EffectAnimation =>
  (scene, { x, y, radius, seed }, age, tint) => {
    for (let index = particleCount(count, scene); index > 0; index--) {
      const angle = seed + index * 2.4;
      const flown = (radius || reach) * mix(0.5, 1, noise(seed, index)) * mix(0.2, 1, slowDown(age));
      scene.batch.draw(
        mark,
        x + Math.cos(angle) * flown,
        y - CHEST + Math.sin(angle) * flown,
        angle,
        size,
        size,
        tint,
        fading(age),
      );
    }
  };

/** Shapes close in on the hero from all round. */
export const gather =
  (mark: Shape, count: number, size = 1.35): EffectAnimation =>
  ({ batch }, { hero, seed }, age, tint) => {
    const away = mix(88, 22, age * age);
    for (let index = 0; index < count; index++) {
      const angle = seed + (index / count) * TURN + age;
      batch.draw(
        mark,
        hero.x + Math.cos(angle) * away,
        hero.chestY + Math.sin(angle) * away,
        0,
        size,
        size,
        tint,
        swelling(age),
      );
    }
  };

/** Shapes rise on both sides of the hero, or sink if `height` is negative. */
export const rise =
  (mark: Shape, count: number, height = 70, size = 1.35): EffectAnimation =>
  ({ batch }, { hero, seed }, age, tint) => {
    for (let index = 0; index < count; index++) {
      const x = hero.x + (index % 2 === 0 ? 1 : -1) * (42 + 22 * noise(seed, index));
      const y = hero.chestY + 30 * noise(seed, index + 9) - height * (slowDown(age) - 0.3);
      batch.draw(mark, x, y, 0, size, size, tint, fading(age));
    }
  };

/** A fan of shapes is left behind the hero. */
export const wake =
  (mark: Shape, count: number, size = 1.35): EffectAnimation =>
  ({ batch }, { hero, seed }, age, tint) => {
    for (let index = 0; index < count; index++) {
      const angle = hero.course + (index - (count - 1) / 2) * 0.3;
      const behind = 44 + (40 + 40 * noise(seed, index)) * slowDown(age);
      batch.draw(
        mark,
        hero.x - Math.cos(angle) * behind,
        hero.chestY + 10 - Math.sin(angle) * behind,
        angle,
        size,
        size,
        tint,
        fading(age),
      );
    }
  };

/** A fan of shapes, `spread` radians apart, flies from the hero's weapon. */
export const spray =
  (mark: Shape, count: number, spread: number, size = 1.35): EffectAnimation =>
  ({ batch }, { hero }, age, tint) => {
    const ahead = mix(44, 100, slowDown(age));
    for (let index = 0; index < count; index++) {
      const angle = hero.heading + (index - (count - 1) / 2) * spread;
      batch.draw(
        mark,
        hero.x + Math.cos(angle) * ahead,
        hero.chestY + Math.sin(angle) * ahead,
        angle,
        size,
        size,
        tint,
        fading(age),
      );
    }
  };

/** One shape round the hero grows or shrinks from one radius to another. */
export const shell =
  (mark: Shape, from: number, to: number): EffectAnimation =>
  ({ batch }, { hero }, age, tint) => {
    const size = mix(from, to, slowDown(age)) / UNIT;
    batch.draw(mark, hero.x, hero.chestY, 0, size, size, tint, fading(age));
  };

/** Cuts cross the place, at these angles from the line of fire. */
export const cuts =
  (length: number, ...angles: readonly number[]): EffectAnimation =>
  (scene, { x, y, hero }, age, tint) => {
    const along = Math.atan2(y - hero.groundY, x - hero.x);
    const across = (length / UNIT) * mix(0.6, 1, slowDown(age));
    for (const angle of angles) {
      scene.batch.draw(SHAPES.slash, x, y - CHEST, along + angle, across, 3.4 * (1 - age), tint, 1);
      scene.batch.draw(
        SHAPES.slash,
        x,
        y - CHEST,
        along + angle,
        across * 0.8,
        1.4 * (1 - age),
        NO_TINT,
        flashAlpha(1, scene),
      );
    }
  };

/** One shape falls on the place. */
export const drop =
  (mark: Shape, size: number): EffectAnimation =>
  ({ batch }, { x, y }, age, tint) => {
    batch.draw(mark, x, y - CHEST - 90 * (1 - speedUp(progress(age, 0, 0.4))), 0, size, size, tint, fading(age));
  };

export const blast: EffectAnimation = (scene, { x, y, radius, seed }, age, tint) => {
  const size = (radius / UNIT) * 0.6 * Math.max(0, 1 - age * 2.5);
  scene.batch.draw(SHAPES.burst, x, y - CHEST, seed, size, size, tint, flashAlpha(0.9, scene));
  scene.batch.draw(SHAPES.burst, x, y - CHEST, seed, size * 0.6, size * 0.6, NO_TINT, flashAlpha(1, scene));
};

export const lightning: EffectAnimation = ({ batch }, { x, y, toX, toY, seed }, age, tint) => {
  const joints = 6;
  let [fromX, fromY] = [x, y - CHEST];
  for (let joint = 1; joint <= joints; joint++) {
    const jolt = joint === joints ? 0 : 30;
    const nextX = mix(x, toX, joint / joints) + jolt * (noise(seed + Math.floor(age * 3), joint) - 0.5);
    const nextY = mix(y, toY, joint / joints) + jolt * (noise(seed + Math.floor(age * 3), joint + 9) - 0.5) - CHEST;
    drawStroke(batch, fromX, fromY, nextX, nextY, 7, tint, 0.7 * fading(age));
    drawStroke(batch, fromX, fromY, nextX, nextY, 2.4, NO_TINT, fading(age));
    [fromX, fromY] = [nextX, nextY];
  }
  batch.draw(SHAPES.glint, fromX, fromY, age, 0.7 * (1 - age), 0.7 * (1 - age), NO_TINT, 1);
};

/** A copy of the hero is left standing at the place. */
export const afterImage: EffectAnimation = ({ batch }, { x, y, hero }, age, tint) => {
  const size = GHOST_SHRINK * hero.rig.scale;
  batch.draw(hero.look.ghost, x, y, 0, size * hero.facing, size, tint, 0.75 * (1 - age));
};

/** A spinning coin hops out of the place, and is drawn to the hero. */
export const coin: EffectAnimation = ({ batch }, { x, y, hero, seed }, age) => {
  const hop = progress(age, 0, 0.5);
  const drawn = progress(age, 0.5, 1) ** 2;
  const hopX = x + (noise(seed, 0) - 0.5) * 80 * hop;
  const hopY = y + (noise(seed, 1) - 0.5) * 50 * hop - CHEST * (1 - hop) - 150 * hop * (1 - hop);
  const across = 0.35 + 0.85 * Math.abs(Math.cos(age * 14));
  batch.draw(EFFECT_SHAPES.coin, mix(hopX, hero.x, drawn), mix(hopY, hero.chestY, drawn), 0, across, 1.2, NO_TINT, 1);
};
