import { LARGE, SHAPES, UNIT } from "../art/shapes.ts";
import { NO_TINT } from "../batch.ts";
import { mix, noise, progress, slowDown, TURN, turnedX, turnedY } from "../easing.ts";
import { flashAlpha, hasDecorations, particleCount, type RenderScene } from "../scene.ts";
import {
  drawArc,
  drawDust,
  drawFlare,
  drawGroundRing,
  drawRing,
  drawShards,
  drawSparks,
  type Burst,
} from "./particles.ts";

/** A burst is drawn as a function of its age, which runs from 0 to 1, so it looks the same at any frame rate. */
export interface BurstKind {
  readonly ms: number;
  /** A burst that is large, or on the ground, goes behind the figures. */
  readonly isUnderFigures: boolean;
  draw(scene: RenderScene, burst: Burst, age: number): void;
}

/** Any number of things turned by this, one after another, spread evenly round a circle. */
const GOLDEN_ANGLE = 2.4;

const over = (ms: number, draw: BurstKind["draw"]): BurstKind => ({ ms, draw, isUnderFigures: false });
const under = (ms: number, draw: BurstKind["draw"]): BurstKind => ({ ms, draw, isUnderFigures: true });

export const BURSTS = {
  hit: over(280, (scene, burst, age) => {
    drawFlare(scene, burst, age * 2.2);
    drawSparks(scene, burst, age, 9);
  }),
  /** A hit on a weak enemy, which knocks pieces off. */
  crack: over(420, (scene, burst, age) => {
    const cut = ((burst.size * 2.1) / UNIT) * (0.6 + 0.4 * slowDown(age));
    drawFlare(scene, burst, age * 3);
    scene.batch.draw(
      SHAPES.slash,
      burst.x,
      burst.y,
      noise(burst.seed, 0) - 0.5,
      cut,
      1.6 * Math.max(0, 1 - age * 2.5),
      NO_TINT,
      flashAlpha(1, scene),
    );
    drawSparks(scene, burst, Math.min(1, age * 1.4), 10);
    drawShards(scene, burst, age, 6);
  }),
  /** A hit on a strong enemy, which glances back the way that it came. */
  glance: over(260, (scene, burst, age) => {
    const size = (burst.size / 26) * mix(1.9, 1.35, slowDown(age));
    drawSparks(scene, burst, age, 6);
    scene.batch.draw(SHAPES.shield, burst.x, burst.y, 0, size, size, 0xd5d9e6, 1 - progress(age, 0.5, 1));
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
    if (hasDecorations(scene)) scene.batch.draw(SHAPES.dome, x, y, 0, dome, dome * 0.85, tint, 1 - age);
    drawArc(scene.batch, burst, size * spread, size * spread * 0.85, 0.5, 5 * (1 - age));
    drawGroundRing(scene, burst, spread, NO_TINT, 1 - age);
    for (let drop = particleCount(14, scene); drop > 0; drop--) {
      const dropX = x + (noise(seed, drop + 20) - 0.5) * 2 * size * mix(0.6, 1, age);
      const dropY = y - (50 + 90 * noise(seed, drop + 40)) * Math.sin(age * 2.3);
      scene.batch.draw(SHAPES.disc, dropX, dropY, 0, 0.12 * (1 - age), 0.15 * (1 - age), NO_TINT, 1);
    }
    for (let jet = -4; jet <= 4; jet++) {
      const rise = Math.sin(Math.PI * Math.sqrt(progress(age, (Math.abs(jet) - 1.5) * 0.04, 0.75)));
      const height = (1.3 - Math.abs(jet) * 0.17) * (0.8 + 0.4 * noise(seed, jet)) * rise;
      const jetX = x + (jet * size) / 5.2;
      if (jet === 0 || height < 0.02) continue;
      scene.batch.draw(SHAPES.jet, jetX, y, jet * 0.06, Math.sign(jet) * 1.3 * rise, height, tint, 0.95);
      scene.batch.draw(
        SHAPES.jet,
        jetX,
        y,
        jet * 0.06,
        Math.sign(jet) * 0.7 * rise,
        height * 0.75,
        NO_TINT,
        flashAlpha(1, scene),
      );
    }
  }),
  allySlam: under(360, (scene, burst, age) => {
    const spread = mix(0.7, 1, slowDown(Math.min(1, age * 3)));
    drawArc(scene.batch, burst, burst.size * spread, burst.size * spread * 0.5, 0.5, 5 * (1 - age));
    drawGroundRing(scene, burst, spread, burst.tint, 1 - age);
  }),
  /** Something heavy comes down. */
  quake: under(600, (scene, burst, age) => {
    drawGroundRing(scene, burst, mix(0.25, 1, slowDown(age)), burst.tint, 1 - age);
    drawDust(scene, burst, age, 14);
  }),
  /** Speed lines and a glint where a dodged attack would have hit. Its heading is the dash's, in radians. */
  dodge: over(300, ({ batch }, { x, y, size, tint, heading }, age) => {
    const glint = (size / 2 / UNIT) * (1 - age);
    for (let line = -1; line <= 1; line++) {
      const along = size * (0.9 - 0.4 * Math.abs(line)) * slowDown(age);
      const [tipX, tipY] = [x + turnedX(along, line * 20, heading), y + turnedY(along, line * 20, heading)];
      batch.draw(
        SHAPES.streak,
        tipX,
        tipY,
        heading,
        (size * 2) / UNIT,
        0.2 * (1 - age),
        line === 0 ? NO_TINT : tint,
        1,
      );
    }
    batch.draw(SHAPES.glint, x, y, age, glint, glint, NO_TINT, 1);
  }),
  death: over(650, (scene, burst, age) => {
    drawFlare(scene, burst, 0.55 + age * 2.4);
    drawRing(scene, burst, Math.min(1, age * 1.6));
    drawShards(scene, burst, age, 16);
    drawSparks(scene, burst, age, 10);
  }),
  /** Light breaks out of a dying boss, ray after ray. */
  rays: under(1000, (scene, { x, y, size, tint, seed }, age) => {
    for (let ray = particleCount(14, scene); ray > 0; ray--) {
      const grown = slowDown(progress(age, ray * 0.025, ray * 0.025 + 0.2));
      const length = (size * (0.6 + 0.4 * noise(seed, ray)) * grown) / LARGE;
      const alpha = flashAlpha(1 - progress(age, 0.55, 1), scene);
      scene.batch.draw(SHAPES.ray, x, y, ray * GOLDEN_ANGLE + age * 0.3, length, 1 + 3 * age, tint, alpha);
    }
  }),
  /** Two crossed cuts in a wheel of stars. */
  unison: over(480, (scene, burst, age) => {
    const { x, y, size, tint } = burst;
    const length = (size * 1.35 * mix(0.7, 1, slowDown(age))) / UNIT;
    drawRing(scene, burst, age);
    for (let side = -1; side <= 1; side += 2) {
      const width = 4 * (1 - age) ** 2;
      scene.batch.draw(SHAPES.slash, x, y, side * 0.75, length, width, tint, 1);
      scene.batch.draw(SHAPES.slash, x, y, side * 0.75, length * 0.8, width / 2, NO_TINT, flashAlpha(1, scene));
    }
    for (let star = 0; star < 8; star++) {
      const angle = (star / 8 + age * 0.12) * TURN;
      const twinkle = 0.55 * (1 - age);
      scene.batch.draw(
        SHAPES.glint,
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
  /** A column of light with motes rising in it, for a spawn, a revival or a held anchor. */
  rise: under(560, (scene, burst, age) => {
    const { x, y, size, tint, seed } = burst;
    const width = size * 1.6 * (1 - slowDown(age));
    scene.batch.draw(SHAPES.curtain, x - width / 2, y, 0, width / UNIT, 190 / UNIT, tint, flashAlpha(0.9, scene));
    drawGroundRing(scene, burst, 1 + age, tint, 1 - age);
    for (let mote = particleCount(8, scene); mote > 0; mote--) {
      const twinkle = 0.26 * (1 - age);
      scene.batch.draw(
        SHAPES.glint,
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
