import type { CampaignProgress } from "../../shared/campaign/progress.ts";
import type { JobView } from "../../shared/protocol/lab-jobs.ts";
import type { RowFormat } from "../../shared/protocol/lab-rows.ts";
import type { PlayersStudy } from "../../shared/protocol/persona-fit.ts";
import {
  type BoardPage,
  type GuestView,
  type RunWithRank,
  type Profile,
  type RunPage,
  type StoredRun,
  type Withdrawal,
  runSummary,
} from "../../shared/protocol/runs.ts";
import type { Bytes } from "../../shared/replay/container.ts";
import { RecordingError } from "../../shared/replay/error.ts";
import type { JobOutput } from "../balance/jobs/job-worker.ts";
import type { BakeJob } from "../replay/bake-worker.ts";
import { withRun } from "../replay/bake.ts";
import { BakeState, openDatabase, type Database, type DatabaseLocation } from "./database.ts";
import { startOf, type RecordingStart } from "./download.ts";
import { changeProfile, mergeGuests, readGuest, removeName, withdraw } from "./guests.ts";
import { findRun, listRuns, findRunWithRank, readBoard } from "./listings.ts";
import { latestRuns, readPlayersStudy, writePlayersStudy, type LatestRuns } from "./players-study.ts";
import { addProgress, eraseProgress, readProgress } from "./progress.ts";
import { Recordings } from "./recordings.ts";
import { fencedTransaction } from "./room-locks.ts";
import { RoomStore } from "./room-store.ts";
import { applyRoomWrites } from "./room-writes.ts";
import type { ReportSave, RunSave, Save, SaveResult } from "./saves.ts";

export const REPORTS_KEPT = 100;

/** A line for the server's log. */
export interface LogEntry {
  readonly level: "info" | "warn";
  readonly message: string;
  readonly fields: object;
}

/**
 * Every query and write, on SQLite or PostgreSQL. SQLite's calls block, so a server uses this only through `Archive`.
 */
export class Store extends RoomStore {
  private readonly recordings: Recordings;

  constructor(
    db: Database,
    private readonly log: (entry: LogEntry) => void = () => undefined,
  ) {
    super(db);
    this.recordings = new Recordings(db, ({ runId: run, size: bytes, tier }, capBytes) =>
      log({
        level: "info",
        message: "A recording was removed to fit the cap",
        fields: { run, bytes, tier, capBytes },
      }),
    );
  }

  static async open(location: DatabaseLocation, log?: (entry: LogEntry) => void): Promise<Store> {
    return new Store(await openDatabase(location), log);
  }

  /** This is idempotent: a save that is repeated is stored once. */
  async save(save: Save): Promise<SaveResult> {
    if (save.kind === "run") return this.saveRun(save);
    if (save.kind === "room") {
      const fenced = await fencedTransaction(this.db, (db) => applyRoomWrites(db, [save.room]));
      return fenced.size > 0 ? "fenced" : "saved";
    }
    if (save.kind === "report") return this.saveReport(save).then(() => "saved");
    throw new Error("a waiting save is damaged, or from a newer version");
  }

  /** Stores the cap if one is given, applies the cap, and resolves to the ids of the runs that are still unbaked. */
  async startUp(capBytes?: number): Promise<string[]> {
    const before = await this.recordings.capBytes();
    if (capBytes !== undefined && capBytes !== before) {
      await this.recordings.setCap(capBytes);
      this.log({ level: "info", message: "The cap on recordings was changed", fields: { before, capBytes } });
    }
    await this.recordings.trim();
    return this.recordings.unbakedIds();
  }

  /** The input for baking a run's frames. Undefined if they have been baked, or the recording has been removed. */
  async bakeJob(id: string): Promise<BakeJob | undefined> {
    const [run, stored] = [await this.run(id), await this.recordings.read(id)];
    return run && stored && stored.frames !== BakeState.baked ? { run, file: stored.file } : undefined;
  }

  /** With no file, the run keeps its inputs and has no replay. */
  async saveBaked(id: string, file: Bytes | undefined): Promise<void> {
    await this.recordings.saveBaked(id, file);
    await this.recordings.trim();
  }

  run(id: string): Promise<StoredRun | undefined> {
    return findRun(this.db, id);
  }

  runWithRank(id: string): Promise<RunWithRank | undefined> {
    return findRunWithRank(this.db, id);
  }

  async recording(id: string): Promise<Bytes | "unbaked" | undefined> {
    const [run, stored] = [await this.run(id), await this.recordings.read(id)];
    if (!run || !stored || stored.frames === BakeState.failed) return undefined;
    if (stored.frames === BakeState.unbaked) return "unbaked";
    try {
      return withRun(stored.file, runSummary.parse(run));
    } catch (error) {
      if (!(error instanceof RecordingError)) throw error;
      this.log({ level: "warn", message: "A recording cannot be read", fields: { run: id, cause: error.message } });
      return undefined;
    }
  }

  /** How a download begins. It goes on with `recordingPiece`. */
  async recordingStart(id: string): Promise<RecordingStart | "unbaked" | undefined> {
    const file = await this.recording(id);
    return file instanceof Uint8Array ? startOf(file) : file;
  }

  recordingPiece(id: string, bytesLeft: number): Promise<Bytes | undefined> {
    return this.recordings.piece(id, bytesLeft);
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

  /** Blanks a name in every run and recording. Resolves to how many players had it. */
  removeName(name: string): Promise<number> {
    return removeName(this.db, name);
  }

  guest(token: string): Promise<GuestView> {
    return readGuest(this.db, token);
  }

  changeProfile(token: string, change: Profile): ReturnType<typeof changeProfile> {
    return changeProfile(this.db, token, change);
  }

  mergeGuests(token: string, otherToken: string): Promise<boolean> {
    return mergeGuests(this.db, token, otherToken);
  }

  withdraw(token: string, withdrawal: Withdrawal): Promise<number> {
    return withdraw(this.db, token, withdrawal);
  }

  progress(token: string): Promise<CampaignProgress> {
    return readProgress(this.db, token);
  }

  eraseProgress(token: string): Promise<void> {
    return eraseProgress(this.db, token);
  }

  /** The stored balance jobs, the newest first. */
  async reports(): Promise<JobView[]> {
    const rows = await this.db.selectFrom("reports").select("view").orderBy("createdAt", "desc").execute();
    return rows.map(({ view }) => JSON.parse(view) as JobView);
  }

  async reportView(id: string): Promise<JobView | undefined> {
    const row = await this.db.selectFrom("reports").select("view").where("id", "=", id).executeTakeFirst();
    return row && (JSON.parse(row.view) as JobView);
  }

  async report(id: string): Promise<{ view: JobView; output: JobOutput } | undefined> {
    const row = await this.db.selectFrom("reports").select(["view", "output"]).where("id", "=", id).executeTakeFirst();
    return row && { view: JSON.parse(row.view) as JobView, output: JSON.parse(row.output) as JobOutput };
  }

  /** A stored job's rows, gzipped. */
  async reportRows(id: string, format: RowFormat): Promise<Bytes | undefined> {
    const row = await this.db.selectFrom("reports").select(`${format} as file`).where("id", "=", id).executeTakeFirst();
    return row?.file ? new Uint8Array(row.file) : undefined;
  }

  latestRuns(): Promise<LatestRuns> {
    return latestRuns(this.db);
  }

  playersStudy(): Promise<PlayersStudy> {
    return readPlayersStudy(this.db);
  }

  savePlayersStudy(study: PlayersStudy): Promise<void> {
    return writePlayersStudy(this.db, study);
  }

  close(): Promise<void> {
    return this.db.destroy();
  }

  /** Commits a run's result and its inputs together. Its frames are baked from those later. */
  private saveRun({ row, players, progress = [], recording, room }: RunSave): Promise<SaveResult> {
    const { id: runId, endedAt, isRanked, mode, difficulty, party, rulesVersion, daily } = row;
    const file = Buffer.from(recording, "base64");
    return fencedTransaction(this.db, async (db) => {
      const [taken] = room ? (await applyRoomWrites(db, [room])).values() : [];
      // Another process has claimed the room and goes on with this run, so it is that process's to store.
      if (taken?.runId === runId) return "fenced";
      const { numInsertedOrUpdatedRows: added } = await db
        .insertInto("runs")
        .values(row)
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirst();
      if (!added) return "saved";
      const dated = players.map((player) => ({ ...player, endedAt }));
      if (dated.length > 0) await db.insertInto("players").values(dated).execute();
      await addProgress(db, progress);
      await db
        .insertInto("recordings")
        .values({ runId, endedAt, isRanked, isFilmed: BakeState.unbaked, size: file.length, file })
        .execute();
      if (!isRanked) return "saved";
      await db
        .insertInto("boards")
        .values({ mode, difficulty, party, rulesVersion, daily, openedAt: endedAt })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      return "saved";
    });
  }

  private async saveReport({ id, view, output, rows }: ReportSave): Promise<void> {
    const { db } = this;
    const files = rows && { csv: Buffer.from(rows.csv, "base64"), ndjson: Buffer.from(rows.ndjson, "base64") };
    await db
      .insertInto("reports")
      .values({ id, createdAt: view.createdAt, view: JSON.stringify(view), output: JSON.stringify(output), ...files })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const newest = db.selectFrom("reports").select("id").orderBy("createdAt", "desc").limit(REPORTS_KEPT);
    await db.deleteFrom("reports").where("id", "not in", newest).execute();
  }
}
