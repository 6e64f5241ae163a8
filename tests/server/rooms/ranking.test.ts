import { expect, onTestFinished, test, vi } from "vitest";
import { recordingOf } from "../../../bench/storage/played-run.ts";
import { verify } from "../../../server/replay/verify.ts";
import { Recording } from "../../../shared/replay/recording.ts";
import { gather, READY, started } from "./clocked-party.ts";

function pair(mode, settings = {}) {
  const room = gather({ mode, ...settings }, []);
  const [ada, bo] = [room.join("Ada"), room.join("Bo")];
  for (const player of [ada, bo]) room.do("command", player, READY);
  return Object.assign(room, { ada, bo, unranked: () => room.party.describe().run.unranked });
}

const protect = ({ world }) => world.heroes.forEach((hero) => (hero.minHp = 1));
const damageOf = (hero) => Object.values(hero.damageDealt).reduce((sum, damage) => sum + damage);

test("a player who is away for 40 s of an upgrade step does not cost the rank", () => {
  const room = pair("survival");
  protect(room);
  room.ada.dawdles = room.bo.dawdles = true;
  while (!room.world.upgradeStep) room.play(1);
  room.do("drop", room.bo);
  room.do("drop", room.ada);
  room.play(40);
  room.recorder.end("interrupted");

  expect(room.world.upgradeStep).toBeDefined();
  expect(room.unranked()).toBeUndefined();
  expect(room.kept).toMatchObject([{ hasBot: false, party: 2 }]);
});

test.each(["drop", "leave"])("a stranger's visit that ends with a %s leaves the run on its board", async (verb) => {
  const room = pair("survival");
  room.play(20);
  const stranger = room.join("Cy");
  room.play(8);
  room.do(verb, stranger);
  room.play(200);
  room.recorder.end("interrupted");

  expect(room.party.seats.members).toHaveLength(2);
  expect(room.kept).toMatchObject([{ hasBot: false, party: 2, players: { length: 3 } }]);
  expect(await verify(await Recording.open(await recordingOf(room.kept[0])))).toMatchObject({ verified: true });
});

test("a latecomer who does a share of the fighting makes the party larger", () => {
  const room = pair("level1");
  room.play(3);
  room.join("Cy");
  room.play(50);
  room.recorder.end("interrupted");

  expect(room.kept).toMatchObject([{ party: 3 }]);
});

test.each([
  ["holds its fire after 15 s in a ranked race", true, false],
  ["fires on in a private run", false, true],
])("a stand-in %s", (_, isPublic, fires) => {
  // A day's seed gives both cases the same room, in which the stand-in has an enemy in sight.
  vi.setSystemTime("2030-01-01");
  onTestFinished(() => vi.useRealTimers());
  const room = pair("expedition", { isPublic, daily: "2030-01-01" });
  protect(room);
  room.do("drop", room.bo);
  const { standIns } = room.party.run.driver;
  const presses = [];
  const restrain = standIns.restrain.bind(standIns);
  standIns.restrain = (id, input) => {
    const allowed = restrain(id, input);
    if (standIns.ticksFought(2) > 900) presses.push(...allowed.presses.map(({ action }) => action));
    return allowed;
  };
  while (standIns.ticksFought(2) < 1800) {
    room.play(1);
    room.bo.heardMs += 1000;
    for (const enemy of room.world.enemies) enemy.hp = enemy.maxHp;
  }

  expect(presses.includes("shoot")).toBe(fires);
  expect(room.kept).toEqual([]);
  expect(room.party.run.hasBot).toBe(false);
});

test("a party is told at once why its run is not ranked", () => {
  const room = pair("survival");
  protect(room);
  expect(room.unranked()).toBeUndefined();
  room.play(6);
  for (const player of [room.ada, room.bo]) room.do("drop", player);
  room.play(20);
  expect(room.unranked()).toBe("standIn");
  room.do("command", room.party.seats.host, { type: "addBot", persona: "novice" });
  expect(room.unranked()).toBe("bot");
  room.do("command", room.party.seats.host, { type: "configure", isPublic: false });
  expect(room.unranked()).toBe("private");
  expect(started().party.describe().run.unranked).toBe("tuned");
});

test("a departed player's figures stay under their own name, and the next in the seat starts from nothing", () => {
  const room = pair("survival");
  protect(room);
  room.play(20);
  room.do("leave", room.bo);
  room.join("Cy").dawdles = true;
  for (const hero of room.world.heroes) hero.hp = hero.minHp = 0;
  room.idle(0.2);
  room.do("leave", room.party.seats.at(1));
  room.join("Di");
  const { run, seats } = room.party.describe();
  const { heroes, kills } = room.party.run.result.tally;

  expect(run.fighters.map(({ name, left }) => [name, left !== undefined])).toEqual([
    ["Ada", false],
    ["Cy", false],
    ["Bo", true],
  ]);
  expect(seats[1]).toMatchObject({ name: "Di", isNew: true });
  expect(damageOf(heroes[1])).toBe(0);
  expect(Math.min(heroes[0].kills, run.fighters[2].left.kills)).toBeGreaterThan(0);
  expect(heroes[0].kills + run.fighters[2].left.kills).toBe(kills);
});

test("nothing that a stand-in does counts as its player's", () => {
  const room = pair("survival");
  protect(room);
  room.do("drop", room.bo);
  room.play(15);
  while (room.world.heroes[1].firedTick < room.world.tick - 3) room.play(0.05);
  room.party.run.driver.assign(2, undefined);
  room.play(1.5);
  for (const hero of room.world.heroes) hero.hp = hero.minHp = 0;
  room.play(1);
  const { heroes, kills } = room.party.run.result.tally;

  expect(heroes[1]).toMatchObject({ grades: { perfect: 0, good: 0, miss: 0 }, kills: 0, damageBy: {} });
  expect(heroes[1].standInSeconds).toBeGreaterThan(10);
  expect(kills).toBeGreaterThan(heroes[0].kills);
});

test("the tally tells the time in upgrade steps from the time fighting", () => {
  const room = started({ mode: "survival" });
  room.ada.dawdles = true;
  while (!room.world.upgradeStep) room.play(1);
  room.play(30);
  room.ada.dawdles = false;
  room.play(200);
  const { outcome, seconds, upgradeSeconds } = room.party.run.result.tally;

  // The count-in, and three rounds of seven bars.
  expect([outcome, seconds - upgradeSeconds]).toEqual(["won", 2 + 3 * 14]);
});
