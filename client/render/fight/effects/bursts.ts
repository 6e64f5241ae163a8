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
  /** Whatever is large, or on the ground, goes behind the figures. */
  readonly isUnderFigures: boolean;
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

function drawRing({ brush }: Scene, { x, y, size, tint }: Burst, age: number): void {
  const scale = (2 * size * mix(0.3, 1, slowDown(age))) / LARGE;
  brush.stamp(MARKS.hoop, x, y, 0, scale, scale, tint, 1 - age * age);
}

function drawGroundRing({ brush }: Scene, { x, y, size }: Burst, spread: number, tint: number, alpha: number): void {
  const scale = (size * spread) / LARGE;
  brush.stamp(MARKS.shock, x, y, 0, scale, Math.min(scale / 4, 0.22), tint, alpha);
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
    const swell = Math.sin(Math.PI * Math.sqrt(age));
    const size = (0.4 + burst.size / 130) * (0.5 + 0.6 * noise(burst.seed, index + 50)) * swell;
    const x = burst.x + side * burst.size * mix(0.1 + 0.3 * far, 0.3 + 0.7 * far, slowDown(age));
    scene.brush.stamp(MARKS.puff, x, burst.y - 3 - 14 * age * (1 - far), index, size, size, DUST, 0.5);
  }
}

const over = (ms: number, draw: BurstKind["draw"]): BurstKind => ({ ms, draw, isUnderFigures: false });
const under = (ms: number, draw: BurstKind["draw"]): BurstKind => ({ ms, draw, isUnderFigures: true });

export const BURSTS = {
  hit: over(280, (scene, burst, age) => {
    drawFlare(scene, burst, age * 2.2);
    drawSparks(scene, burst, age, 9);
  }),
  /** On a weak enemy: pieces come off. */
  crack: over(420, (scene, burst, age) => {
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
  glance: over(260, (scene, burst, age) => {
    const size = (burst.size / 26) * mix(1.9, 1.35, slowDown(age));
    drawSparks(scene, burst, age, 6);
    scene.brush.stamp(MARKS.shield, burst.x, burst.y, 0, size, size, 0xd5d9e6, 1 - progress(age, 0.5, 1));
  }),
  muzzle: over(90, drawFlare),
  dust: under(380, (scene, burst, age) => {
    drawDust(scene, burst, age, 6);
  }),
  ring: over(340, (scene, burst, age) => {
    drawRing(scene, burst, age);
  }),
  shards: over(600, (scene, burst, age) => {
    drawShards(scene, burst, age, 14);
  }),
  /** Water leaps from the quay. The dome ends at the Slam's real reach. */
  slam: under(420, (scene, burst, age) => {
    const { x, y, size, tint, seed } = burst;
    const spread = mix(0.7, 1, slowDown(Math.min(1, age * 3)));
    const dome = (size * spread) / LARGE;
    scene.brush.stamp(MARKS.dome, x, y, 0, dome, dome * 0.85, tint, 1 - age);
    drawGroundRing(scene, burst, spread, NO_TINT, 1 - age);
    for (let jet = -4; jet <= 4; jet++) {
      const rise = Math.sin(Math.PI * Math.sqrt(progress(age, (Math.abs(jet) - 1.5) * 0.04, 0.75)));
      const height = (1.3 - Math.abs(jet) * 0.17) * (0.8 + 0.4 * noise(seed, jet)) * rise;
      const jetX = x + (jet * size) / 5.2;
      if (jet === 0 || height < 0.02) continue;
      scene.brush.stamp(MARKS.jet, jetX, y, jet * 0.06, Math.sign(jet) * 1.3, height, tint, 0.95);
      scene.brush.stamp(MARKS.jet, jetX, y, jet * 0.06, Math.sign(jet) * 0.7, height * 0.75, NO_TINT, glare(1, scene));
    }
  }),
  allySlam: under(360, (scene, burst, age) => {
    const spread = mix(0.7, 1, slowDown(Math.min(1, age * 3)));
    const dome = (burst.size * spread) / LARGE;
    scene.brush.stamp(MARKS.dome, burst.x, burst.y, 0, dome, dome * 0.5, burst.tint, 0.7 * (1 - age));
    drawGroundRing(scene, burst, spread, burst.tint, 1 - age);
  }),
  /** Something heavy comes down. */
  quake: under(600, (scene, burst, age) => {
    drawGroundRing(scene, burst, mix(0.25, 1, slowDown(age)), burst.tint, 1 - age);
    drawDust(scene, burst, age, 14);
  }),
  /** Lines of speed and a glint, where the blow should have struck. */
  dodge: over(300, ({ brush }, { x, y, size, tint, heading }, age) => {
    const glint = (size / 2 / UNIT) * (1 - age);
    for (let line = -1; line <= 1; line++) {
      const tipX = x + heading * size * (0.9 - 0.4 * Math.abs(line)) * slowDown(age);
      const length = (heading * size * 2) / UNIT;
      brush.stamp(MARKS.streak, tipX, y + line * 20, 0, length, 0.2 * (1 - age), line === 0 ? NO_TINT : tint, 1);
    }
    brush.stamp(MARKS.glint, x, y, age, glint, glint, NO_TINT, 1);
  }),
  death: over(650, (scene, burst, age) => {
    drawFlare(scene, burst, 0.55 + age * 2.4);
    drawRing(scene, burst, Math.min(1, age * 1.6));
    drawShards(scene, burst, age, 16);
    drawSparks(scene, burst, age, 10);
  }),
  /** Two crossed cuts in a wheel of stars. */
  unison: under(480, (scene, burst, age) => {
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
  rise: under(560, (scene, burst, age) => {
    const { x, y, size, tint, seed } = burst;
    const width = size * 1.6 * (1 - slowDown(age));
    scene.brush.stamp(MARKS.curtain, x - width / 2, y, 0, width / UNIT, 190 / UNIT, tint, glare(0.9, scene));
    drawGroundRing(scene, burst, 1 + age, tint, 1 - age);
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
