import { sql } from "kysely";
import type { Bytes } from "../../shared/replay/container.ts";
import { BATCH_ROWS, giveWay, inBatches } from "./batches.ts";
import { BakeState, type Database, type Tables } from "./database.ts";
import { PIECE_BYTES } from "./download.ts";
import { chooseRemovals, DEFAULT_CAP_BYTES, TOP_PLACES, type StoredRecording, type Removal } from "./retention.ts";
import { readSetting, writeSetting } from "./settings.ts";

const CAP = "maxRecordingBytes";
/** One statement removes recordings until it has this many, or this many bytes. */
const REMOVAL_BATCH = { count: 50, bytes: 4e6 };

/** A subquery for how many runs rank above the `runs` row on its board. It stops counting at `TOP_PLACES`. */
const runsAhead = sql<number>`(
  select count(*) from (
    select 1 from runs ahead
    where ahead."isRanked" = 1 and ahead.mode = runs.mode and ahead.difficulty = runs.difficulty
      and ahead.party = runs.party and ahead."rulesVersion" = runs."rulesVersion" and ahead.daily = runs.daily
      and (ahead.score, ahead."endedAt", ahead.id) < (runs.score, runs."endedAt", runs.id)
    order by ahead.score, ahead."endedAt", ahead.id
    limit ${sql.lit(TOP_PLACES)}
  ) as counted
)`;

/** The same for the run of a `recordings` row, or null if that run is not ranked. */
const rankedAhead = sql<number | null>`(
  select case when runs."isRanked" = 1 then ${runsAhead} end from runs where runs.id = recordings."runId"
)`;

const people = sql<number>`(select count(*) from players where players."runId" = recordings."runId" and bot is null)`;

/** The table of recordings, and the cap on their total size. */
export class Recordings {
  private isTrimming = false;
  private isTrimWanted = false;

  constructor(
    private readonly db: Database,
    private readonly onRemoved: (removal: Removal, capBytes: number) => void,
  ) {}

  async read(runId: string): Promise<{ file: Bytes; frames: number } | undefined> {
    const query = this.db.selectFrom("recordings").select(["file", "isFilmed"]).where("runId", "=", runId);
    const row = await query.executeTakeFirst();
    return row && { file: new Uint8Array(row.file), frames: row.isFilmed };
  }

  /** The piece of a stored file that starts this far from its end. A baked file never changes. */
  async piece(runId: string, bytesLeft: number): Promise<Bytes | undefined> {
    const start = sql`length(file) - cast(${bytesLeft - 1} as integer)`;
    const row = await this.db
      .selectFrom("recordings")
      .select(sql<Buffer | ArrayBuffer>`substr(file, ${start}, ${sql.lit(PIECE_BYTES)})`.as("piece"))
      .where("runId", "=", runId)
      .executeTakeFirst();
    return row && new Uint8Array(row.piece);
  }

  /** The runs that have no frames yet, the newest first. Those whose baking has failed before come last. */
  async unbakedIds(): Promise<string[]> {
    const ids: string[] = [];
    for (const state of [BakeState.unbaked, BakeState.failed]) {
      const batches = inBatches<{ endedAt: string; runId: string }>((last) => {
        let query = this.db.selectFrom("recordings").select(["endedAt", "runId"]).where("isFilmed", "=", state);
        if (last)
          query = query.where((row) => row(row.refTuple("endedAt", "runId"), "<", row.tuple(last.endedAt, last.runId)));
        return query.orderBy("endedAt", "desc").orderBy("runId", "desc").limit(BATCH_ROWS).execute();
      });
      for await (const batch of batches) ids.push(...batch.map(({ runId }) => runId));
    }
    return ids;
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
    return Number((await readSetting(this.db, CAP)) ?? DEFAULT_CAP_BYTES);
  }

  setCap(bytes: number): Promise<void> {
    return writeSetting(this.db, CAP, String(bytes));
  }

  /**
   * Removes recordings until the rest fit under the cap. The runs' results stay. If a trim is under way, this leaves the
   * job to it: waiting would hold the turn that the other needs.
   */
  async trim(): Promise<void> {
    this.isTrimWanted = true;
    if (this.isTrimming) return;
    this.isTrimming = true;
    try {
      while (this.isTrimWanted) {
        this.isTrimWanted = false;
        await this.trimOnce();
      }
    } finally {
      this.isTrimming = false;
    }
  }

  private async trimOnce(): Promise<void> {
    const { db } = this;
    const capBytes = await this.capBytes();
    await giveWay();
    const sum = db.selectFrom("recordings").select((row) => row.fn.sum("size").as("total"));
    if (Number((await sum.executeTakeFirstOrThrow()).total) <= capBytes) return;
    const removals = chooseRemovals(await this.stored(), capBytes);
    while (removals.length > 0) {
      await giveWay();
      let bytes = 0;
      const last = removals.findIndex(
        ({ size }, index) => (bytes += size) >= REMOVAL_BATCH.bytes || index + 1 >= REMOVAL_BATCH.count,
      );
      const batch = removals.splice(0, last + 1 || removals.length);
      const ids = batch.map(({ runId }) => runId);
      await db.deleteFrom("recordings").where("runId", "in", ids).execute();
      for (const removal of batch) this.onRemoved(removal, capBytes);
    }
  }

  /** Every recording, read in the order of an index that has all that is needed of it, so that no file is touched. */
  private async stored(): Promise<StoredRecording[]> {
    const key = ["isRanked", "endedAt", "size", "runId"] as const;
    const read = (last: Pick<Tables["recordings"], (typeof key)[number]> | undefined) => {
      let query = this.db.selectFrom("recordings").select([...key, rankedAhead.as("ahead"), people.as("people")]);
      if (last)
        query = query.where(
          sql`(${sql.join(key.map((name) => sql.ref(name)))})`,
          ">",
          sql`(${sql.join(key.map((name) => last[name]))})`,
        );
      return key
        .reduce((ordered, name) => ordered.orderBy(name), query)
        .limit(BATCH_ROWS)
        .execute();
    };
    const all: StoredRecording[] = [];
    for await (const batch of inBatches<Awaited<ReturnType<typeof read>>[number]>(read)) {
      for (const { runId, endedAt, size, ahead, people: count } of batch)
        all.push({
          runId,
          endedAt,
          size,
          hasPerson: Number(count) > 0,
          place: ahead === null ? undefined : Number(ahead) + 1,
        });
    }
    return all;
  }
}
