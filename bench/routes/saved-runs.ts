import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { gunzipSync, gzipSync } from "node:zlib";
import { pino } from "pino";
import { connect } from "../../client/net/connect.ts";
import { startServer } from "../../server/server.ts";
import type { Database, DatabaseLocation } from "../../server/store/database.ts";
import { IDLE_INPUT } from "../../shared/protocol/input.ts";
import { REGULAR } from "../storage/many-runs.ts";
import { newRunId } from "../storage/played-run.ts";

/** The seat code of the nth copy of the save. */
export const saveCodeAt = (n: number): string => `SAVE${String(n).padStart(8, "0")}`;

/** Starts a solo Expedition on a real server as the regular guest, and saves it at once. */
export async function playAndSave(storage: DatabaseLocation): Promise<void> {
  const server = await startServer({ port: 0, storage, log: pino({ level: "silent" }) });
  const run = { mode: "expedition", difficulty: "normal", isPublic: true } as const;
  const session = await connect(server.url, { way: "solo", name: REGULAR.name, guestToken: REGULAR.token, ...run });
  const signal = AbortSignal.timeout(60_000);
  try {
    for (; server.rooms.all.length > 0; await sleep(50, undefined, { signal })) {
      session.drive(performance.now(), { readInput: () => IDLE_INPUT });
      if (session.state.world?.tick) session.send({ type: "saveAndQuit" });
    }
  } finally {
    session.leave();
    await server.close();
  }
}

/** Copies the one save in the database, each time as another room and another run. */
export const copySave = (db: Database, copies: number): Promise<void> =>
  db.transaction().execute(async (transaction) => {
    const room = await transaction
      .selectFrom("rooms")
      .selectAll()
      .where("state", "=", "saved")
      .executeTakeFirstOrThrow();
    const { file } = await transaction.selectFrom("checkpoints").select("file").executeTakeFirstOrThrow();
    const checkpoint = gunzipSync(file).toString();
    const chunks = await transaction.selectFrom("inputChunks").selectAll().execute();
    for (let n = 0; n < copies; n++) {
      const [id, runId, seat] = [randomUUID(), newRunId(), saveCodeAt(n)];
      const copy = { ...room, id, runId, seat, short: `${seat}S`, watch: `${seat}W` };
      const packed = gzipSync(checkpoint.replaceAll(room.runId ?? "", runId), { level: 1 });
      const inputs = chunks.map(({ end, bytes }) => ({ runId, end, bytes: Buffer.from(new Uint8Array(bytes)) }));
      await transaction.insertInto("rooms").values(copy).execute();
      await transaction.insertInto("checkpoints").values({ roomId: id, file: packed }).execute();
      await transaction.insertInto("inputChunks").values(inputs).execute();
    }
  });
