import { expect, test } from "vitest";
import { Camera } from "../../../client/render/camera.ts";
import { fitViewport } from "../../../client/render/viewport.ts";
import { BotRun } from "../../../server/balance/bot-run.ts";
import { parseBotSpec } from "../../../server/bots/spec.ts";
import { TempoMap } from "../../../shared/time/tempo-map.ts";
import { TICK_MS } from "../../../shared/time/ticks.ts";
import { frameWith, rules } from "./frames.ts";

/** Where the camera is on each tick of a whole run. */
function recordCamera() {
  const run = new BotRun({ mode: "level1", rules, seed: 1, bot: parseBotSpec("expert"), party: 1, latencyMs: 0 });
  const { view, tempo } = run.simulation;
  const camera = new Camera();
  const shots = [];
  for (; !view.outcome; run.step()) {
    camera.update({ runKey: "run", rules, tempo, view, heroId: 1 }, undefined, TICK_MS);
    shots.push({ x: camera.x, y: camera.y, tick: view.tick, heroX: view.heroes[0].x, goal: view.goal.id });
  }
  return shots;
}

const isCountIn = (tick) => new TempoMap().isCountIn(tick);
const positions = recordCamera();
const stepsOf = (xs) => xs.slice(1).map((x, index) => x - xs[index]);

/** The camera's x on each of the next `frames`, while nothing else moves. */
function hold(camera, frame, { follow, frames = 180, frameMs = TICK_MS } = {}) {
  return Array.from({ length: frames }, () => {
    camera.update(frame, follow, frameMs);
    return camera.x;
  });
}

const watched = (xs) => ({ ...frameWith(xs), heroId: undefined });

test("the view is 1152 × 648 at zoom 1.25, so the camera sees 460 px to each side", () => {
  const { width, height } = fitViewport(1920, 1080, rules.camera);

  expect([width, height, rules.camera.zoom]).toEqual([1152, 648, 1.25]);
  expect(Math.floor(width / 2 / rules.camera.zoom)).toBe(460);
});

test("the camera starts at (2047, 395)", () => {
  expect(positions[0]).toMatchObject({ x: 2047, y: 395 });
});

test("the camera pans to the hero during the count-in", () => {
  const steps = stepsOf(positions.filter(({ tick }) => isCountIn(tick)).map(({ x }) => x));

  expect(Math.max(...steps)).toBeLessThanOrEqual(0);
  expect(Math.min(...steps)).toBeGreaterThan(-20);
  expect(positions.findLast(({ tick }) => isCountIn(tick)).x).toBeCloseTo(1180, 0);
});

test("the camera follows its hero exactly, through dashes and knockback", () => {
  const gaps = positions.filter(({ tick }) => !isCountIn(tick)).map(({ x, heroX }) => Math.abs(x - heroX));

  expect(Math.max(...gaps)).toBeLessThan(0.001);
});

test("the camera never cuts or zooms for the boss", () => {
  const fight = positions.slice(positions.findIndex(({ goal }) => goal === "gate"));

  expect(fight.at(-1).goal).toBe("boss");
  expect(Math.max(...stepsOf(fight.map(({ x }) => x)).map(Math.abs))).toBeLessThan(20);
  expect(new Set(fight.map(({ y }) => y))).toEqual(new Set([395]));
});

test("a hero drawn through the gate is caught up with, not cut to", () => {
  const camera = new Camera();
  hold(camera, frameWith([2000]));
  const xs = hold(camera, frameWith([3040]));

  expect(Math.max(...stepsOf([2000, ...xs]))).toBeLessThan(110);
  expect(xs.at(-1)).toBeCloseTo(3040);
});

test("someone who joins a run under way starts on their hero", () => {
  expect(hold(new Camera(), frameWith([3500]), { frames: 1 })).toEqual([3500]);
});

test("a spectator sees the middle of the party, or its leader when it is too spread out", () => {
  expect(hold(new Camera(), watched([1800, 2200])).at(-1)).toBeCloseTo(2000);
  expect(2800 - hold(new Camera(), watched([1200, 2800])).at(-1)).toBeLessThan(400);
});

test("a spectator's camera glides to the hero whom they choose, as fast at any frame rate", () => {
  const glide = (frames, frameMs) => {
    const camera = new Camera();
    hold(camera, watched([1500, 2500]), { follow: 1 });
    return hold(camera, watched([1500, 2500]), { follow: 2, frames, frameMs });
  };

  expect(glide(1, TICK_MS)[0]).toBeLessThan(1600);
  expect(glide(240, TICK_MS).at(-1)).toBeCloseTo(2500);
  expect(glide(72, 1000 / 144).at(-1)).toBeCloseTo(glide(15, 1000 / 30).at(-1));
});

test("the camera stays where it is when the last hero leaves", () => {
  const camera = new Camera();
  hold(camera, watched([2600]));

  expect(hold(camera, watched([])).at(-1)).toBe(2600);
});

test("a level's own ground and camera place the view", () => {
  const level = {
    id: "mine",
    view: "side",
    terrain: { left: 8000, right: 9000, top: 100, bottom: 100 },
    entrance: { x: 8100 },
    stages: [],
  };
  const startOf = (changes) => {
    const camera = new Camera();
    camera.update({ ...frameWith([8100], { tick: 0 }), level: { ...level, ...changes } }, undefined, TICK_MS);
    return [camera.x, camera.y];
  };
  expect([startOf({}), startOf({ camera: { x: 8800, y: -80 } })]).toEqual([
    [8500, -65],
    [8800, -80],
  ]);
});
