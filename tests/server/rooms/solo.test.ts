import { test } from "vitest";
import { requestEntry } from "../../../client/net/api.ts";
import { heroOf, piloting, PLAY_TICK, seatOf, serve, SOLO, until } from "./harness.ts";

test.concurrent("a solo run starts at once, under the server's tuning, and brings its opening events", async (t) => {
  const { enter, play } = await serve(t, { tunings: [{ hero: { hp: 123 } }] });
  const session = await enter(SOLO);
  t.expect(session.party).toMatchObject({ kind: "solo", status: "playing", runNumber: 1 });
  const loop = play(
    session,
    piloting(() => ({ moveX: 1 })),
  );

  await until(() => heroOf(session.state.world).x > 1250);
  t.expect(heroOf(loop.frame.view).hp).toBe(123);
  t.expect(loop.events.filter(({ type }) => type === "gate")).toEqual([{ type: "gate", t: 0, state: "sealed" }]);
});

test.concurrent("a pause stops the world and the song, and play goes on after a count-in", async (t) => {
  const { enter, play, worldOf } = await serve(t);
  const session = await enter(SOLO);
  const loop = play(session);
  await until(() => session.state.world.tick > PLAY_TICK + 30);
  session.send({ type: "pause" });
  await until(() => session.party.status === "paused");
  const { tick } = worldOf(session);
  t.expect(session.songMs(performance.now())).toBeUndefined();
  t.expect(session.frame(performance.now() + 5000, 0).pictureMs).toBe(session.frame(performance.now(), 0).pictureMs);

  session.send({ type: "resume" });
  await until(() => session.party.status === "playing");
  const { playBeat } = session.state.song;
  t.expect(playBeat * 30).toBeLessThan(tick + 30);
  await until(() => loop.frame.countIn === 0 && loop.frame.view.tick > tick + 30);
  t.expect(session.stats.ticks).toBeGreaterThan(30);
});

test.concurrent("a solo run waits while no input comes, and goes on by itself when it does", async (t) => {
  const { enter, play } = await serve(t, { limits: { silenceMs: 500 } });
  const session = await enter(SOLO);
  await until(() => session.party.status === "paused");
  t.expect(seatOf(session).away).toBe(true);

  play(
    session,
    piloting(() => ({ moveX: 1 })),
  );
  await until(() => heroOf(session.state.world).x > 1200);
});

test.concurrent("a lost run gives its tally, and a retry starts afresh", async (t) => {
  const { enter, play, start, worldOf } = await serve(t);
  const session = await enter(SOLO);
  const loop = play(session);
  heroOf(worldOf(session)).hp = 0;
  await until(() => loop.events.some(({ type }) => type === "end"));
  t.expect(session.result.outcome).toBe("lost");
  t.expect(loop.frame.view.outcome).toBe("lost");

  await start(session);
  t.expect(session.state.world).toMatchObject({ outcome: undefined, heroes: [{ hp: 300 }] });
});

test.concurrent("a tutorial's lesson can be skipped", async (t) => {
  const { enter } = await serve(t);
  const session = await enter({ ...SOLO, mode: "tutorial" });
  await until(() => session.state.world.tick > PLAY_TICK);
  t.expect(session.state.world.goal.id).toBe("move");
  session.send({ type: "skipLesson" });
  await until(() => session.state.world.goal.id === "jump");
});

test.concurrent("one room's exception ends only that room", async (t) => {
  const { enter, runOf, logged } = await serve(t);
  const [inTick, inMessage, sound] = await Promise.all(
    [SOLO, { ...SOLO, mode: "tutorial" }, SOLO].map((entry) => enter(entry)),
  );
  const fail = () => {
    throw new Error("broken");
  };
  runOf(inTick).driver.step = fail;
  runOf(inMessage).driver.simulation.command = fail;
  inMessage.send({ type: "skipLesson" });

  await until(() => inTick.refusal && inMessage.refusal);
  t.expect([inTick.refusal, inMessage.refusal]).toEqual(["roomFailed", "roomFailed"]);
  t.expect(logged.map(({ room }) => room).sort()).toEqual(
    [inTick.party.invite.short, inMessage.party.invite.short].sort(),
  );
  const { tick } = sound.state.world;
  await until(() => sound.state.world.tick > tick + 10);
  t.expect(sound.refusal).toBeUndefined();
});

test.concurrent("a server that stops says so to its players, and waits for nobody who has yet to come", async (t) => {
  const { enter, server } = await serve(t);
  const session = await enter(SOLO, server.url, { patienceMs: 0 });
  await requestEntry(server.url, { way: "watch", code: session.party.code });
  const room = server.rooms.find(session.party.code);
  const closing = server.close();
  await until(() => session.refusal);
  t.expect(room.pendingJoins).toBe(0);
  await closing;
  t.expect(session.refusal).toBe("serverStopped");
});
