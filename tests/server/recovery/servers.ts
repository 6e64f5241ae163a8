import { gunzipSync, gzipSync } from "node:zlib";
import { openDatabase } from "../../../server/store/database.ts";
import { scratchDir } from "../cli/anchor.ts";
import { serve, SOLO, until } from "../rooms/harness.ts";
import { ask, GUEST } from "../store/served.ts";

export const SURVIVAL = { ...SOLO, mode: "survival", guestToken: GUEST };
export const continuing = ({ code }, guestToken = GUEST) => ({ way: "join", name: "", code, guestToken });
export const savesAt = async ({ server }, token = GUEST) => (await ask(server.url, "/saves", token)).saves;
export const historyAt = ({ server }, length = 1) =>
  until(() => ask(server.url, "/history", GUEST).then(({ runs }) => runs.length >= length && runs));

/** One data folder, on which a test starts servers and whose rows it may change. */
export function dataFolder(context) {
  const storage = { dataDir: scratchDir(context) };
  async function withDatabase(work) {
    const db = await openDatabase(storage);
    return work(db).finally(() => db.destroy());
  }
  return {
    serve: (options) => serve(context, { storage, ...options }),
    withDatabase,
    editCheckpoint: (edit) =>
      withDatabase(async (db) => {
        const { file } = await db.selectFrom("checkpoints").selectAll().executeTakeFirstOrThrow();
        const checkpoint = JSON.parse(gunzipSync(file).toString());
        edit(checkpoint);
        await db
          .updateTable("checkpoints")
          .set({ file: gzipSync(JSON.stringify(checkpoint)) })
          .execute();
      }),
  };
}

/** Plays a solo run for a moment, and then saves and quits. */
export async function savedRun(game, entry = SURVIVAL) {
  const session = await game.enter(entry);
  game.play(session);
  await until(() => session.state.world.tick > 30);
  session.send({ type: "saveAndQuit" });
  await until(() => session.refusal === "saved");
  return {
    session,
    save: await until(async () => (await savesAt(game)).find(({ code }) => code === session.party.invite.seat)),
  };
}
