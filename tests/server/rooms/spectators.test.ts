import { test } from "vitest";
import { listRooms, requestEntry } from "../../../client/net/api.ts";
import { BotRun } from "../../../server/balance/bot-run.ts";
import { TempoMap } from "../../../shared/time/tempo-map.ts";
import { Bot } from "../../../server/bots/bot.ts";
import { resolveRules } from "../../../content/rules.ts";
import { heroOf, HOST, PLAY_TICK, READY, refusalOf, serve, SOLO, until } from "./harness.ts";

const expert = { persona: "expert", restrictions: [] };
const botFor = (session) =>
  new Bot({ heroId: 1, ...session.state, tempo: new TempoMap(session.state.tempo), seed: 1, spec: expert });

test.concurrent(
  "a spectator who comes in mid-fight holds the same state as the player, and sees every grade",
  async (t) => {
    const { enter, watch, play, bare } = await serve(t, { tunings: [{ hero: { hp: 9000 } }] });
    const player = await enter(SOLO);
    const sent = await bare({ way: "watch", code: player.party.code });
    const played = play(player, botFor(player));
    await until(() => played.events.some(({ type }) => type === "hit"));
    const spectator = await watch(player);
    const sinceMs = (spectator.state.world.tick * 1000) / 60;
    const watched = play(spectator);
    const grades = ({ events }) => events.filter((event) => event.type === "judge" && event.t > sinceMs);
    await until(() => grades(watched).length >= 3);
    player.send({ type: "pause" });
    await until(() => player.party.status === "paused" && spectator.party.status === "paused");

    await until(() => JSON.stringify(spectator.state.party) === JSON.stringify(player.state.party));
    t.expect(spectator.state).toEqual(player.state);
    t.expect(grades(watched)).toEqual(grades(sent).slice(0, grades(watched).length));
    t.expect(watched.frame.heroId).toBeUndefined();
  },
);

test.concurrent("a watch link works in the lobby, in a pause and after the end", async (t) => {
  const { enter, watch, worldOf } = await serve(t);
  t.expect((await watch(await enter(HOST))).party.status).toBe("lobby");

  const player = await enter(SOLO);
  player.send({ type: "pause" });
  await until(() => player.party.status === "paused");
  t.expect((await watch(player)).frame(performance.now(), 0).view.heroes).toHaveLength(1);

  heroOf(worldOf(player)).hp = 0;
  player.send({ type: "resume" });
  await until(() => player.result);
  const late = await watch(player);
  t.expect(late.result).toEqual(player.result);
  t.expect(late.frame(performance.now(), 0).view.outcome).toBe("lost");
});

test.concurrent("a spectator takes no seat and can affect nothing", async (t) => {
  const { enter, bare, worldOf } = await serve(t);
  const player = await enter(SOLO);
  const spectator = await bare({ way: "watch", code: player.party.code });
  await until(() => worldOf(player).tick > PLAY_TICK + 10);
  for (const command of [{ type: "pause" }, READY, { type: "remove", seat: 0 }, { type: "configure", isPublic: false }])
    spectator.send(command);
  const { tick } = worldOf(player);
  spectator.input(tick - 5, Array(5).fill({ moveX: 1 }));
  await spectator.heard();

  await until(() => heroOf(player.state.world).tick > tick);
  t.expect(heroOf(player.state.world).x).toBe(1180);
  t.expect(player.party).toMatchObject({ status: "playing", isPublic: true, spectators: 1, seats: [{ seat: 0 }] });
});

test.concurrent("watching a bot starts a listed run that nobody can join", async (t) => {
  const { enter, join, server } = await serve(t);
  const spectator = await enter({ way: "watchBot", mode: "level1", difficulty: "hard", persona: "novice" });

  t.expect(await listRooms(server.url)).toMatchObject([
    { difficulty: "hard", seats: [{ bot: "novice" }], freeSeats: 0 },
  ]);
  t.expect(await refusalOf(join(spectator))).toBe("full");
  await until(() => heroOf(spectator.state.world).x > 1200);
});

test.concurrent("a room opened for a given run waits for a spectator, and ends on that run's hash", async (t) => {
  const { enter, runOf, server } = await serve(t);
  const run = {
    mode: "level1",
    difficulty: "easy",
    rules: resolveRules("level1", "easy"),
    seed: 7,
    bot: expert,
    party: 2,
    latencyMs: 100,
  };
  const code = await server.rooms.openWatchRoom(run);
  t.expect(server.rooms.find(code).setup.controller.run).toBeUndefined();
  const spectator = await enter({ way: "watch", code });
  await until(() => spectator.state.world.tick > PLAY_TICK);
  runOf(spectator).driver.finish();

  const alone = new BotRun(run);
  alone.finish();
  t.expect((await until(() => spectator.state.result)).hash).toBe(alone.simulation.hash());
});

test.concurrent(
  "visitors share one demo, which plays on after its end and closes when the last one leaves",
  async (t) => {
    const { enter, runOf, server } = await serve(t);
    const [first, second] = await Promise.all([enter({ way: "demo" }), enter({ way: "demo" })]);
    t.expect(second.party.code).toBe(first.party.code);
    runOf(first).driver.finish();
    await until(() => first.party.runNumber === 2 && first.party.status === "playing");

    const room = server.rooms.find(first.party.code);
    first.leave();
    second.leave();
    await until(() => room.isClosed);
    t.expect((await enter({ way: "demo" })).party.code).not.toBe(first.party.code);
  },
);

test.concurrent("the demo stays open for a visitor who is on the way in as the last one leaves", async (t) => {
  const { enter, server } = await serve(t);
  const first = await enter({ way: "demo" });
  const room = server.rooms.find(first.party.code);
  await requestEntry(server.url, { way: "demo" });
  first.leave();
  await until(() => room.spectators === 0);
  const { tick } = room.setup.controller.run;

  await until(() => room.isClosed || room.setup.controller.run.tick > tick + 60);
  t.expect(room.isClosed).toBe(false);
});

test.concurrent("spectators are told when the last player has gone", async (t) => {
  const { enter, watch } = await serve(t);
  const player = await enter(SOLO);
  const spectator = await watch(player);
  player.leave();
  t.expect(await until(() => spectator.refusal)).toBe("expired");
});
