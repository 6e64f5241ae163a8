import { test } from "vitest";
import { verify } from "../../../server/replay/verify.ts";
import { heroOf, HOST, refusalOf, SOLO, until } from "../rooms/harness.ts";
import { ask, download, GUEST } from "../store/served.ts";
import { continuing, dataFolder, historyAt, savedRun, savesAt, SURVIVAL } from "./servers.ts";

const STRANGER = "somebody-elses-own-token";

test.concurrent("a saved run takes no room, and goes on in a later server for its own guest, once", async (t) => {
  const data = dataFolder(t);
  const first = await data.serve();
  const { session, save } = await savedRun(first);
  t.expect(save).toMatchObject({ mode: "survival", difficulty: "normal", isSaved: true, rounds: 0 });
  t.expect([first.server.rooms.all, await savesAt(first, STRANGER)]).toEqual([[], []]);
  await first.server.close();

  const game = await data.serve();
  for (const entry of [
    continuing(save, STRANGER),
    { way: "watch", code: session.party.invite.watch, guestToken: GUEST },
  ])
    t.expect(await refusalOf(game.enter(entry))).toBe("expired");
  const between = await game.enter(continuing(save));
  between.send({ type: "saveAndQuit" });
  await until(() => between.refusal === "saved");
  const back = await game.enter(continuing(save));
  t.expect(back.state.world.tick / 60).toBeCloseTo(save.seconds, 2);
  game.play(back);
  await until(() => back.state.world.tick > save.seconds * 60 + 30);
  t.expect(await savesAt(game)).toEqual([]);
  t.expect(await ask(game.server.url, `/saves/${save.code}`, GUEST, "DELETE")).toMatchObject({ status: 404 });

  await game.server.rooms.find(save.code).close("overloaded");
  const [run] = await historyAt(game);
  t.expect(await verify(await download(game.server.url, run.id))).toMatchObject({ verified: true });
  await until(async () => (await refusalOf(game.enter(continuing(save)))) === "expired");
});

test.concurrent("a save that is opened and never played stays a save", async (t) => {
  const game = await dataFolder(t).serve({ limits: { seatHoldMs: 300 } });
  const { save } = await savedRun(game);
  (await game.enter(continuing(save))).leave(true);
  await until(() => game.server.rooms.all.length === 0);

  const saved = { code: save.code, seconds: save.seconds, isSaved: true };
  await t.expect.poll(() => savesAt(game), { timeout: 45_000 }).toMatchObject([saved]);
});

test.concurrent("a guess at a private room's short code does not wake it, and reads as any wrong code", async (t) => {
  const data = dataFolder(t);
  const first = await data.serve();
  const { party, seatToken } = await first.enter({ ...SOLO, isPublic: false }, undefined, { patienceMs: 0 });
  await first.server.close();
  const game = await data.serve();
  const entry = { way: "join", name: "", code: party.invite.short };

  t.expect([await refusalOf(game.enter(entry)), game.server.rooms.all]).toEqual(["wrongCode", []]);
  t.expect(await refusalOf(game.enter({ ...entry, seatToken }))).toBe("admitted");
});

test.concurrent("only its guest can give a save up, and it is then gone", async (t) => {
  const game = await dataFolder(t).serve();
  const { save } = await savedRun(game);
  const giveUp = async (token) => (await ask(game.server.url, `/saves/${save.code}`, token, "DELETE")).status;

  t.expect([await giveUp(undefined), await giveUp(STRANGER), await giveUp(GUEST)]).toEqual([401, 404, 200]);
  await until(async () => (await refusalOf(game.enter(continuing(save)))) === "expired");
  t.expect(await savesAt(game)).toEqual([]);
});

test.concurrent("a party's run and the tutorial cannot be saved", async (t) => {
  const { bare } = await dataFolder(t).serve();
  for (const entry of [HOST, { ...SOLO, mode: "tutorial" }]) {
    const client = await bare(entry);
    client.send({ type: "ready", ready: true });
    await until(() => client.party.status === "playing");
    client.send({ type: "saveAndQuit" });
    await until(() => client.state.world.tick > 30);
    t.expect(client).toMatchObject({ closeCode: undefined, party: { status: "playing" } });
  }
});

test.concurrent("a solo run that was left gives up its place, and comes back when there is one", async (t) => {
  const game = await dataFolder(t).serve({ limits: { rooms: 1, seatHoldMs: 300 } });
  const left = await game.enter(SOLO);
  t.expect(await refusalOf(game.enter(SOLO))).toBe("serverFull");
  left.leave(true);
  await until(() => game.server.rooms.all.length === 0);
  const other = await game.enter(SOLO);
  const back = () => refusalOf(game.enter({ way: "join", name: "", code: left.party.code, seatToken: left.seatToken }));
  await until(async () => (await back()) === "serverFull");

  other.leave();
  await until(async () => (await back()) === "admitted");
});

test.concurrent("a run that was left is stored as abandoned when its time is up, and a save waits on", async (t) => {
  const game = await dataFolder(t).serve({ limits: { seatHoldMs: 300, soloWaitMs: 3000 } });
  const left = await game.enter(SURVIVAL);
  // A hero who stands still can fall within the ten seconds. A tuning would prevent that too, but would unrank the run.
  heroOf(game.worldOf(left)).minHp = 1;
  game.play(left);
  const { save } = await savedRun(game);
  await until(() => left.state.world.tick > 600);
  left.leave(true);

  t.expect(await historyAt(game)).toMatchObject([{ outcome: "abandoned", isRanked: false }]);
  t.expect(await savesAt(game)).toEqual([save]);
});
