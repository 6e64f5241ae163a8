import { expect, test } from "vitest";
import { ABILITIES } from "../../../content/catalog.ts";
import { STEPS } from "../../../content/modes/expedition/route.ts";
import { RULE_BOOK } from "../../../content/rules.ts";
import { Random } from "../../../shared/random.ts";
import { clearanceAt, isInside } from "../../../shared/space/terrain.ts";
import { driveAtRandom, extremes, hasNonFinite } from "./random-play.ts";
import { expeditionRun, put, stateOf, tacticsOf, wound } from "./rooms.ts";

/** Heroes who last, and short waits. */
const BRISK = {
  hero: { hp: 5000 },
  anchor: { everyBeats: 6 },
  growth: { longestStepBars: 1 },
  expedition: { voteBeats: 2, shard: { ms: 1000 } },
};

/** From then on, the first hero falls at a touch. */
const FRAIL_TICK = 1800;

const within = (value, low, high) => value >= low - 1e-6 && value <= high + 1e-6;

function faultIn({ world, rules }, events) {
  const { tick, terrain, heroes, enemies, hitboxes, volleys, seekers, pickups, warnings } = world;
  const isSound = (body) => isInside(body, terrain) && within(body.hp, 0, body.maxHp);
  const isInCover = (body, radius) => clearanceAt(body, terrain) < Math.min(radius, 18) - 1;
  const things =
    tick % 15 === 0 ? [...heroes, ...enemies, ...hitboxes, ...volleys, ...seekers, ...pickups, ...warnings] : [];
  return (
    heroes.find((hero) => !isSound(hero) || isInCover(hero, rules.hero.radius) || !Number.isInteger(hero.gold)) ??
    enemies.find(
      (enemy) =>
        !isSound(enemy) ||
        (tacticsOf(enemy.kind)?.gait !== "fly" && isInCover(enemy, rules.enemies[enemy.kind].radius)),
    ) ??
    [...events, ...things].find(hasNonFinite)
  );
}

/** Random input by a party with every ability, helped along now and then, and checked on every tick. */
function play(seed, ticks, { expedition, ...tuning } = BRISK, hear = () => undefined) {
  const fight = expeditionRun({ seed, step: seed % STEPS.length, party: 1 + (seed % 4), expedition, tuning });
  for (const hero of fight.world.heroes)
    fight.setBuild({ abilities: [...ABILITIES.ids], levels: { ...hero.build.levels, regeneration: 2 } }, hero);
  return driveAtRandom(fight, seed, ticks, ({ tick, room, enemies, terrain }) => {
    const { hero } = fight;
    if (stateOf(fight) === "open" && room.doors.length > 0) put(hero, room.doors[seed % room.doors.length]);
    if (stateOf(fight) === "survey") put(hero, { x: 600, y: terrain.top });
    if (tick > FRAIL_TICK && hero.hp > 0) Object.assign(hero, { hp: 1, shield: 0 });
    if (tick % 120 === 0)
      for (const enemy of enemies)
        if (tick >= enemy.invulnerableTick) wound(fight, enemy, enemy.maxHp / (room.kind === "boss" ? 12 : 3));
    const events = fight.events.splice(0);
    const fault = faultIn(fight, events);
    if (fault) throw new Error(`Seed ${seed}, tick ${tick}: ${JSON.stringify(fault)}`);
    events.forEach(hear);
  });
}

test("random play from every step gives no NaN and keeps bodies in bounds and out of cover, and every ability fires", () => {
  const heard = new Set();
  for (let seed = 0; seed < STEPS.length; seed++)
    play(seed, 2400, BRISK, (event) => heard.add(event.ability ?? event.type));

  expect([...ABILITIES.ids, "room", "shard", "stage", "end"].filter((name) => !heard.has(name))).toEqual([]);
});

test("the same seed and inputs give the same hash, and another seed gives another", () => {
  for (const seed of [4, 10, 12]) {
    const hash = play(seed, 900).hash();

    expect(play(seed, 900).hash()).toBe(hash);
    expect(play(seed + 4 * STEPS.length, 900).hash()).not.toBe(hash);
  }
});

test("extreme but legal tunings neither hang nor give NaN", () => {
  for (let seed = 0; seed < STEPS.length; seed++) {
    const tuning = extremes(RULE_BOOK, BRISK, new Random(seed, "extremes"), [0.1, 0.3, 1][seed % 3]);
    const { world } = play(seed, 700, tuning);

    expect(world.outcome !== undefined || world.tick === 700).toBe(true);
  }
});
