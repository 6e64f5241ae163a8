import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import type { JobView } from "../../shared/protocol/lab-jobs.ts";
import type { FinishedJob } from "../balance/jobs/job-worker.ts";
import { describeSystemError } from "../system-error.ts";
import type { DatabaseLocation } from "./database.ts";
import { FrameBaker } from "./frame-baker.ts";
import type { Save, SaveResult } from "./saves.ts";
import { SaveFiles } from "./save-files.ts";
import { SaveQueue } from "./save-queue.ts";
import { StorageError, StoreThread } from "./store-thread.ts";

/** How long a stopping server keeps writing to the database. Saves that are left stay on disk for the next start. */
const CLOSE_MS = 8000;

export interface ArchiveSettings extends DatabaseLocation {
  /** Replaces the cap on recordings that the database holds. If it is undefined, the stored cap stays. */
  readonly maxRecordingBytes?: number | undefined;
}

/**
 * The main thread's interface to storage: saves that are retried until they succeed, queries (`ask`), and recordings
 * whose frames are baked in the background.
 */
export class Archive {
  readonly saves: SaveQueue;
  readonly ask: StoreThread["ask"];
  readonly askFor: StoreThread["askFor"];
  private readonly baker: FrameBaker;
  private closing: Promise<void> | undefined;

  private constructor(
    private readonly store: StoreThread,
    files: SaveFiles,
    log: Logger,
  ) {
    this.ask = store.ask;
    this.askFor = store.askFor;
    this.baker = new FrameBaker(store, log);
    this.saves = new SaveQueue(files, (save) => this.write(save), log);
  }

  /** Rejects with a `StorageError`, having removed nothing. */
  static async open(settings: ArchiveSettings, log: Logger): Promise<Archive> {
    const files = new SaveFiles(settings.dataDir);
    await files.checkWritable().catch((error: unknown) => {
      throw new StorageError(`Cannot write to the data folder ${settings.dataDir}: ${describeSystemError(error)}`);
    });
    const archive = new Archive(new StoreThread(settings, log), files, log);
    try {
      const unbaked = await archive.ask("startUp", settings.maxRecordingBytes);
      await archive.saves.resume();
      for (const id of unbaked) archive.baker.schedule(id, "backlog");
    } catch (error) {
      await Promise.all([archive.store.destroy(), archive.baker.close()]);
      throw new StorageError(`Cannot use the database: ${(error as Error).message}`, { cause: error });
    }
    return archive;
  }

  saveReport(view: JobView, { output, rows }: FinishedJob): void {
    void this.saves.add({ kind: "report", id: view.id, view, output, rows });
  }

  /** Bakes the frames of a run that someone is waiting for. Rejects with a `StorageError`. */
  bake(id: string): Promise<void> {
    return this.baker.bake(id, "wanted");
  }

  /** Rejects with a `StorageError` if a save could be put neither in the database nor on disk. */
  close(): Promise<void> {
    return (this.closing ??= this.finish());
  }

  private async write(save: Save): Promise<SaveResult> {
    const result = await this.ask("save", save);
    if (save.kind === "run") this.baker.schedule(save.id, "ended");
    return result;
  }

  private async finish(): Promise<void> {
    const deadline = sleep(CLOSE_MS, undefined, { ref: false });
    const lost = await this.saves.close(deadline);
    if (this.saves.size === 0) await Promise.race([this.baker.finish(), deadline]);
    await this.baker.close();
    await Promise.race([this.ask("close").catch(() => undefined), deadline]);
    await this.store.destroy();
    if (lost > 0) throw new StorageError(`${lost} saves could be put neither in the database nor on disk`);
  }
}
