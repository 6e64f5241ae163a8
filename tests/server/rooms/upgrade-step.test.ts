import { test } from "vitest";
import { BotRun } from "../../../server/balance/bot-run.ts";
import { rulesFor } from "../../../server/tuning/tuning.ts";
import { priceOf } from "../../../shared/growth/choices.ts";
import { ABILITIES } from "../../../content/catalog.ts";
import { Message } from "../../../shared/protocol/wire/messages.ts";
import { heroOf, HOST, seatOf, serve, SOLO, until } from "./harness.ts";

const GOLD = 90;
/** Rounds of one bar, in which nobody appears. */
const QUICK = { survival: { rounds: 3, firstRoundBars: 1, lastRoundBars: 1, roundGold: GOLD, reallocateEvery: 1 } };
const SURVIVAL = { mode: "survival" };
const DONE = { type: "ready", ready: true };
const UPGRADE = { type: "upgrade", attribute: "speed", level: 0 };
const BAR_TICKS = 120;

const ownOf = (session) => heroOf(session.state.world, session.seat + 1);
const purseOf = ({ gold, build }) => ({ gold, build });
const backAs = ({ party, seatToken }) => ({ way: "join", name: "", code: party.code, seatToken });
const inStep = (...sessions) => until(() => sessions.every(({ state }) => state.world?.upgradeStep));
const inRound = (session, number) => until(() => session.state.world.round.number >= number);

function refusalOf(session, choice) {
  return new Promise((resolve) => {
    const stop = session.onRefusal((refusal) => (stop(), resolve(refusal)));
    session.choose(choice);
  });
}

async function barsPass(session, bars) {
  const { tick } = session.state.world;
  await until(() => session.state.world.tick > tick + bars * BAR_TICKS);
}

const open = (t, { tuning = {}, limits } = {}) => serve(t, { tunings: [QUICK, tuning], limits });

/** Two players in the first step. The guest's link can be broken. */
async function coop(t, options) {
  const game = await open(t, options);
  const line = await game.link();
  const host = await game.enter(HOST);
  const guest = await game.join(host, "Bo", line.url);
  host.send({ type: "configure", ...SURVIVAL });
  await until(() => guest.party.mode === "survival");
  await game.start(host, guest);
  await inStep(host, guest);
  async function drop() {
    line.isDown = true;
    line.cut();
    await until(() => guest.reconnecting && seatOf(host, 1).away);
  }
  return { ...game, host, guest, drop };
}

test.concurrent(
  "a player buys an upgrade and an ability, a spectator sees it, and the next round starts",
  async (t) => {
    const { enter, watch, play } = await open(t);
    const player = await enter({ ...SOLO, ...SURVIVAL });
    const loop = play(player);
    await inStep(player);
    const spectator = await watch(player);
    const watching = play(spectator);
    const { build, speed } = ownOf(player);
    const buy = { type: "buy", ability: build.offers[0].ability };
    const gold = GOLD - priceOf(UPGRADE, build, player.state.rules) - priceOf(buy, build, player.state.rules);
    player.choose(UPGRADE);
    player.choose(buy);

    for (const each of [loop, watching]) {
      await until(() => each.events.some(({ type }) => type === "pick") && heroOf(each.frame.view).gold === gold);
      t.expect(each.frame.view.upgradeStep).toEqual(player.state.world.upgradeStep);
      t.expect(heroOf(each.frame.view).build).toMatchObject({ levels: { speed: 1 }, abilities: [buy.ability] });
      t.expect(heroOf(each.frame.view).speed).toBeGreaterThan(speed);
    }
    t.expect(await refusalOf(spectator, DONE)).toBe("notNow");
    player.choose(DONE);
    await inRound(player, 2);
  },
);

test.concurrent("a choice that cannot be made is refused with its reason, and changes nothing", async (t) => {
  const { enter, worldOf } = await open(t, { tuning: { growth: { rerollPrice: 1000 } } });
  t.expect(await refusalOf(await enter({ ...HOST, ...SURVIVAL }), UPGRADE)).toBe("notNow");
  t.expect(await refusalOf(await enter(SOLO), UPGRADE)).toBe("notNow");
  const player = await enter({ ...SOLO, ...SURVIVAL });
  player.send({ type: "pause" });
  t.expect(await refusalOf(player, UPGRADE)).toBe("notNow");
  player.send({ type: "resume" });
  await inStep(player);
  player.choose(UPGRADE);
  t.expect(await refusalOf(player, UPGRADE)).toBe("alreadyMade");
  const before = structuredClone(purseOf(heroOf(worldOf(player))));
  const absent = ABILITIES.ids.find((id) => !before.build.offers.some(({ ability }) => ability === id));
  const multipliers = { ...before.build.multipliers, damage: 1.5 };

  t.expect(await refusalOf(player, { type: "buy", ability: absent })).toBe("notOffered");
  t.expect(await refusalOf(player, { type: "reroll", rerolls: 0 })).toBe("notEnoughGold");
  t.expect(await refusalOf(player, { type: "reallocate", multipliers })).toBe("doesNotAddUp");
  t.expect(purseOf(heroOf(worldOf(player)))).toEqual(before);
  t.expect(before.build.levels.speed).toBe(1);
});

test.concurrent("a malformed choice ends its sender's connection, and a spectator's is ignored", async (t) => {
  const { host, bare, worldOf, logged } = await coop(t);
  const { code } = host.party;
  const send = (client, text) => client.bytes(Message.choice, new TextEncoder().encode(text));
  const spectator = await bare({ way: "watch", code });
  send(spectator, JSON.stringify(UPGRADE));
  await spectator.heard();
  for (const text of ['{"type":"buy","ability":"__proto__"}', '{"type":"reallocate","multipliers":{"damage":1e999}}']) {
    const sender = await bare({ way: "join", name: "Cy", code });
    send(sender, text);
    t.expect(await until(() => sender.closeCode)).toBe(4002);
  }
  t.expect(worldOf(host).heroes.map(({ gold }) => gold)).toEqual([GOLD, GOLD, GOLD, GOLD]);
  t.expect(logged).toEqual([]);
});

test.concurrent(
  "a reload finds the same gold and offers, though the others are ready and a bot stood in",
  async (t) => {
    const { enter, host, guest, drop } = await coop(t, { limits: { stepHoldMs: 600_000 } });
    guest.choose({ type: "reroll", rerolls: 0 });
    await until(() => ownOf(guest).build.rerolls === 1);
    const before = purseOf(ownOf(guest));
    host.choose(DONE);
    await drop();
    t.expect(await refusalOf(guest, UPGRADE)).toBe("notNow");
    await barsPass(host, 1);

    const reloaded = await enter(backAs(guest));
    t.expect(purseOf(ownOf(reloaded))).toEqual(before);
    t.expect(reloaded.state.world.upgradeStep).toBeDefined();
  },
);

test.concurrent("a player who stays away keeps their gold, and holds nobody up once the rest are ready", async (t) => {
  const { host, drop } = await coop(t, { limits: { stepHoldMs: 0 }, tuning: { growth: { readyBeats: 256 } } });
  await drop();
  await barsPass(host, 0.6);
  t.expect(heroOf(host.state.world, 2).build.ready).toBe(false);
  host.choose(DONE);
  await inRound(host, 2);
  t.expect(heroOf(host.state.world, 2).gold).toBeGreaterThanOrEqual(GOLD);
});

test.concurrent("an idle player holds the others only until the countdown ends", async (t) => {
  const { host, guest } = await coop(t, { tuning: { growth: { readyBeats: 4 } } });
  const { deadlineTick } = host.state.world.upgradeStep;
  host.choose(DONE);
  await inRound(guest, 2);
  t.expect(guest.state.world.round.startTick).toBeLessThan(deadlineTick);
});

test.concurrent("a late joiner gets the party's gold and offers of their own, and a seated bot shops", async (t) => {
  const { host, join } = await coop(t);
  const late = await join(host, "Cy");
  host.send({ type: "addBot", persona: "skilled" });
  await until(() => ownOf(late) && heroOf(late.state.world, 4)?.build.ready);

  t.expect(ownOf(late).gold).toBe(GOLD);
  t.expect(ownOf(late).build.offers).toHaveLength(late.state.rules.growth.offers);
  t.expect(heroOf(late.state.world, 4).gold).toBeLessThan(GOLD);
  t.expect(late.state.world.upgradeStep.deadlineTick).toBe(host.state.world.upgradeStep.deadlineTick);
});

test.concurrent(
  "a solo step's time stops in a pause and for a dropped link, and choices go on in the pause",
  async (t) => {
    const { enter, link, worldOf } = await open(t);
    const line = await link();
    const player = await enter({ ...SOLO, ...SURVIVAL }, line.url);
    await inStep(player);
    player.send({ type: "pause" });
    await until(() => player.party.status === "paused");
    const { tick, upgradeStep: rest } = player.state.world;
    player.choose(UPGRADE);
    await until(() => heroOf(player.frame(performance.now(), 0).view).build.levels.speed === 1);
    const before = purseOf(ownOf(player));
    t.expect(worldOf(player).tick).toBe(tick);

    player.send({ type: "resume" });
    await until(() => player.party.status === "playing");
    line.close();
    const reloaded = await until(() => player.reconnecting).then(() => enter(backAs(player)));
    t.expect(reloaded.party.status).toBe("paused");
    t.expect(reloaded.state.world.upgradeStep).toEqual(rest);
    t.expect(purseOf(ownOf(reloaded))).toEqual(before);
  },
);

test.concurrent("a watched run of Survival shops in real time, and ends on its headless hash", async (t) => {
  const { server, enter, runOf } = await open(t);
  const rules = rulesFor("survival", "normal", [{ survival: { rounds: 3, firstRoundBars: 1 } }]);
  const bot = { persona: "skilled", restrictions: [] };
  const run = { ...SURVIVAL, difficulty: "normal", rules, seed: 7, bot, party: 2, latencyMs: 100 };
  const spectator = await enter({ way: "watch", code: await server.rooms.openWatchRoom(run) });
  await until(() => heroOf(spectator.state.world).build.ready);
  runOf(spectator).driver.finish();

  const alone = new BotRun(run);
  alone.finish();
  t.expect((await until(() => spectator.state.result)).hash).toBe(alone.simulation.hash());
});

test.concurrent("a solo step waits for a hidden tab, and goes on with the same deadline", async (t) => {
  const { enter, play } = await open(t, { limits: { silenceMs: 1000 } });
  const player = await enter({ ...SOLO, ...SURVIVAL });
  const loop = play(player);
  await inStep(player);
  loop.stop();
  await until(() => player.party.status === "paused");
  const { upgradeStep: rest } = player.state.world;

  play(player);
  await until(() => player.party.status === "playing");
  t.expect(player.state.world.upgradeStep).toEqual(rest);
});
