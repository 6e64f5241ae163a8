import { expect, test } from "vitest";
import { layoutOf, STEPS } from "../../../../content/modes/expedition/route.ts";
import { clearanceAt, isInside } from "../../../../shared/space/terrain.ts";
import { msToTicks } from "../../../../shared/time/ticks.ts";
import { beatsOf, gapsOf } from "../../../server/sim/fight.ts";
import { choose } from "../../../server/sim/plane.ts";
import {
  ELITE_KINDS,
  clearRoom,
  expeditionRun,
  hitsOn,
  PACK_STEP,
  put,
  runIn,
  runToState,
  slaughter,
  startFight,
  stateOf,
  stepOf,
} from "../../../server/sim/rooms.ts";
import { BEAT_MS, beatToTick } from "../../../standard-tempo.ts";

const LASTING = { shard: { ms: 60_000 } };
const spawnsIn = (fight) => fight.eventsOf("spawn").filter(({ kind }) => kind !== "hero");
const sum = (values) => values.reduce((total, value) => total + value, 0);

test("turrets stand in the room from the start, and nothing stirs until a hero leaves the entrance", () => {
  const fight = runIn("fog-signal");
  fight.runBeats(32);

  expect(fight.world.enemies.map(({ kind, state }) => `${kind} ${state}`)).toEqual(["turret dormant", "bell dormant"]);
  expect([fight.world.warnings, fight.world.hitboxes, fight.eventsOf("attack")]).toEqual([[], [], []]);

  startFight(fight).next("spawn");
  expect(fight.world.enemies.slice(0, 2).map(({ state }) => state)).toEqual(["hold", "hold"]);
});

test("hurting a turret starts the fight too", () => {
  const fight = runIn("fog-signal");
  fight.kill(fight.world.enemies[0]);
  fight.runBeats(1);

  expect(stateOf(fight)).toBe("fight");
});

test("enemies come batch by batch, on the beat, each at a marked place once the batch before is dead", () => {
  const fight = startFight(expeditionRun({ step: PACK_STEP }));
  for (const batch of layoutOf(fight.world.room.template).batches) {
    fight.runUntil(() => fight.world.warnings.length > 0);
    const markedTick = fight.world.tick;
    const places = batch.map(({ kind, x, y }) => ({ kind, x, y }));
    expect(fight.world.warnings).toMatchObject(places);
    fight.next("spawn");
    expect(fight.world.tick - markedTick).toBe(beatToTick(fight.rules.expedition.warningBeats));
    expect(spawnsIn(fight).slice(-batch.length)).toMatchObject(places);
    fight.runBeats(8);
    expect([fight.world.enemies.length, fight.world.warnings.length]).toEqual([batch.length, 0]);
    fight.runUntil(() => (slaughter(fight), fight.world.enemies.length === 0));
  }

  expect(fight.world.goal).toMatchObject({ id: "clear", done: spawnsIn(fight).length, total: spawnsIn(fight).length });
  expect(beatsOf(spawnsIn(fight)).every(Number.isInteger)).toBe(true);
});

test("an elite's spawn is marked at least twice as long as any other", () => {
  const fight = startFight(expeditionRun({ step: stepOf("elite") }));
  const isElite = ({ kind }) => ELITE_KINDS.includes(kind);
  fight.runUntil(() => (slaughter(fight), fight.world.warnings.some(isElite)));
  const lengthOf = ({ startTick, spawnTick }) => spawnTick - startTick;
  const warning = fight.world.warnings.find(isElite);

  expect(lengthOf(warning)).toBeGreaterThanOrEqual(2 * lengthOf(fight.world.warnings.find((each) => !isElite(each))));
  fight.runUntil(() => fight.world.enemies.some(isElite));
  expect(fight.world.tick).toBe(warning.spawnTick);
});

test("a party meets more enemies, with its share more HP in all and no more gold, but the first hound comes alone", () => {
  const totals = [1, 2, 3, 4].map((party) => {
    const fight = expeditionRun({ step: PACK_STEP, party, expedition: LASTING });
    const [hp, gold] = [new Map(), new Map()];
    fight.eachTick = () => {
      for (const enemy of fight.world.enemies) hp.set(enemy.id, enemy.maxHp);
      for (const shard of fight.world.pickups) gold.set(shard.id, shard.value);
    };
    const { rules, world } = clearRoom(fight);
    const taken = fight.eventsOf("shard").map((shard) => shard.gold);
    const factor = 1 + rules.coop.hpPerHero * (party - 1);
    return {
      count: hp.size,
      hp: sum([...hp.values()]) / factor,
      gold: sum([...taken, ...world.pickups.map(({ value }) => value)]),
    };
  });

  for (const { hp, gold } of totals)
    expect([hp, gold]).toEqual([expect.closeTo(totals[0].hp), expect.closeTo(totals[0].gold)]);
  expect(totals[3].count).toBeGreaterThan(totals[0].count);
  expect(spawnsIn(clearRoom(expeditionRun({ party: 4 })))).toHaveLength(1);
});

test("kills drop shards that vanish after a few seconds, and then the upgrade step opens", () => {
  const fight = clearRoom(expeditionRun());
  const { enemies, expedition } = fight.rules;
  const [{ startTick, endTick }] = fight.world.pickups;
  put(fight.hero, fight.world.room.entrance);
  const gold = fight.hero.gold;

  expect(fight.world.pickups.length + fight.eventsOf("shard").length).toBe(enemies.hound.shards);
  expect(endTick - startTick).toBe(msToTicks(expedition.shard.ms));
  expect(expedition.shard.ms).toBeLessThan(10_000);
  fight.runUntil(() => fight.world.tick === endTick);
  put(fight.hero, fight.world.pickups[0]);
  runToState(fight, "rest");
  expect([fight.hero.gold, fight.world.pickups]).toEqual([gold, []]);
});

test("a shard pays every hero, and buys the same upgrades and abilities as in Survival", () => {
  const fight = clearRoom(expeditionRun({ party: 2, expedition: { shard: { gold: 50 } } }));
  expect(choose(fight, { type: "upgrade", attribute: "damage", level: 0 })).toBe("notNow");
  fight.runUntil(() => (put(fight.hero, fight.world.pickups[0] ?? fight.hero), fight.world.upgradeStep));
  const [{ ability }] = fight.hero.build.offers;

  expect(fight.world.heroes.map(({ gold }) => gold)).toEqual(new Array(2).fill(50 * fight.rules.enemies.hound.shards));
  choose(fight, { type: "upgrade", attribute: "damage", level: 0 });
  choose(fight, { type: "buy", ability });
  expect(fight.hero.build).toMatchObject({ levels: { damage: 1 }, abilities: [ability] });
});

test("a branch's shards are worth more, and all fall where a hero can stand, even from a flyer over cover", () => {
  const fight = startFight(expeditionRun({ step: STEPS.findIndex(({ isBranch }) => isBranch) }));
  const { world, rules } = fight;
  fight.runUntil(
    () => world.enemies.some(({ kind, minHp }) => kind === "flyer" && minHp === 0) || (slaughter(fight), false),
  );
  const flyer = world.enemies.find(({ kind }) => kind === "flyer");
  for (const { left, top } of world.terrain.cover.slice(-1)) put(flyer, { x: left + 40, y: top + 40 });
  world.pickups = [];
  fight.kill(flyer);

  expect(world.pickups).toHaveLength(rules.enemies.flyer.shards);
  for (const shard of world.pickups) {
    expect(shard.value).toBeGreaterThan(rules.expedition.shard.gold);
    expect(isInside(shard, world.terrain) && clearanceAt(shard, world.terrain) >= rules.hero.radius).toBe(true);
  }
});

test("clearing a room ends every attack, and raises the fallen", () => {
  const fight = startFight(expeditionRun({ party: 2 }));
  const ally = Object.assign(fight.world.heroes[1], { hp: 0 });
  clearRoom(fight);

  expect(fight.world.volleys).toEqual([]);
  expect(ally.hp).toBeCloseTo(ally.maxHp * fight.rules.expedition.clearHeal);
});

/** The first hero on a grate, in a fight whose enemies never come. */
function onGrate() {
  const fight = startFight(runIn("kennels", { expedition: { warningBeats: 200 } }));
  const [grate] = fight.world.room.hazards;
  put(fight.hero, { x: grate.left + 1, y: grate.top + 1 });
  return { fight, grate };
}

test("a grate erupts on its own beat of each bar, marked first, and hurts only those on it", () => {
  const { fight, grate } = onGrate();
  fight.runBeats(16);
  const beats = hitsOn(fight).map(({ t }) => Math.floor(t / BEAT_MS));

  expect(hitsOn(fight)[0]).toMatchObject({
    move: "geyser",
    damage: expect.closeTo(fight.rules.attacks.geyser.damage * fight.rules.expedition.harm),
    interrupts: false,
  });
  expect([beats[0] % 4, ...new Set(gapsOf(beats))]).toEqual([grate.beat, 4]);
  fight.hero.x -= 2;
  fight.runBeats(8);
  expect(hitsOn(fight)).toHaveLength(beats.length);
});

test("a geyser can be jumped", () => {
  const { fight } = onGrate();
  fight.nextHitOn(fight.hero);
  fight.runTicks(beatToTick(4) - 15);
  fight.step({ jump: true });
  fight.runBeats(2);

  expect(hitsOn(fight)).toHaveLength(1);
});
