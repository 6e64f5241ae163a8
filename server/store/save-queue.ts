import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import type { Save, SaveResult } from "./saves.ts";
import type { SaveFiles } from "./save-files.ts";

/** The delay before the first retry. It doubles up to `LONGEST_WAIT_MS`. */
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 5000;
const RESUME_POLL_MS = 20;
/** Past this many pending saves, a new one is dropped from memory once it is on disk. */
const HELD_IN_MEMORY = 1000;

interface PendingSave {
  readonly id: string;
  /** Undefined when the only copy is the file. */
  save: Save | undefined;
  failures: number;
  /** An earlier server left it on disk. */
  readonly isInherited?: true;
  readonly onState?: ((state: SaveResult | "retrying") => void) | undefined;
}

/**
 * The saves that are on their way to the database. Each is written to a file first, and is retried until it is stored.
 */
export class SaveQueue {
  /** How many attempts have failed, for the metrics. */
  failures = 0;
  private readonly waiting = new Set<PendingSave>();
  private readonly writingFiles = new Set<Promise<void>>();
  private draining: Promise<void> | undefined;
  private pause = new AbortController();
  private isClosing = false;

  constructor(
    private readonly files: SaveFiles,
    private readonly store: (save: Save) => Promise<SaveResult>,
    private readonly log: Logger,
  ) {}

  get size(): number {
    return this.waiting.size;
  }

  get isFailing(): boolean {
    return [...this.waiting].some(({ failures }) => failures > 0);
  }

  /** Whether a save from an earlier server has yet to be tried. It may be newer than what the database holds. */
  get isResuming(): boolean {
    return [...this.waiting].some(({ isInherited, failures }) => isInherited && failures === 0);
  }

  /** Resolves once `isResuming` is false. */
  async resumed(): Promise<void> {
    while (this.isResuming && !this.isClosing) await sleep(RESUME_POLL_MS);
  }

  /** Queues the saves that an earlier server left on disk. */
  async resume(): Promise<void> {
    await this.files.removeDrafts();
    for (const id of await this.files.ids()) this.waiting.add({ id, save: undefined, failures: 0, isInherited: true });
    if (this.size > 0) this.log.info({ saves: this.size }, "Saves from an earlier server are being stored");
    this.wake();
  }

  /** Resolves once the save is on disk, or that has failed. */
  add(pending: Save | Promise<Save>, onState?: PendingSave["onState"]): Promise<void> {
    const file = async (): Promise<void> => {
      const save = await pending;
      const entry = { id: save.id, save, failures: 0, onState };
      await this.putOnDisk(entry);
      this.waiting.add(entry);
      this.wake();
    };
    const job = file().finally(() => this.writingFiles.delete(job));
    this.writingFiles.add(job);
    return job;
  }

  /** Gives each save one more try, until `deadline`. Resolves to how many are neither stored nor on disk. */
  async close(deadline: Promise<unknown>): Promise<number> {
    await Promise.all(this.writingFiles);
    this.isClosing = true;
    this.wake();
    await Promise.race([this.draining, deadline]);
    const left = [...this.waiting];
    for (const entry of left) await this.putOnDisk(entry);
    const lost = left.filter(({ id, save }) => save && !this.files.has(id)).map(({ id }) => id);
    const onDisk = { saves: left.length - lost.length, folder: this.files.folder };
    if (onDisk.saves > 0) this.log.warn(onDisk, "Saves wait on disk for the next start");
    if (lost.length > 0) this.log.error({ lost }, "Saves are lost, because the database and the disk both failed");
    return lost.length;
  }

  private async putOnDisk(entry: PendingSave): Promise<void> {
    if (!entry.save || this.files.has(entry.id)) return;
    try {
      await this.files.write(entry.save);
      if (this.size > HELD_IN_MEMORY) entry.save = undefined;
    } catch (error) {
      this.log.warn({ id: entry.id, cause: (error as Error).message }, "A save could not be put on disk");
    }
  }

  private wake(): void {
    this.pause.abort();
    if (this.size > 0) this.draining ??= this.drain();
  }

  private async drain(): Promise<void> {
    for (let waitMs = FIRST_WAIT_MS; this.size > 0;) {
      // The save that has failed least goes next, so that one that can never succeed does not block the others.
      const next = [...this.waiting].reduce((best, entry) => (entry.failures < best.failures ? entry : best));
      const isLastTry = this.isClosing;
      this.pause = new AbortController();
      if (await this.attempt(next)) {
        waitMs = FIRST_WAIT_MS;
        continue;
      }
      if (isLastTry) break;
      await sleep(waitMs, undefined, { signal: this.pause.signal }).catch(() => undefined);
      waitMs = Math.min(LONGEST_WAIT_MS, 2 * waitMs);
    }
    this.draining = undefined;
  }

  private async attempt(entry: PendingSave): Promise<boolean> {
    const { id } = entry;
    let result: SaveResult;
    try {
      result = await this.store(entry.save ?? (await this.files.read(id)));
    } catch (error) {
      // Another process that shares the folder has stored it.
      if (!entry.save && !this.files.has(id)) return this.waiting.delete(entry);
      this.failures++;
      entry.failures++;
      this.log.warn({ id, cause: (error as Error).message }, "A save failed, and will be tried again");
      for (const { onState } of this.waiting) onState?.("retrying");
      await this.putOnDisk(entry);
      return false;
    }
    // If the file cannot be removed, the next server stores it again, which has no effect.
    await this.files.remove(id).catch(() => undefined);
    this.waiting.delete(entry);
    entry.onState?.(result);
    return true;
  }
}
