import { test } from "vitest";
import { verify } from "../../../server/replay/verify.ts";
import { quietPort } from "../cli/quiet-port.ts";
import { HOST, READY, refusalOf, until } from "../rooms/harness.ts";
import { AMBUSH_TUNING, ask, DOOMED, download, saveOf } from "../store/served.ts";
import { continuing, dataFolder, historyAt, savedRun, savesAt } from "./servers.ts";

test.concurrent("a party, a lobby, their links and their spectators come back in the next server", async (t) => {
  const [data, port] = [dataFolder(t), await quietPort()];
  const first = await data.serve({ port });
  const [host, lobby] = [await first.enter(HOST), await first.enter({ ...HOST, isPublic: false })];
  const [friend, viewer] = [await first.join(host), await first.watch(host)];
  await first.start(host, friend);
  for (const session of [host, friend]) first.play(session);
  await until(() => host.state.world.tick > 60);
  const run = first.runOf(host);
  const everyone = [host, friend, viewer, lobby];
  const seats = everyone.map(({ seat, seatToken, party }) => [seat, seatToken, party.invite]);
  await first.server.close();
  await until(() => everyone.every(({ reconnecting }) => reconnecting));

  const second = await data.serve({ port });
  await until(() => everyone.every(({ reconnecting }) => !reconnecting) && viewer.state.world.tick > run.tick + 30);
  t.expect(everyone.map(({ seat, seatToken, party }) => [seat, seatToken, party.invite])).toEqual(seats);
  t.expect(second.runOf(host).id).toBe(run.id);
  t.expect(second.runOf(host).log.bytes.subarray(0, run.log.length)).toEqual(run.log.bytes);
  t.expect((await second.enter({ way: "join", name: "Cy", code: lobby.party.invite.seat })).seat).toBe(1);
});

test.concurrent("an ending is stored before it is shown, and its results come back without a second run", async (t) => {
  const [data, port] = [dataFolder(t), await quietPort()];
  const first = await data.serve({ port, tunings: [AMBUSH_TUNING] });
  const doomed = await first.enter(DOOMED);
  first.play(doomed);
  const tally = await until(() => doomed.result);
  const { runId } = await saveOf(doomed, "saved");
  await first.server.close();
  await until(() => doomed.reconnecting);

  const second = await data.serve({ port });
  await until(() => !doomed.reconnecting);
  t.expect(doomed).toMatchObject({ result: tally, party: { status: "ended", save: { runId, state: "saved" } } });
  t.expect(await historyAt(second)).toMatchObject([{ id: runId }]);
  doomed.send(READY);
  await until(() => doomed.party.runNumber === 2);
});

test.concurrent.for([
  [
    "plays differently",
    (data) => data.editCheckpoint(({ run }) => Object.assign(run, { simulation: "2", fingerprint: "" })),
  ],
  [
    "cannot read the checkpoint",
    (data) => data.editCheckpoint((all) => Object.assign(all, { version: 0, controller: {} })),
  ],
  [
    "has seen six processes die with it",
    (data) => data.withDatabase((db) => db.updateTable("rooms").set({ attempts: 6 }).execute()),
  ],
])("a server that %s stores the run as interrupted, once, with the rank of its rounds", async ([, spoil], t) => {
  const data = dataFolder(t);
  const game = await data.serve();
  const { save } = await savedRun(game);
  await spoil(data);

  for (let tries = 0; tries < 2; tries++) t.expect(await refusalOf(game.enter(continuing(save)))).toBe("interrupted");
  const runs = await historyAt(game);
  t.expect(runs).toMatchObject([{ outcome: "interrupted", isRanked: true, seconds: save.seconds }]);
  t.expect(await ask(game.server.url, "/leaderboard?mode=survival")).toMatchObject({ entries: [{ id: runs[0].id }] });
  t.expect(await verify(await download(game.server.url, runs[0].id))).toMatchObject({ verified: true });
  t.expect(await savesAt(game)).toEqual([]);
  t.expect(game.logged).toContainEqual(t.expect.objectContaining({ msg: "A room was set aside", run: runs[0].id }));
});

test.concurrent("a damaged checkpoint is set aside, and the server goes on", async (t) => {
  const data = dataFolder(t);
  const game = await data.serve();
  const { save } = await savedRun(game);
  await data.withDatabase((db) =>
    db
      .updateTable("checkpoints")
      .set({ file: Buffer.from("noise") })
      .execute(),
  );

  t.expect(await refusalOf(game.enter(continuing(save)))).toBe("interrupted");
  t.expect(await refusalOf(game.enter(HOST))).toBe("admitted");
});

test.concurrent(
  "rooms that processes have died with are restored one at a time, and playing on clears the count",
  async (t) => {
    const data = dataFolder(t);
    const game = await data.serve();
    const [one, two] = (await Promise.all([savedRun(game), savedRun(game)])).map(({ save }) => save);
    await data.withDatabase((db) => db.updateTable("rooms").set({ attempts: 5 }).execute());
    const attemptsOf = ({ code }) =>
      data.withDatabase(
        async (db) => (await db.selectFrom("rooms").selectAll().where("seat", "=", code).execute())[0].attempts,
      );

    const back = await game.enter(continuing(one));
    t.expect([await attemptsOf(one), await refusalOf(game.enter(continuing(two)))]).toEqual([6, "unreachable"]);
    game.play(back);
    await t.expect.poll(() => attemptsOf(one), { timeout: 45_000, interval: 200 }).toBe(0);
    t.expect(await refusalOf(game.enter(continuing(two)))).toBe("admitted");
  },
);
