import { randomBytes, randomUUID } from "node:crypto";
import { gzipSync } from "node:zlib";
import { bakeFrames } from "../../server/replay/bake.ts";
import { hashOfToken } from "../../server/rooms/codes.ts";
import { openDatabase, type DatabaseLocation } from "../../server/store/database.ts";
import { runSaveOf } from "../../server/store/saves.ts";
import { REPORTS_KEPT, Store } from "../../server/store/store.ts";
import type { JobView } from "../../shared/protocol/lab-jobs.ts";
import { joinParts, splitParts } from "../../shared/replay/container.ts";
import { fillWithRuns } from "../storage/many-runs.ts";
import { newRunId, playedRun } from "../storage/played-run.ts";
import { copySave, playAndSave } from "./saved-runs.ts";

/** A 15-minute solo run of Survival takes about this much. */
const LONG_REPLAY_BYTES = 3e6;
const REPORT_BYTES = 1e6;

export const LEAVER = { token: "the-guest-who-withdraws-all", name: "Di" };

export interface Fixtures {
  readonly runs: number;
  readonly saves: number;
  readonly shortReplay: string;
  readonly longReplay: string;
  readonly report: string;
}

/** Stores a real run whose recording has a part of `extraBytes` that viewers skip. Resolves to its id. */
export async function saveReplay(store: Store, extraBytes: number): Promise<string> {
  const run = { ...playedRun({ ticks: 120 }), id: newRunId() };
  await store.save(await runSaveOf(run));
  const job = await store.bakeJob(run.id);
  if (!job) throw new Error("The run has no recording");
  const { format, parts } = splitParts(await bakeFrames(job.file, job.run));
  const padding = { name: "padding", gzip: gzipSync(randomBytes(extraBytes), { level: 0 }) };
  await store.saveBaked(run.id, joinParts({ format, parts: [...parts, padding] }));
  return run.id;
}

async function saveReport(store: Store, bytes: number): Promise<string> {
  const [id, text] = [randomUUID(), randomBytes(bytes / 2).toString("hex")];
  const view: JobView = {
    ...{ id, status: "done", createdAt: new Date().toISOString(), bots: ["average"], changed: [] },
    ...{ progress: { done: 200, total: 200 }, hasReport: true, hasRows: true },
  };
  const output = { interrupted: false, resultJson: JSON.stringify(text), reports: { en: text } };
  // The rows of a job of 20,000 runs take about as much as a large report, once they are compressed.
  const packed = gzipSync(randomBytes(bytes).toString("hex"), { level: 1 }).toString("base64");
  await store.save({ kind: "report", id, view, output, rows: { csv: packed, ndjson: packed } });
  return id;
}

/** Fills an empty database with what the routes read. */
export async function storeFixtures(location: DatabaseLocation, runs: number, saves: number): Promise<Fixtures> {
  await playAndSave(location);
  const db = await openDatabase(location);
  const store = new Store(db);
  try {
    const [shortReplay, longReplay] = [await saveReplay(store, 80_000), await saveReplay(store, LONG_REPLAY_BYTES)];
    for (let count = 1; count < REPORTS_KEPT; count++) await saveReport(store, 2);
    const report = await saveReport(store, REPORT_BYTES);
    await copySave(db, saves);
    await fillWithRuns(db, runs);
    // Second seats become one name's, and a ninth of them one guest's, so that removing either takes a few seconds.
    const seats = db.updateTable("players");
    await seats.set({ name: LEAVER.name }).where("guest", "like", "1-%").execute();
    await seats
      .set({ guest: hashOfToken(LEAVER.token) })
      .where("guest", "like", "1-1%")
      .execute();
    return { runs, saves, shortReplay, longReplay, report };
  } finally {
    await store.close();
  }
}
