import { sql } from "kysely";
import { BATCH_ROWS, changeInBatches, inBatches } from "./batches.ts";
import type { Database } from "./database.ts";

/** A run's place in a list by time. */
export interface TimeKey {
  readonly endedAt: string;
  readonly id: string;
}

/** Copies each run's time to the guest's rows that lack it, which are those that an earlier version wrote. */
async function fillInTimes(db: Database, guest: string): Promise<void> {
  const undated = db
    .selectFrom("players")
    .select(["runId", "place"])
    .where("guest", "=", guest)
    .where("endedAt", "is", null);
  // Looking first takes no write lock.
  if (!(await undated.limit(1).executeTakeFirst())) return;
  const update = db
    .updateTable("players")
    .set({ endedAt: sql`coalesce((select runs."endedAt" from runs where runs.id = "runId"), '')` })
    .where(sql`("runId", place)`, "in", undated.limit(BATCH_ROWS));
  await changeInBatches(() => update.executeTakeFirst());
}

/** One guest's runs, the newest first, in batches of `size`. With `after`, it starts past that run. */
export async function* runsPlayedBy(
  db: Database,
  guest: string,
  { after, size = BATCH_ROWS }: { after?: TimeKey | undefined; size?: number } = {},
): AsyncGenerator<TimeKey[]> {
  await fillInTimes(db, guest);
  yield* inBatches<TimeKey>((last = after) => {
    let query = db.selectFrom("players").select(["endedAt", "runId as id"]).distinct().where("guest", "=", guest);
    if (last)
      query = query.where((row) => row(row.refTuple("endedAt", "runId"), "<", row.tuple(last.endedAt, last.id)));
    return query.orderBy("endedAt", "desc").orderBy("runId", "desc").limit(size).$castTo<TimeKey>().execute();
  }, size);
}

/** The ids of these guests' runs, in batches. A run that several of them played comes once. */
export async function* runIdsOf(db: Database, guests: readonly string[], size = BATCH_ROWS): AsyncGenerator<string[]> {
  const seen = new Set<string>();
  for (const guest of guests) {
    for await (const batch of runsPlayedBy(db, guest, { size })) {
      const ids = batch.map(({ id }) => id).filter((id) => !seen.has(id));
      if (guests.length > 1) for (const id of ids) seen.add(id);
      if (ids.length > 0) yield ids;
    }
  }
}
