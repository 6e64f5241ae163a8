import { MessageChannel } from "node:worker_threads";
import type { Logger } from "pino";
import { Piscina } from "piscina";
import type { PlayersReport, PlayersStudy } from "../../../shared/protocol/persona-fit.ts";
import type { Bytes } from "../../../shared/replay/container.ts";
import { workerEntry } from "../../paths.ts";
import { BACKGROUND_NICE } from "../../priority.ts";
import type { Archive } from "../../store/archive.ts";
import type { Tuning } from "../../tuning/tuning.ts";
import type { StudyRequest } from "./players-worker.ts";

/** A study that takes longer than this fails, and keeps what it has found. */
const LONGEST_STUDY_MS = 15 * 60_000;
const SAVE_EVERY_MS = 1000;
/** A running study that has not been saved for this long has lost its process. */
const ORPHANED_MS = 60_000;

interface UnderWay {
  study: PlayersStudy;
  readonly stop: AbortController;
  ended?: Promise<void>;
}

const isOrphaned = ({ status, updatedAt = "" }: PlayersStudy): boolean =>
  status === "running" && Math.abs(Date.now() - Date.parse(updatedAt)) > ORPHANED_MS;

/**
 * Studies the server's own players, on a thread that exists only meanwhile. The latest study is kept in the database as it
 * goes, so every process can answer for it, and it outlives the server.
 */
export class PlayersStudies {
  private readonly thread = new Piscina<StudyRequest, PlayersReport>({
    ...workerEntry("persona-fit/server/players-worker.ts"),
    minThreads: 0,
    maxThreads: 1,
    niceIncrement: BACKGROUND_NICE,
  });
  private underWay: UnderWay | undefined;
  private isClosed = false;

  constructor(
    private readonly archive: Archive,
    private readonly tunings: readonly Tuning[],
    private readonly log: Logger,
  ) {
    this.thread.on("error", (error: unknown) => log.error({ err: error }, "The players' study thread failed"));
  }

  async latest(ask: Archive["ask"]): Promise<PlayersStudy> {
    const study = this.underWay?.study ?? (await ask("playersStudy"));
    return isOrphaned(study) ? { ...study, status: "failed" } : study;
  }

  /** Starts a study, unless one is running here or in another process. Resolves to the one that is. */
  async start(ask: Archive["ask"]): Promise<PlayersStudy> {
    const latest = await this.latest(ask);
    if (this.underWay || this.isClosed || latest.status === "running") return this.underWay?.study ?? latest;
    const study: PlayersStudy = { status: "running", startedAt: new Date().toISOString() };
    const underWay: UnderWay = { study, stop: new AbortController() };
    this.underWay = underWay;
    // Another process may get the next request, so the study is stored before anyone hears of it.
    const stored = this.save(study);
    underWay.ended = stored.then(() => this.run(underWay)).finally(() => (this.underWay = undefined));
    await stored;
    return study;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.underWay?.stop.abort();
    await this.underWay?.ended;
    await this.thread.destroy();
  }

  private async run(underWay: UnderWay): Promise<void> {
    const { stop } = underWay;
    const { port1, port2: port } = new MessageChannel();
    port1.on("message", (report: PlayersReport) => (underWay.study = { ...underWay.study, report }));
    // Saves go one at a time, so that an earlier state never overwrites the last.
    let saving: Promise<unknown> | undefined;
    const saver = setInterval(
      () => void (saving ??= this.save(underWay.study).then(() => (saving = undefined))),
      SAVE_EVERY_MS,
    );
    const deadline = setTimeout(() => stop.abort(), LONGEST_STUDY_MS);
    let ending: Partial<PlayersStudy> = { status: "failed" };
    try {
      const { counts, recordedIds } = await this.archive.ask("latestRuns");
      const recordings = await this.recordingsOf(recordedIds, stop.signal);
      const transferList = [port, ...recordings.map(({ buffer }) => buffer)];
      const request = { counts, recordings, tunings: this.tunings, port };
      ending = { status: "done", report: await this.thread.run(request, { signal: stop.signal, transferList }) };
    } catch (error) {
      if (!this.isClosed) this.log.error({ err: error }, "A study of the players failed");
    }
    clearInterval(saver);
    clearTimeout(deadline);
    port1.removeAllListeners("message").close();
    await saving;
    await this.save({ ...underWay.study, ...ending });
  }

  /** They are read one at a time, so that other queries take turns with them. */
  private async recordingsOf(ids: readonly string[], signal: AbortSignal): Promise<Bytes[]> {
    const { archive } = this;
    const recordings: Bytes[] = [];
    for (const id of ids) {
      signal.throwIfAborted();
      let file = await archive.ask("recording", id);
      if (file === "unbaked") file = await archive.bake(id).then(() => archive.ask("recording", id));
      if (file instanceof Uint8Array) recordings.push(file);
    }
    return recordings;
  }

  private save(study: PlayersStudy): Promise<void> {
    return this.archive
      .ask("savePlayersStudy", { ...study, updatedAt: new Date().toISOString() })
      .catch((error: Error) => {
        this.log.warn({ cause: error.message }, "A study of the players could not be stored");
      });
  }
}
