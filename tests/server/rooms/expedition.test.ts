import { test } from "vitest";
import { shotsOf } from "../../../bench/net/scenes.ts";
import { BotRun } from "../../../server/balance/bot-run.ts";
import { resolveRules } from "../../../content/rules.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import { heroOf, HOST, PLAY_TICK, seatOf, serve, until } from "./harness.ts";

const PARTY = { ...HOST, mode: "expedition" };
const EVENT_STEP = 3;
const WARDEN_STEP = 12;
const from = (firstStep, more = {}) => ({ hero: { hp: 9000 }, expedition: { firstStep }, ...more });
const enemyShots = ({ volleys }, tick) => shotsOf({ volleys: volleys.filter(({ damageSpec }) => damageSpec), tick });
const put = (hero, { x, y }) => Object.assign(hero, { x, y });

/** Two players, of whom the guest has a link that can be broken. */
async function coop(t, tuning) {
  const game = await serve(t, { tunings: [tuning] });
  const line = await game.link();
  const host = await game.enter(PARTY);
  const guest = await game.join(host, "Bo", line.url);
  await game.start(host, guest);
  const [hosts, guests] = [game.play(host), game.play(guest)];
  const world = game.worldOf(host);
  await until(() => guests.frame?.view.tick > PLAY_TICK);
  async function drop() {
    line.isDown = true;
    line.cut();
    await until(() => guest.reconnecting && seatOf(host, 1).away);
  }
  async function restore() {
    line.isDown = false;
    const { tick } = world;
    await until(() => !guest.reconnecting && !seatOf(host, 1).away && guests.frame.view.tick > tick);
  }
  return { ...game, host, guest, hosts, guests, world, drop, restore };
}

/** Wakes the Warden, and waits for three waves of its Rain. */
async function barrage(t) {
  const game = await coop(t, from(WARDEN_STEP, { attacks: { rain: { speed: 50 } } }));
  const { world } = game;
  heroOf(world).x += 300;
  await until(() => enemyShots(world, world.tick).size > 40);
  return game;
}

/** How far each of the server's shots is from where this frame has it. The Warden's shots never stop early. */
function shotErrors(view, world) {
  const [shown, real] = [enemyShots(view, view.tick), enemyShots(world, view.tick)];
  const keys = new Set([...shown.keys(), ...real.keys()]);
  return [...keys].map((key) =>
    shown.has(key) && real.has(key) ? distanceBetween(shown.get(key), real.get(key)) : Infinity,
  );
}

test.concurrent("a spectator who joins in mid-barrage sees every shot where the server has it", async (t) => {
  const { host, watch, world } = await barrage(t);
  const spectator = await watch(host);
  const joinTick = spectator.state.world.tick;
  const errors = [];
  await until(() => {
    const { view } = spectator.frame(performance.now(), 0);
    errors.push(shotErrors(view, world));
    return view.tick > joinTick + 30;
  });
  t.expect(errors.at(-1).length).toBeGreaterThan(40);
  t.expect(Math.max(...errors.flat())).toBeLessThan(0.01);
});

test.concurrent("a player who reconnects in a fight has its shots, and the same terrain as before", async (t) => {
  const { guests, world, drop, restore } = await barrage(t);
  const { terrain, room } = guests.frame.view;
  await drop();
  await restore();
  const { view } = guests.frame;
  t.expect(view.terrain).toBe(terrain);
  t.expect(view.room).toBe(room);
  t.expect(view.visit).toMatchObject({ state: "fight", stage: 1 });
  t.expect(shotErrors(view, world).filter((error) => error < 0.01).length).toBeGreaterThan(40);
});

test.concurrent("a party votes through a door: a split waits, and agreement takes everyone on", async (t) => {
  const { world, hosts, guests } = await coop(t, from(EVENT_STEP));
  const [first, second] = world.room.doors;
  put(heroOf(world, 1), first);
  put(heroOf(world, 2), second);
  const { visit } = await until(() => guests.frame.view.visit.door >= 0 && guests.frame.view);
  t.expect(visit).toMatchObject({ state: "open", door: 0 });

  put(heroOf(world, 1), second);
  await until(() => [hosts, guests].every(({ events }) => events.filter(({ type }) => type === "room").length > 1));
  t.expect(world.room.path.at(-1)).toBe(second.stop);
  t.expect(world.room.enterTick).toBeLessThan(visit.doorTick);
  for (const { frame } of [hosts, guests]) t.expect(frame.view.room).toEqual(world.room);
});

test.concurrent("a player who drops before a door comes back in the next room", async (t) => {
  const { world, guests, drop, restore } = await coop(t, from(EVENT_STEP));
  await drop();
  const door = world.room.doors[0];
  await until(() => world.visit.state === "leaving" || !world.heroes.map((hero) => put(hero, door)));
  await until(() => world.room.path.length === 2);
  await restore();

  const { view } = guests.frame;
  t.expect(view.room).toEqual(world.room);
  t.expect(view.terrain).toEqual(world.terrain);
  await until(() => distanceBetween(heroOf(guests.frame.view, 2), heroOf(world, 2)) < 1);
});

test.concurrent("a watched Expedition ends on the hash of the same seed played headless", async (t) => {
  const { enter, runOf, server } = await serve(t);
  const rules = resolveRules("expedition", "normal", [from(11, { enemies: { warden: { hp: 2000 } } })]);
  const bot = { persona: "expert", restrictions: [] };
  const run = { mode: "expedition", difficulty: "normal", rules, seed: 7, bot, party: 2, latencyMs: 0 };
  const spectator = await enter({ way: "watch", code: await server.rooms.openWatchRoom(run) });
  await until(() => spectator.state.world.tick > PLAY_TICK + 30);
  runOf(spectator).driver.finish();

  const alone = new BotRun(run);
  t.expect(alone.finish()).toBe("won");
  t.expect((await until(() => spectator.state.result)).hash).toBe(alone.simulation.hash());
});

test.concurrent("a solo Play and a lobby can each ask for the day's seed", async (t) => {
  const { enter, start } = await serve(t);
  const [solo, host] = [await enter({ ...PARTY, way: "solo", daily: true }), await enter(PARTY)];
  t.expect(host.party.daily).toBeUndefined();
  host.send({ type: "configure", daily: true });
  await start(host);
  for (const { party } of [solo, host]) t.expect(party.daily).toMatch(/^\d{4}-\d\d-\d\d$/);
  t.expect((await enter({ ...HOST, daily: true })).party.daily).toBeUndefined();
});
