import type { JobView } from "../../shared/protocol/lab.ts";
import type { BoardPage, RunPage, StoredRun } from "../../shared/protocol/runs.ts";
import { runSummary } from "../../shared/protocol/runs.ts";
import type { Bytes } from "../../shared/replay/container.ts";
import type { JobOutput } from "../balance/jobs/job-worker.ts";
import { unfilmed, withRun } from "../replay/film.ts";
import { SIMULATION_VERSION } from "../replay/versions.ts";
import type { FinishedRun } from "../rooms/scribe.ts";
import { openDatabase, type Database, type DatabasePlace } from "./database.ts";
import { findRun, listRuns, readBoard } from "./listings.ts";
import { Recordings } from "./recordings.ts";
import { playerRows, runRow } from "./rows.ts";

export const REPORTS_KEPT = 100;

export interface StoreSettings extends DatabasePlace {
  readonly maxRecordingBytes: number;
}

/** All that is kept, on either database. SQLite's calls block, so a server reaches this only through `Archive`. */
export class Store {
  private readonly recordings: Recordings;

  constructor(
    private readonly db: Database,
    maxRecordingBytes: number,
  ) {
    this.recordings = new Recordings(db, maxRecordingBytes);
  }

  static async open(settings: StoreSettings): Promise<Store> {
    return new Store(await openDatabase(settings), settings.maxRecordingBytes);
  }

  /** Commits the result with its inputs, from which the rest can be made. Saving a run twice stores it once. */
  async saveRun(run: FinishedRun): Promise<void> {
    const { seed, heroIds, rules } = run.setup;
    const { lastTick, hash } = run;
    const setup = { simulation: SIMULATION_VERSION, seed, heroIds: [...heroIds], rules, lastTick, hash };
    const file = Buffer.from(unfilmed(run.mode, setup, run.inputs));
    const row = runRow(run);
    const { id: runId, endedAt, isRanked, mode, difficulty, party, rulesVersion, daily } = row;
    await this.db.transaction().execute(async (db) => {
      const { numInsertedOrUpdatedRows: added } = await db
        .insertInto("runs")
        .values(row)
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirst();
      if (!added) return;
      if (run.players.length > 0) await db.insertInto("players").values(playerRows(run)).execute();
      await db
        .insertInto("recordings")
        .values({ runId, endedAt, isRanked, isFilmed: 0, size: file.length, file })
        .execute();
      if (!isRanked) return;
      await db
        .insertInto("boards")
        .values({ mode, difficulty, party, rulesVersion, daily, openedAt: endedAt })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    });
  }

  /** Resolves to whether the run could be filmed. */
  async filmRun(id: string): Promise<boolean> {
    return (await this.recordings.filmed(id)) !== undefined;
  }

  /** Applies the cap, which may have been lowered, and gives the runs that an earlier server left unfilmed. */
  async takeStock(): Promise<string[]> {
    await this.recordings.trim();
    return this.recordings.unfilmedIds();
  }

  run(id: string): Promise<StoredRun | undefined> {
    return findRun(this.db, id);
  }

  async recording(id: string): Promise<Bytes | undefined> {
    const run = await this.run(id);
    const file = run && (await this.recordings.filmed(id));
    return file && withRun(file, runSummary.parse(run));
  }

  runs(query: Parameters<typeof listRuns>[1], guestToken?: string): Promise<RunPage> {
    return listRuns(this.db, query, guestToken);
  }

  board(query: Parameters<typeof readBoard>[1]): Promise<BoardPage> {
    return readBoard(this.db, query);
  }

  /** Resolves to whether there was such a run. */
  removeRun(id: string): Promise<boolean> {
    return this.db.transaction().execute(async (db) => {
      await db.deleteFrom("recordings").where("runId", "=", id).execute();
      await db.deleteFrom("players").where("runId", "=", id).execute();
      return (await db.deleteFrom("runs").where("id", "=", id).executeTakeFirst()).numDeletedRows > 0;
    });
  }

  /** Blanks it in every run and recording. Resolves to how many seats had it. */
  async removeName(name: string): Promise<number> {
    const result = await this.db.updateTable("players").set({ name: "" }).where("name", "=", name).executeTakeFirst();
    return Number(result.numUpdatedRows);
  }

  async saveReport(view: JobView, output: JobOutput): Promise<void> {
    const { db } = this;
    await db
      .insertInto("reports")
      .values({ id: view.id, createdAt: view.createdAt, view: JSON.stringify(view), output: JSON.stringify(output) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const newest = db.selectFrom("reports").select("id").orderBy("createdAt", "desc").limit(REPORTS_KEPT);
    await db.deleteFrom("reports").where("id", "not in", newest).execute();
  }

  /** The newest first. */
  async reports(): Promise<JobView[]> {
    const rows = await this.db.selectFrom("reports").select("view").orderBy("createdAt", "desc").execute();
    return rows.map(({ view }) => JSON.parse(view) as JobView);
  }

  async report(id: string): Promise<{ view: JobView; output: JobOutput } | undefined> {
    const row = await this.db.selectFrom("reports").selectAll().where("id", "=", id).executeTakeFirst();
    return row && { view: JSON.parse(row.view) as JobView, output: JSON.parse(row.output) as JobOutput };
  }

  close(): Promise<void> {
    return this.db.destroy();
  }
}
