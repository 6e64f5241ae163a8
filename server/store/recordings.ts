import { sql } from "kysely";
import type { Bytes } from "../../shared/replay/container.ts";
import { BakeState, type Database } from "./database.ts";
import { chooseRemovals, DEFAULT_CAP_BYTES, TOP_PLACES, type StoredRecording, type Removal } from "./retention.ts";

const CAP = "maxRecordingBytes";
/** SQLite limits how many values one statement may hold. */
const REMOVAL_BATCH = 500;

/** A subquery for how many runs rank above the `runs` row on its board. It stops counting at `TOP_PLACES`. */
const runsAhead = sql<number>`(
  select count(*) from (
    select 1 from runs ahead
    where ahead."isRanked" = 1 and ahead.mode = runs.mode and ahead.difficulty = runs.difficulty
      and ahead.party = runs.party and ahead."rulesVersion" = runs."rulesVersion" and ahead.daily = runs.daily
      and (ahead.score, ahead."endedAt", ahead.id) < (runs.score, runs."endedAt", runs.id)
    limit ${sql.lit(TOP_PLACES)}
  ) as counted
)`;

/** The table of recordings, and the cap on their total size. */
export class Recordings {
  constructor(
    private readonly db: Database,
    private readonly onRemoved: (removal: Removal, capBytes: number) => void,
  ) {}

  async read(runId: string): Promise<{ file: Bytes; frames: number } | undefined> {
    const query = this.db.selectFrom("recordings").select(["file", "isFilmed"]).where("runId", "=", runId);
    const row = await query.executeTakeFirst();
    return row && { file: new Uint8Array(row.file), frames: row.isFilmed };
  }

  /** The runs that have no frames yet, the newest first. Those whose baking has failed before come last. */
  async unbakedIds(): Promise<string[]> {
    const query = this.db.selectFrom("recordings").select("runId").where("isFilmed", "!=", BakeState.baked);
    return (await query.orderBy("isFilmed").orderBy("endedAt", "desc").execute()).map(({ runId }) => runId);
  }

  /** With no file, the recording keeps its inputs and is marked as having failed to bake. */
  async saveBaked(runId: string, file: Bytes | undefined): Promise<void> {
    const baked = file && { file: Buffer.from(file), size: file.length, isFilmed: BakeState.baked };
    await this.db
      .updateTable("recordings")
      .set(baked ?? { isFilmed: BakeState.failed })
      .where("runId", "=", runId)
      .where("isFilmed", "!=", BakeState.baked)
      .execute();
  }

  async capBytes(): Promise<number> {
    const row = await this.db.selectFrom("settings").select("value").where("name", "=", CAP).executeTakeFirst();
    return row ? Number(row.value) : DEFAULT_CAP_BYTES;
  }

  async setCap(bytes: number): Promise<void> {
    const value = String(bytes);
    await this.db
      .insertInto("settings")
      .values({ name: CAP, value })
      .onConflict((conflict) => conflict.column("name").doUpdateSet({ value }))
      .execute();
  }

  /** Removes recordings until the rest fit under the cap. The runs' results stay. */
  async trim(): Promise<void> {
    const { db } = this;
    const capBytes = await this.capBytes();
    const sum = db.selectFrom("recordings").select((row) => row.fn.sum("size").as("total"));
    if (Number((await sum.executeTakeFirstOrThrow()).total) <= capBytes) return;
    const removals = chooseRemovals(await this.stored(), capBytes);
    while (removals.length > 0) {
      const batch = removals.splice(0, REMOVAL_BATCH);
      const ids = batch.map(({ runId }) => runId);
      await db.deleteFrom("recordings").where("runId", "in", ids).execute();
      for (const removal of batch) this.onRemoved(removal, capBytes);
    }
  }

  private async stored(): Promise<StoredRecording[]> {
    const rows = await this.db
      .selectFrom("recordings")
      .innerJoin("runs", "runs.id", "recordings.runId")
      .select(["runId", "runs.endedAt", "size"])
      .select((row) => [
        row.case().when("runs.isRanked", "=", 1).then(runsAhead).end().as("ahead"),
        row
          .selectFrom("players")
          .select(row.fn.countAll().as("count"))
          .whereRef("players.runId", "=", "runs.id")
          .where("bot", "is", null)
          .as("people"),
      ])
      .execute();
    return rows.map(({ ahead, people, ...recording }) => ({
      ...recording,
      hasPerson: Number(people) > 0,
      place: ahead === null ? undefined : Number(ahead) + 1,
    }));
  }
}
