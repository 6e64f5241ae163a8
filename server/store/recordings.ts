import type { Bytes } from "../../shared/replay/container.ts";
import { film, setupOf } from "../replay/film.ts";
import { SIMULATION_VERSION } from "../replay/versions.ts";
import type { Database } from "./database.ts";

const TRIM_BATCH = 200;

/** The stored files: filming those that have only their inputs, and holding them all under a cap. */
export class Recordings {
  private readonly filming = new Map<string, Promise<Bytes | undefined>>();

  constructor(
    private readonly db: Database,
    private readonly maxBytes: number,
  ) {}

  /** A run's whole recording, which is filmed first if it has not been. Undefined if it has none. */
  filmed(runId: string): Promise<Bytes | undefined> {
    const job = this.filming.get(runId) ?? this.load(runId).finally(() => this.filming.delete(runId));
    this.filming.set(runId, job);
    return job;
  }

  async unfilmedIds(): Promise<string[]> {
    const rows = await this.db.selectFrom("recordings").select("runId").where("isFilmed", "=", 0).execute();
    return rows.map(({ runId }) => runId);
  }

  /** Removes the oldest unranked recordings, and then the oldest ranked ones, until the rest fit. */
  async trim(): Promise<void> {
    const { db } = this;
    const recordings = db.selectFrom("recordings");
    const { total } = await recordings.select((row) => row.fn.sum("size").as("total")).executeTakeFirstOrThrow();
    let excess = Number(total) - this.maxBytes;
    if (excess <= 0) return;
    const doomed: string[] = [];
    const oldest = recordings.select(["runId", "size"]).orderBy("isRanked").orderBy("endedAt").limit(TRIM_BATCH);
    for (const { runId, size } of await oldest.execute()) {
      if (excess > 0) doomed.push(runId);
      excess -= size;
    }
    if (doomed.length > 0) await db.deleteFrom("recordings").where("runId", "in", doomed).execute();
    if (excess > 0) await this.trim();
  }

  private async load(runId: string): Promise<Bytes | undefined> {
    const { db } = this;
    const row = await db.selectFrom("recordings").selectAll().where("runId", "=", runId).executeTakeFirst();
    if (!row) return undefined;
    if (row.isFilmed) return new Uint8Array(row.file);
    const inputs = new Uint8Array(row.file);
    const file = await film(inputs);
    // A process of its own version can still film it, as during a rolling upgrade.
    if (!file && (await setupOf(inputs)).simulation !== SIMULATION_VERSION) return undefined;
    const change = file
      ? db
          .updateTable("recordings")
          .set({ file: Buffer.from(file), size: file.length, isFilmed: 1 })
          .where("runId", "=", runId)
      : db.deleteFrom("recordings").where("runId", "=", runId).where("isFilmed", "=", 0);
    await change.execute();
    await this.trim();
    return file;
  }
}
