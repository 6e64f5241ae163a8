import fc from "fast-check";
import { expect, test } from "vitest";
import { ABILITIES } from "../../../content/catalog.ts";
import { RULE_BOOK } from "../../../content/rules.ts";
import { ATTRIBUTES } from "../../../shared/protocol/growth.ts";
import { Random } from "../../../shared/random.ts";
import { chaser, emptyRound, survivalRun } from "./plane.ts";
import { driveAtRandom, extremes, hasNonFinite } from "./random-play.ts";

const SEED = 1313;
const EARLY = { fromRound: 1 };
/** Short, crowded rounds with every sort of chaser, and heroes who last. */
const BRISK = {
  survival: {
    rounds: 3,
    firstRoundBars: 4,
    lastRoundBars: 4,
    chasersPerBar: 12,
    roundGold: 200,
    width: 900,
    depth: 700,
  },
  tuning: {
    hero: { hp: 1500 },
    anchor: { everyBeats: 6 },
    growth: { longestStepBars: 1 },
    enemies: { chaser: { black: EARLY, red: EARLY, green: EARLY, rending: EARLY, warded: EARLY, sowing: EARLY } },
  },
};
/** More events than this in one tick can only be a chain that feeds itself. */
const MOST_EVENTS = 2000;

const within = (value, low, high) => value >= low - 1e-6 && value <= high + 1e-6;

function faultIn({ tick, terrain, heroes, enemies, hitboxes, volleys, pickups }, events) {
  const isSound = ({ x, y, hp, maxHp }) =>
    within(x, 0, terrain.right) && within(y, 0, terrain.bottom) && within(hp, 0, maxHp);
  const isSoundHero = (hero) =>
    isSound(hero) && within(hero.ammo, 0, hero.magazine) && hero.shield >= 0 && Number.isInteger(hero.gold);
  return (
    heroes.find((hero) => !isSoundHero(hero)) ??
    enemies.find((enemy) => !isSound(enemy) || enemy.hp === 0) ??
    [...events, ...(tick % 15 === 0 ? [...heroes, ...enemies, ...hitboxes, ...volleys, ...pickups] : [])].find(
      hasNonFinite,
    )
  );
}

/** Random input and random shopping, checked on every tick. */
function play({ abilities, ...setup }, ticks, hear = () => undefined) {
  const fight = survivalRun(setup);
  const random = new Random(setup.seed, "shopping");
  const pick = (list) => list[Math.floor(random.next() * list.length)];
  for (const hero of fight.world.heroes) fight.setBuild({ abilities }, hero);
  return driveAtRandom(fight, setup.seed, ticks, (world) => {
    const { id, build } = pick(world.heroes);
    if (world.upgradeStep && random.chance(0.2)) {
      const [attribute, ability] = [pick(ATTRIBUTES), pick(build.offers)?.ability ?? pick(ABILITIES.ids)];
      const fields = { attribute, ability, level: build.levels[attribute], rerolls: build.rerolls, locked: true };
      fight.command({
        type: "choose",
        heroId: id,
        choice: { type: pick(["upgrade", "buy", "reroll", "lock"]), ...fields },
      });
    }
    const events = fight.events.splice(0);
    const fault = faultIn(world, events);
    if (fault) throw new Error(`At tick ${world.tick}: ${JSON.stringify(fault)}`);
    hear(events);
  });
}

const builds = fc.record({
  seed: fc.nat(),
  party: fc.integer({ min: 1, max: 4 }),
  abilities: fc.oneof(
    fc.shuffledSubarray([...ABILITIES.ids]),
    fc.shuffledSubarray([...ABILITIES.ids], { minLength: 44 }),
  ),
});

test("random sets of abilities under random input give no NaN and no endless trigger, and keep within bounds", () => {
  const fired = new Set();
  const hear = (events) => {
    if (events.length > MOST_EVENTS) throw new Error(`${events.length} events in one tick`);
    for (const event of events) if (event.type === "ability") fired.add(event.ability);
  };
  fc.assert(
    fc.property(builds, (build) => void play({ ...BRISK, ...build }, 2000, hear)),
    { seed: SEED, numRuns: 20 },
  );

  expect(fired.size).toBeGreaterThanOrEqual(40);
});

test("the same seed, build and inputs give the same hash, and another seed gives another", () => {
  fc.assert(
    fc.property(builds, (build) => {
      const hashOf = (seed) => play({ ...BRISK, ...build, seed }, 900).hash();
      const hash = hashOf(build.seed);
      expect(hashOf(build.seed)).toBe(hash);
      expect(hashOf(build.seed + 1)).not.toBe(hash);
    }),
    { seed: SEED, numRuns: 4 },
  );
});

test("extreme but legal tunings neither hang nor give NaN", () => {
  for (let seed = 0; seed < 24; seed++) {
    const usual = { ...BRISK.tuning, survival: BRISK.survival };
    const { survival, ...tuning } = extremes(RULE_BOOK, usual, new Random(seed, "extremes"), [0.1, 0.3, 1][seed % 3]);
    // The largest hordes are only slow, and the benchmark measures those.
    const fewer = { ...survival, mostAlive: 15 };
    const fight = play({ seed, party: 2, abilities: [...ABILITIES.ids], survival: fewer, tuning }, 800);

    expect(fight.world.outcome !== undefined || fight.world.tick === 800).toBe(true);
  }
});

test.each([
  ["that cannot move, on top of its hero", { enemies: { chaser: { black: { speed: 0 } } } }],
  ["whose lunge takes no time", { beat: { goodMs: 0 } }],
])("a chaser %s stays at a real place", (_, tuning) => {
  const fight = emptyRound({ tuning });
  fight.protect();
  const enemy = chaser(fight, 0, { variant: "black", lead: 1 });
  const places = [];
  fight.eachTick = () => places.push(enemy.x, enemy.segment.toX, enemy.segment.endTick - enemy.segment.startTick);
  fight.runBeats(6);

  expect(places.filter((value) => !(value > 0))).toEqual([]);
});
