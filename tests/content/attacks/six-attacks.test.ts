import { describe, expect, test } from "vitest";
import { IDLE_INPUT } from "../../../shared/protocol/input.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import { flownAt } from "../../../shared/space/shot-contact.ts";
import { MAX_LAG_TICKS } from "../../../shared/time/ticks.ts";
import {
  WARDEN_MOVES,
  demonstrate,
  effigy,
  fromHome,
  hitsOn,
  HOME,
  lesser,
  pressOn,
  put,
  range,
  wallAt,
} from "../../server/sim/rooms.ts";
import { beatToTick } from "../../standard-tempo.ts";

const MAKER = fromHome(300);
const RAIN = { count: 12 };
/** A person's, in ticks. */
const REACTION = 15;

const ticksToLand = ({ hitboxes }, tick) => (hitboxes[0]?.landTick ?? Infinity) - tick;
const isWarned = ({ hitboxes, volleys, seekers }, tick) =>
  [...hitboxes, ...volleys, ...seekers].some((attack) => tick >= (attack.startTick ?? attack.launchTick) + REACTION);

/** Each gives a hero's input for a tick, from what it can see of the world. */
const ANSWERS = {
  standing: () => ({}),
  weaving: (world, hero, tick) => ({ moveY: Number(isWarned(world, tick) && hero.y < HOME.y + 75) }),
  sidestep: (world, hero, tick) => ({ moveY: Number(isWarned(world, tick) && hero.y < HOME.y + 45) }),
  position: (world, hero, tick) => ({ moveY: Number(isWarned(world, tick) && hero.y < HOME.y + 150) }),
  "dash on cue": (world, _, tick) => (ticksToLand(world, tick) === 0 ? pressOn("dash", tick) : {}),
  "dash and run": ({ seekers: [seeker] }, hero, tick) => ({
    moveX: seeker && distanceBetween(seeker, hero) < 2000 && tick > seeker.launchTick + 30 ? -0.6 : 0,
    moveY: seeker && tick > seeker.launchTick + 30 ? 0.8 : 0,
    ...(seeker && distanceBetween(seeker, hero) < 80 && pressOn("dash", tick)),
  }),
  jump: (world, hero, tick) => ({
    jump:
      ticksToLand(world, tick) === 8 ||
      world.volleys.some((volley) => Math.abs(flownAt(volley, tick + 16) - distanceBetween(volley, hero)) < 10) ||
      world.seekers.some((seeker) => distanceBetween(seeker, hero) < 100),
  }),
};

const OWN = {
  rain: "weaving",
  volley: "sidestep",
  seeker: "dash and run",
  lunge: "dash on cue",
  ring: "jump",
  beam: "position",
};

/** Plays one attack at a hero whose timeline trails by `lag`, and returns the hits that it took. */
function meet(move, answer, { lag = 0, ...setup } = {}) {
  const fight = range({ terrain: { left: 0, right: 2000, top: 0, bottom: 3000, cover: setup.cover ?? [] }, ...setup });
  const { world, hero } = fight;
  demonstrate(fight, { move, ...(move === "rain" && RAIN) }, MAKER);
  for (let count = 0; count < beatToTick(14); count++) {
    fight.advance();
    const tick = world.tick - lag;
    fight.apply(hero.id, tick, { ...IDLE_INPUT, ...answer(world, hero, tick) });
  }
  return hitsOn(fight);
}

describe.each(WARDEN_MOVES)("%s", (move) => {
  test("it hits a hero who stands still, at the same moment however far its timeline trails", () => {
    const hits = meet(move, ANSWERS.standing);

    expect(hits[0].move).toBe(move);
    expect(meet(move, ANSWERS.standing, { lag: MAX_LAG_TICKS - 1 })).toEqual(hits);
  });

  test(`its answer is ${OWN[move]}, on a trailing timeline too`, () => {
    for (const lag of [0, 15]) expect(meet(move, ANSWERS[OWN[move]], { lag })).toEqual([]);
  });

  test(`the Warden's ${move === "lunge" ? "interrupts" : "does not interrupt"}`, () => {
    expect(meet(move, ANSWERS.standing)[0].interrupts).toBe(move === "lunge");
  });

  test(move === "ring" ? "it passes under cover" : "cover stops it", () => {
    expect(meet(move, ANSWERS.standing, { cover: [wallAt(60, 600)] })).toHaveLength(Number(move === "ring"));
  });
});

test("no answer is universal", () => {
  const evaded = (answer) => WARDEN_MOVES.filter((move) => meet(move, ANSWERS[answer]).length === 0);

  expect(evaded("jump")).toEqual(["ring"]);
  expect(evaded("sidestep")).toEqual(["rain", "volley"]);
  expect(evaded("dash on cue")).toEqual(["lunge", "beam"]);
  expect(evaded("position")).toEqual(expect.not.arrayContaining(["seeker", "ring", "lunge"]));
});

test("neither running on nor turning back gets clear of a Lunge", () => {
  expect(meet("lunge", () => ({ moveY: 1 }))).toHaveLength(1);
  expect(meet("lunge", (world, _, tick) => ({ moveY: isWarned(world, tick) ? -1 : 1 }))).toHaveLength(1);
});

test("a Volley is aimed at launch, and not as its wind-up starts", () => {
  const duringWindUp = ({ volleys, enemies }, hero) => ({
    moveY: Number(enemies[0].act === "volley" && volleys.length === 0 && hero.y < HOME.y + 70),
  });

  expect(meet("volley", duringWindUp)).not.toEqual([]);
});

test("Rain is slower than a hero, and a Beam is wide, with the slowest wind-up", () => {
  const { attacks, hero } = range().rules;

  expect(attacks.rain.speed).toBeLessThan(hero.speed);
  expect(attacks.beam.halfWidth).toBeGreaterThan(3 * hero.radius);
  expect(attacks.beam.windUpBeats).toBeGreaterThan(Math.max(attacks.lunge.windUpBeats, attacks.swipe.windUpBeats));
});

test("a Ring fills the arena: it reaches the furthest corner", () => {
  const fight = range();
  put(fight.hero, { x: 0, y: 0 });
  demonstrate(fight, { move: "ring" }, MAKER);

  expect(fight.nextHitOn(fight.hero).move).toBe("ring");
});

test("a Seeker homes all the way: dashed through, it turns and comes again", () => {
  const fight = range();
  demonstrate(fight, { move: "seeker" }, MAKER);
  fight.runUntil(() => fight.world.seekers.some((seeker) => distanceBetween(seeker, fight.hero) < 70));
  const [seeker] = fight.world.seekers;
  fight.step({ moveX: -seeker.dirX, moveY: -seeker.dirY, ...pressOn("dash", fight.world.tick + 1) });

  expect(fight.nextHitOn(fight.hero).t).toBeGreaterThan(fight.eventsOf("dodge", { move: "seeker" })[0].t);
});

test("a Seeker that has not left dies with its maker, and any goes when its hero leaves", () => {
  const fight = range({ party: 2 });
  const maker = demonstrate(fight, { move: "seeker" }, MAKER);
  fight.next("attack");
  fight.command({ type: "leave", heroId: 2 });
  expect(fight.world.seekers).toMatchObject([{ target: 1 }]);

  fight.kill(maker);
  expect(fight.world.seekers).toEqual([]);
});

test("a Lunge that was aimed at nobody moves nobody", () => {
  const fight = range();
  const maker = demonstrate(fight, { move: "lunge" }, MAKER);
  fight.step();
  fight.command({ type: "leave", heroId: 1 });
  fight.runBeats(6);

  expect(maker).toMatchObject(MAKER);
});

test("cover stops a hero's body, its dash and its shots, and an enemy behind it holds its fire", () => {
  const wall = wallAt(60);
  const fight = range({ cover: [wall] });
  const target = effigy(fight, "hound", fromHome(220));
  lesser(fight, "turret", fromHome(400));
  fight.held = { moveX: 1, aimX: 1, firing: true };
  fight.press("dash");
  fight.runBeats(12);

  expect(fight.hero.x).toBe(wall.left - fight.rules.hero.radius);
  expect([hitsOn(fight, target), fight.eventsOf("attack")]).toEqual([[], []]);
});
