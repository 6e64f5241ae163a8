import "../../all-content.ts";
import { describe, expect, test } from "vitest";
import { playHeroClip } from "../../../../client/render/fight/heroes/choose-clip.ts";
import { playEnemyClip } from "../../../../client/render/fight/rig/enemy-clips.ts";
import { blankPose, samplePose } from "../../../../client/render/fight/rig/pose.ts";
import { blankSkeleton, solveSkeleton } from "../../../../client/render/fight/rig/skeleton.ts";
import { enemyLook } from "../../../../client/render/looks.ts";
import { ENEMIES } from "../../../../content/catalog.ts";
import { HERO_CLIPS } from "../../../../content/heroes/wanderer/look/clips.ts";
import { HERO_ATTACKS, PHASES } from "../../../../shared/protocol/names.ts";
import { strengthIn } from "../../../../shared/rules/strength.ts";
import { enemyWith, HERO_SKINS, heroWith, sceneOf, viewWith } from "./renderer.ts";

function chosen(choose, player = {}) {
  let choice;
  choose({
    isMoving: false,
    walked: 0,
    beatsSinceCue: Infinity,
    ...player,
    play: (clip, time) => (choice = { clip, time }),
  });
  return choice;
}

function poseAt(clip, time) {
  const pose = blankPose();
  samplePose(clip, time, pose);
  return pose;
}

const LEVEL1_KINDS = ["melee", "ranged", "boss"];
const formOf = (kind, phase) => {
  const { forms } = enemyLook(kind);
  return forms[phase] ?? forms[strengthIn(ENEMIES.get(kind), phase)];
};
const clipsOf = (kind, phase) => formOf(kind, phase).clips;
const heroChoice = (changes, player = {}, hasWon = false) =>
  chosen((target) => playHeroClip(target, heroWith(changes), HERO_CLIPS, hasWon, sceneOf(viewWith())), player);
const enemyChoice = (changes, tick, phase = "past") =>
  chosen((target) =>
    playEnemyClip(target, enemyWith(changes), clipsOf(changes.kind ?? "melee", phase), sceneOf(viewWith({ tick }))),
  );
const ownerOf = (move) => ({ swing: "melee", bolt: "ranged" })[move] ?? "boss";
const forms = LEVEL1_KINDS.flatMap((kind) => PHASES.map((phase) => [kind, phase]));

describe("a hero's pose", () => {
  test.each([
    ["idle", {}],
    ["run", {}, { isMoving: true }],
    ["jump", { jumpTick: 290 }],
    ["land", { jumpTick: 264 }],
    ["run", { attack: "shoot", attackTick: 300 }, { isMoving: true }],
    ["dash", { dashTick: 295 }],
    ["hitstun", { stunTick: 298 }],
    ["readyLow", { chain: 1, attack: "strike1", attackTick: 272 }],
    ["readyHigh", { chain: 2, attack: "strike2", attackTick: 272 }],
    ["overheat", { ammo: 0 }],
    ["reload", {}, { beatsSinceCue: 0.1 }],
    ["down", { hp: 0 }],
    ["revive", { hp: 0, reviveTicks: 30 }],
    ["victory", {}, {}, true],
  ])("is %s when it should be", (name, changes, player = {}, hasWon = false) => {
    expect(heroChoice(changes, player, hasWon).clip).toBe(HERO_CLIPS[name]);
  });

  test.each(HERO_ATTACKS)("opens %s on the tick of its hit, with no blend to make it late", (attack) => {
    expect(heroChoice({ attack, attackTick: 300 })).toEqual({ clip: HERO_CLIPS[attack], time: 0 });
    expect(HERO_CLIPS[attack].blendBeats).toBe(0);
  });

  test("shows whichever came later of a dash and a strike", () => {
    expect(heroChoice({ attack: "strike1", attackTick: 296, dashTick: 298 }).clip).toBe(HERO_CLIPS.dash);
    expect(heroChoice({ attack: "strike1", attackTick: 298, dashTick: 296 }).clip).toBe(HERO_CLIPS.strike1);
  });

  test("lowers the anchor once the chain has lapsed", () => {
    expect(heroChoice({ chain: 1, attack: "strike1", attackTick: 200 }).clip).toBe(HERO_CLIPS.idle);
  });

  test("rises with the revival, and is upright as it ends", () => {
    expect(heroChoice({ hp: 0, reviveTicks: 60 }).time).toBe(0.5);
    expect(heroChoice({ hp: 0, reviveTicks: 120 }).time).toBe(1);
  });
});

describe("an enemy's pose", () => {
  const moves = LEVEL1_KINDS.flatMap((kind) => Object.keys(ENEMIES.get(kind).moves)).flatMap((move) =>
    PHASES.map((phase) => [move, phase]),
  );

  test.each(moves)(
    "winds %s up in the %s so that it falls on the beat, and follows through from there",
    (move, phase) => {
      const kind = ownerOf(move);
      const { windUp, followThrough } = clipsOf(kind, phase).moves[move];
      for (const ticks of [30, 60]) {
        const winding = { kind, act: move, actTick: 300, actEndTick: 300 + ticks };
        expect(enemyChoice(winding, 300 + ticks, phase)).toEqual({ clip: windUp, time: windUp.length });
      }
      expect(enemyChoice({ kind, lastMove: move, lastMoveTick: 330 }, 330, phase)).toEqual({
        clip: followThrough,
        time: 0,
      });
      expect(poseAt(followThrough, 0)).toEqual(poseAt(windUp, 1));
    },
  );

  test("keeps the cleaver drawn back until the last tenth of the wind-up", () => {
    const { windUp } = clipsOf("melee", "past").moves.swing;
    expect(poseAt(windUp, 0.9).weapon).toBeLessThan(-90);
    expect(poseAt(windUp, 1).weapon).toBeGreaterThan(0);
  });

  test("shows an attack land before the next wind-up that starts on the same tick", () => {
    const { windUp, followThrough } = clipsOf("melee", "past").moves.swing;
    const again = { act: "swing", actTick: 330, actEndTick: 360, lastMove: "swing", lastMoveTick: 330 };
    expect(enemyChoice(again, 337).clip).toBe(followThrough);
    expect(enemyChoice(again, 345).clip).toBe(windUp);
  });

  test.each([
    ["tell", { kind: "melee", act: "tell" }],
    ["breather", { kind: "melee", act: "breather" }],
    ["air", { kind: "ranged", state: "escape", z: 40 }],
    ["air", { kind: "boss", state: "retreat", z: 40 }],
    ...["dormant", "leap", "dash", "cast", "stagger"].map((state) => [state, { kind: "boss", state }]),
  ])("has its own clip for %s in both phases", (name, changes) => {
    for (const phase of PHASES) {
      const clip = clipsOf(changes.kind, phase)[name];
      expect(clip).toBeDefined();
      expect(enemyChoice(changes, 300, phase).clip).toBe(clip);
    }
  });
});

test.each([
  ["hero", HERO_CLIPS.idle],
  ...forms.map(([kind, phase]) => [`${phase} ${kind}`, clipsOf(kind, phase).idle]),
])("the idle %s is lowest on the beat", (_, idle) => {
  for (let beat = 7.05; beat < 7.99; beat += 0.05)
    expect(poseAt(idle, beat).hipY).toBeGreaterThan(poseAt(idle, 7).hipY);
  expect(poseAt(idle, -3)).toEqual(poseAt(idle, 7));
});

test.each([
  ["hero", HERO_SKINS.front, HERO_CLIPS.idle],
  ...forms
    .slice(0, 5)
    .map(([kind, phase]) => [`${phase} ${kind}`, formOf(kind, phase).skin, clipsOf(kind, phase).idle]),
])("the idle %s keeps both feet planted while it bobs", (_, { proportions }, idle) => {
  const bones = blankSkeleton();
  for (let beat = 0; beat < 1; beat += 0.1) {
    const pose = poseAt(idle, beat);
    solveSkeleton(pose, proportions, bones);
    expect(Math.abs(bones.nearFoot.y + proportions.ankle)).toBeLessThan(1.5);
    expect(Math.abs(bones.farFoot.x - pose.farFootX)).toBeLessThan(1.5);
  }
});
