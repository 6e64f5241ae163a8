import { expect, test } from "vitest";
import { SHAPES } from "../../../../client/render/fight/art/shapes.ts";
import { core, flame } from "../../../../client/render/fight/art/strength-art.ts";
import { shapesIn } from "../../../../client/render/fight/atlas/contents.ts";
import { blendKeyPoses } from "../../../../client/render/fight/rig/joint-pose.ts";
import { enemyLook } from "../../../../client/render/looks.ts";
import { ENEMIES } from "../../../../content/catalog.ts";
import { WARDEN_PARTS } from "../../../../content/enemies/warden/look/art.ts";
import { attacksOf } from "../../../../shared/content/enemy.ts";
import { spritesOf } from "./plane.ts";
import { atlasOf, isSound, renderedRun, sceneOf } from "./renderer.ts";
import { roomEnemyWith, roomRenderer, roomWith } from "./room.ts";

const LESSER_KINDS = [
  "hound",
  "flyer",
  "turret",
  "bell",
  "stalker",
  "herald",
  "slinger",
  "moth",
  "dial",
  "comber",
  "astronomer",
];
const EXPEDITION_KINDS = [...LESSER_KINDS, "warden", "orrery"];

const poseAt = (kind, changes, tick) =>
  blendKeyPoses(enemyLook(kind), roomEnemyWith(kind, changes), { ...sceneOf(roomWith({ tick })), beat: 0 });

const shown = (enemy, changes = {}) =>
  roomRenderer({ options: { quality: "low" } })(roomWith({ heroes: [], enemies: [enemy], ...changes }));

test.each(LESSER_KINDS)("a %s burns while it is strong, and shows its core while it is weak", (kind) => {
  const signs = (phase) =>
    [flame, core].map((shape) => spritesOf(shown(roomEnemyWith(kind), { phase }), shape).length > 0);
  expect(signs("past")).toEqual([true, false]);
  expect(signs("future")).toEqual([false, true]);
});

test.each(EXPEDITION_KINDS)("a %s winds up each of its attacks in a pose of its own", (kind) => {
  const acts = ["none", ...attacksOf(ENEMIES.get(kind))];
  const poses = acts.map((act) => poseAt(kind, { act, actTick: 300, actEndTick: 330 }, 325));
  const limbs = Object.keys(poses[0]).filter((channel) => !channel.startsWith("focus"));
  const gap = (a, b) => Math.max(...limbs.map((channel) => Math.abs(a[channel] - b[channel])));
  for (const a of poses) for (const b of poses) if (a !== b) expect(gap(a, b)).toBeGreaterThan(10);
});

test.each(EXPEDITION_KINDS)("each strike of a %s arrives on the beat, and is followed through from there", (kind) => {
  for (const [move, { struck }] of Object.entries(enemyLook(kind).poses)) {
    const at = (changes) => poseAt(kind, changes, 330);
    for (const pose of [at({ act: move, actTick: 300, actEndTick: 330 }), at({ lastMove: move, lastMoveTick: 330 })])
      for (const [channel, value] of Object.entries(struck)) expect(pose[channel]).toBeCloseTo(value);
  }
});

test("the Warden has two more arms in each stage, and sleeps in chains", () => {
  const arms = (stage) => spritesOf(shown(roomEnemyWith("warden"), { visit: { stage } }), WARDEN_PARTS.forearm).length;
  const isChained = (state) => spritesOf(shown(roomEnemyWith("warden", { state })), SHAPES.link).length > 0;
  expect([1, 2, 3].map(arms)).toEqual([2, 4, 6]);
  expect(["dormant", "fight"].map(isChained)).toEqual([true, false]);
});

test("a flyer's shadow is on the ground, and its body at its height", () => {
  const frame = shown(roomEnemyWith("flyer", { z: 140 }));
  expect(spritesOf(frame, SHAPES.disc)).toMatchObject([{ x: 1000, y: 500 }]);
  const body = frame.sprites.filter(({ shape }) => shapesIn(enemyLook("flyer")).includes(shape));
  expect(Math.max(...body.map(({ y }) => y))).toBeLessThan(360);
});

test.each(EXPEDITION_KINDS)("a %s that dies leaves its pieces for a while, and then nothing", (kind) => {
  const draw = roomRenderer();
  const at = (tick, events = []) => draw(roomWith({ tick, heroes: [] }), { events }).sprites;
  draw(roomWith({ heroes: [], enemies: [roomEnemyWith(kind)] }));
  at(301, [{ type: "death", t: 5000, id: 9 }]);
  expect(at(330).some(({ shape }) => shapesIn(enemyLook(kind)).includes(shape))).toBe(true);
  expect(at(540)).toEqual([]);
});

test.each([
  ["a mixed room", 7, ["flyer"]],
  ["an elite's room", 10, ["stalker", "herald"]],
  ["the Warden's hall", 12, ["warden"]],
  ["a gallery", 20, ["dial"]],
  ["the Orrery's dome", 25, ["orrery"]],
])("every sprite in %s is in the atlas, and has a place and an opacity", (_, firstStep, kinds) => {
  const tuning = { expedition: { firstStep }, hero: { hp: 90_000 }, enemies: { warden: { hp: 6000 } } };

  let [met, atlas] = [0];
  for (const { sprites, frame } of renderedRun({ mode: "expedition", bot: "skilled", party: 2, tuning }, {}, 11)) {
    atlas ??= atlasOf(frame);
    expect(sprites.filter((sprite) => !isSound(sprite, atlas))).toEqual([]);
    if (frame.view.enemies.some(({ kind }) => kinds.includes(kind)) && ++met > 150) break;
  }
  expect(met).toBeGreaterThan(20);
});
