import { expect, test } from "vitest";
import { Bot } from "../../../server/bots/bot.ts";
import { addPositionCosts } from "../../../server/bots/expedition/position-costs.ts";
import { TrajectorySet } from "../../../server/bots/expedition/trajectories.ts";
import { PERSONAS } from "../../../shared/protocol/names.ts";
import { isCoverBetween } from "../../../shared/space/terrain.ts";
import {
  effigy,
  expeditionRun,
  fromHome,
  hitsOn,
  HOME,
  openRoom,
  put,
  range,
  demonstrate,
  runIn,
  startFight,
  stateOf,
  stepOf,
  wardenFight,
} from "../sim/rooms.ts";

const UNARMED = { hero: { attack: 0, hp: 1e6 } };

/** Lets a bot play the first hero, for so many beats or until `isDone`. */
function play(
  fight,
  beats,
  { persona = "expert", seed = 1, isDone = () => false, hasLeader = undefined, level = undefined } = {},
) {
  const bot = new Bot({
    heroId: 1,
    rules: fight.rules,
    tempo: fight.tempo,
    seed,
    spec: { persona, restrictions: [] },
    hasLeader,
    level,
  });
  for (let tick = 0; tick < fight.tempo.tickOf(beats) && !isDone(); tick++) {
    fight.advance();
    fight.apply(1, fight.world.tick, bot.readInput(fight.view, fight.world.tick));
    const choice = fight.world.upgradeStep && bot.choose(fight.view);
    if (choice) fight.command({ type: "choose", heroId: 1, choice });
  }
  return fight;
}

/** One attack in the Warden's hall, with nobody else there. */
function facing(pattern) {
  const fight = wardenFight({ tuning: UNARMED });
  const { x, y } = fight.warden;
  Object.assign(fight.world, { enemies: [], volleys: [] });
  put(fight.hero, { x: x - 330, y });
  demonstrate(fight, pattern, { x, y });
  return fight;
}

test.each([
  ["Rain by steering through its gaps", { move: "rain", waves: 4, every: 2, count: 18, spin: 1 / 36 }, { jump: 0 }],
  ["a Volley with a sidestep", { move: "volley", waves: 3, every: 2 }, { dash: 0, jump: 0 }],
  ["a Seeker by running", { move: "seeker" }, { jump: 0 }],
  ["a Lunge with a dash", { move: "lunge" }, { dash: 1, jump: 0 }],
  ["a Ring with a jump", { move: "ring" }, { dash: 0, jump: 1 }],
  ["a Beam by leaving its line", { move: "beam" }, { dash: 0, jump: 0 }],
])("an expert answers %s", (_name, pattern, acts) => {
  const standing = facing(pattern);
  standing.runTicks(standing.tempo.tickOf(20));
  const fight = play(facing(pattern), 20);
  const count = (act) => fight.eventsOf("act", { act }).length;

  expect(hitsOn(standing)).not.toEqual([]);
  expect(hitsOn(fight)).toEqual([]);
  expect({ dash: count("dash"), jump: count("jump") }).toMatchObject(acts);
});

test("each persona takes clearly fewer of the Warden's hits than the one before", () => {
  const hits = PERSONAS.map((persona) => hitsOn(play(wardenFight({ tuning: UNARMED }), 1500, { persona })).length);

  hits.slice(1).forEach((count, index) => expect(count).toBeLessThan(hits[index] * 0.75));
});

test("a bot prefers a place behind cover while a shooter winds up", () => {
  const fight = range({ cover: [{ left: HOME.x + 60, right: HOME.x + 140, top: HOME.y + 50, bottom: HOME.y + 250 }] });
  const flyer = effigy(fight, "flyer", fromHome(330));
  const isHidden = (act) => {
    const { view, hero, rules } = fight;
    const perception = { view, hero, rules, actTick: view.tick, rolls: { choosesWell: true } };
    const trajectories = new TrajectorySet();
    flyer.act = act;
    trajectories.begin(perception, HOME);
    addPositionCosts(trajectories, perception);
    return isCoverBetween(flyer, trajectories.best, view.terrain);
  };

  expect([isHidden("none"), isHidden("volley")]).toEqual([false, true]);
});

test("a bot crosses a grate to get at a turret that cover hides", () => {
  const fight = startFight(runIn("drowned-chapel"));
  const turret = fight.world.enemies.find(({ kind }) => kind === "turret");
  fight.eachTick = () => (fight.world.enemies = [turret]);
  fight.world.enemies = [turret];
  put(fight.hero, { x: 942, y: 510 });
  play(fight, 6);

  expect(fight.eventsOf("hit", { target: turret.id })).not.toEqual([]);
});

test("a bot whose hero has a short gun closes in until it can hit", () => {
  const fight = range();
  const { stats } = fight.hero;
  fight.hero.stats = { ...stats, gun: { ...stats.gun, range: 200 } };
  const flyer = effigy(fight, "flyer", fromHome(400));
  play(fight, 12, { level: { stages: [] } });

  expect(fight.eventsOf("hit", { target: flyer.id, move: "shoot" })).not.toEqual([]);
});

test("a bot clears a room, collects its shards, spends them and goes through a door", () => {
  const fight = expeditionRun({ step: 1 });
  const { room } = fight.world;
  play(fight, 400, { isDone: () => fight.world.room !== room });
  const dropped = fight.eventsOf("death").length * fight.rules.enemies.hound.shards;

  expect(fight.eventsOf("shard").length).toBeGreaterThan(dropped * 0.8);
  expect(fight.eventsOf("upgrade")).not.toEqual([]);
  expect(fight.world.room.path).toHaveLength(2);
});

test.each([
  [0.2, "mend"],
  [1, "relic"],
])("with %d of its HP, a bot takes the boon %s", (health, boon) => {
  const fight = runIn("sea-shrine");
  fight.hero.hp *= health;

  expect(play(fight, 16).eventsOf("boon")).toMatchObject([{ boon }]);
});

test("a healthy bot sometimes takes a branch, and a hurt one never does", () => {
  const branches = (health) =>
    [1, 2, 3, 4, 5, 6].filter((seed) => {
      const fight = openRoom(expeditionRun({ step: 4, seed, expedition: { shard: { ms: 17 } } }));
      const { room } = fight.world;
      fight.hero.hp = fight.hero.maxHp * health;
      play(fight, 40, { seed, isDone: () => fight.world.room !== room });
      return room.stops[fight.world.room.path[1]].isBranch;
    });

  expect(branches(1)).not.toEqual([]);
  expect(branches(0.3)).toEqual([]);
});

test.each([
  [true, "open"],
  [false, "leaving"],
])("with a player in the party (%s), a bot's room ends up %s", (hasLeader, state) => {
  const fight = expeditionRun({ step: stepOf("scenery") });
  play(fight, 40, { hasLeader: () => hasLeader, isDone: () => stateOf(fight) === "leaving" });

  expect(stateOf(fight)).toBe(state);
});
