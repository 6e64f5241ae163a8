import { LARGE, MARKS, UNIT } from "../art/marks.ts";
import { NO_TINT } from "../brush.ts";
import { mix, noise, progress, slowDown, TURN } from "../easing.ts";
import { glare, specks, type Scene } from "../scene.ts";

/** Where and how something happened. */
export interface Burst {
  readonly x: number;
  readonly y: number;
  /** Its radius, in px. */
  readonly size: number;
  readonly tint: number;
  /** 1 throws it right, −1 left, and 0 all round. */
  readonly heading: number;
  readonly seed: number;
}

/** A formula of its age, which runs from 0 to 1, so it looks the same at any frame rate. */
export interface BurstKind {
  readonly ms: number;
  draw(scene: Scene, burst: Burst, age: number): void;
}

const DUST = 0xd8cfc4;

function angleOf({ heading, seed }: Burst, index: number): number {
  const turn = noise(seed, index);
  return heading === 0 ? turn * TURN : (heading > 0 ? 0 : TURN / 2) - heading * 0.3 + (turn - 0.5) * 2.3;
}

function drawSparks(scene: Scene, burst: Burst, age: number, count: number): void {
  for (let index = specks(count, scene); index > 0; index--) {
    const angle = angleOf(burst, index);
    const flown = burst.size * mix(0.3, 1 + 1.4 * noise(burst.seed, index + 50), slowDown(age));
    const size = (1 - age) * (0.7 + burst.size / 50);
    const tint = index % 2 === 0 ? burst.tint : NO_TINT;
    scene.brush.stamp(
      MARKS.spark,
      burst.x + Math.cos(angle) * flown,
      burst.y + Math.sin(angle) * flown + 16 * age * age,
      angle,
      size,
      size * 0.8,
      tint,
      1,
    );
  }
}

function drawShards(scene: Scene, burst: Burst, age: number, count: number): void {
  for (let index = specks(count, scene); index > 0; index--) {
    const angle = angleOf(burst, index + 100);
    const flown = burst.size * (0.15 + (0.5 + noise(burst.seed, index)) * slowDown(age));
    const size = (0.6 + noise(burst.seed, index + 50)) * (1 - age ** 3);
    const y = burst.y + Math.sin(angle) * flown * 0.8 + burst.size * (age - 0.6) * age;
    scene.brush.stamp(MARKS.shard, burst.x + Math.cos(angle) * flown, y, index + age * 9, size, size, burst.tint, 1);
  }
}

function drawRing(scene: Scene, { x, y, size, tint }: Burst, age: number, flatness = 1): void {
  const scale = (size * mix(0.25, 1, slowDown(age))) / LARGE;
  scene.brush.stamp(MARKS.shock, x, y, 0, scale, scale * flatness, tint, 1 - age);
}

function drawFlare(scene: Scene, { x, y, size, tint, seed }: Burst, age: number): void {
  if (age >= 1) return;
  const scale = (size / UNIT) * (1 - age * age);
  scene.brush.stamp(MARKS.burst, x, y, seed, scale, scale, tint, glare(1, scene));
  scene.brush.stamp(MARKS.burst, x, y, seed, scale * 0.68, scale * 0.68, NO_TINT, glare(1, scene));
}

function drawDust(scene: Scene, burst: Burst, age: number, count: number): void {
  for (let index = specks(count, scene); index > 0; index--) {
    const side = burst.heading || (index % 2 === 0 ? 1 : -1);
    const far = noise(burst.seed, index);
    const size = (0.5 + burst.size / 90) * (0.5 + noise(burst.seed, index + 50) * 0.6) * (1 - age * age);
    scene.brush.stamp(
      MARKS.puff,
      burst.x + side * burst.size * (0.2 + 0.8 * far) * slowDown(age),
      burst.y - 3 - 14 * age * (1 - far),
      index,
      size,
      size,
      DUST,
      0.6,
    );
  }
}

const kind = (ms: number, draw: BurstKind["draw"]): BurstKind => ({ ms, draw });

export const BURSTS = {
  hit: kind(280, (scene, burst, age) => {
    drawFlare(scene, burst, age * 2.2);
    drawSparks(scene, burst, age, 9);
  }),
  /** On a weak enemy: pieces come off. */
  crack: kind(420, (scene, burst, age) => {
    const cut = ((burst.size * 2.1) / UNIT) * (0.6 + 0.4 * slowDown(age));
    drawFlare(scene, burst, age * 3);
    scene.brush.stamp(
      MARKS.glint,
      burst.x,
      burst.y,
      noise(burst.seed, 0) - 0.5,
      cut,
      0.7 * Math.max(0, 1 - age * 2.5),
      NO_TINT,
      glare(1, scene),
    );
    drawSparks(scene, burst, Math.min(1, age * 1.4), 10);
    drawShards(scene, burst, age, 6);
  }),
  /** On a strong enemy: the blow glances off, back the way that it came. */
  glance: kind(260, (scene, burst, age) => {
    const size = mix(1.9, 1.4, slowDown(age));
    drawSparks(scene, burst, age, 6);
    scene.brush.stamp(MARKS.shield, burst.x, burst.y, 0, size, size, 0xd5d9e6, 1 - progress(age, 0.5, 1));
  }),
  muzzle: kind(90, drawFlare),
  dust: kind(380, (scene, burst, age) => {
    drawDust(scene, burst, age, 6);
  }),
  ring: kind(340, (scene, burst, age) => {
    drawRing(scene, burst, age);
  }),
  shards: kind(600, (scene, burst, age) => {
    drawShards(scene, burst, age, 14);
  }),
  /** Its dome ends at the Slam's real reach. */
  slam: kind(460, (scene, burst, age) => {
    const { x, y, size, tint, seed } = burst;
    const scale = (size * mix(0.7, 1, slowDown(Math.min(1, age * 3)))) / LARGE;
    scene.brush.stamp(MARKS.dome, x, y, 0, scale, scale * 0.85, tint, 1 - age);
    scene.brush.stamp(MARKS.shock, x, y, 0, scale, scale * 0.14, NO_TINT, 1 - age);
    for (let jet = -5; jet <= 5; jet++) {
      const rise = Math.sin(Math.PI * Math.sqrt(progress(age, Math.abs(jet) * 0.025, 0.8)));
      const height = (105 - Math.abs(jet) * 11) * (0.7 + 0.5 * noise(seed, jet)) * rise;
      if (jet === 0 || height < 2) continue;
      scene.brush.stamp(MARKS.jet, x + (jet * size) / 6, y + 2, jet * 0.09, 1, height / LARGE, tint, 0.9);
      scene.brush.stamp(
        MARKS.jet,
        x + (jet * size) / 6,
        y + 2,
        jet * 0.09,
        0.5,
        (height * 0.7) / LARGE,
        NO_TINT,
        glare(1, scene),
      );
    }
    drawDust(scene, burst, age, 8);
  }),
  /** Something heavy comes down. */
  quake: kind(600, (scene, burst, age) => {
    drawRing(scene, burst, age, 0.12);
    drawDust(scene, burst, age, 14);
  }),
  death: kind(650, (scene, burst, age) => {
    drawFlare(scene, burst, 0.35 + age * 3);
    drawRing(scene, burst, Math.min(1, age * 1.6));
    drawShards(scene, burst, age, 16);
    drawSparks(scene, burst, age, 10);
  }),
  /** Two crossed cuts in a wheel of stars. */
  unison: kind(480, (scene, burst, age) => {
    const { x, y, size, tint } = burst;
    const length = (size * 1.5 * mix(0.5, 1, slowDown(age))) / UNIT;
    drawRing(scene, burst, age);
    for (let side = -1; side <= 1; side += 2)
      scene.brush.stamp(MARKS.glint, x, y, side * 0.7, length, 0.8 * (1 - age), tint, glare(1, scene));
    for (let star = 0; star < 8; star++) {
      const angle = (star / 8 + age * 0.12) * TURN;
      const twinkle = 0.36 * (1 - age);
      scene.brush.stamp(
        MARKS.glint,
        x + Math.cos(angle) * size * slowDown(age),
        y + Math.sin(angle) * size * slowDown(age),
        0,
        twinkle,
        twinkle,
        NO_TINT,
        1,
      );
    }
  }),
  /** A column of light with motes rising in it: an arrival, a revival, an anchor held. */
  rise: kind(560, (scene, { x, y, size, tint, seed }, age) => {
    const width = size * 1.6 * (1 - slowDown(age));
    scene.brush.stamp(MARKS.curtain, x - width / 2, y, 0, width / UNIT, 190 / UNIT, tint, glare(0.9, scene));
    scene.brush.stamp(MARKS.shock, x, y, 0, (size * (1 + age)) / LARGE, (size * (1 + age)) / LARGE / 4, tint, 1 - age);
    for (let mote = specks(8, scene); mote > 0; mote--) {
      const twinkle = 0.26 * (1 - age);
      scene.brush.stamp(
        MARKS.glint,
        x + (noise(seed, mote) - 0.5) * size * 2,
        y - (20 + 110 * noise(seed, mote + 50)) * (0.3 + slowDown(age)),
        0,
        twinkle,
        twinkle,
        tint,
        1,
      );
    }
  }),
} as const;
