import { sql } from "kysely";
import type { PlayersStudy } from "../../shared/protocol/persona-fit.ts";
import { BATCH_ROWS, inBatches } from "./batches.ts";
import { BakeState, type Database, type Tables } from "./database.ts";
import { readSetting, writeSetting } from "./settings.ts";

/** A study of the server's players reads this many of the latest runs, and at most this many of their recordings. */
const MOST_RUNS = 5000;
const MOST_RECORDINGS = 100;
const MOST_RECORDING_BYTES = 100e6;

const STUDY = "playersStudy";

const GROUPED = ["mode", "difficulty", "party", "rulesVersion", "hasBot", "outcome"] as const;

/** How many runs are alike in all of these. */
export type RunCount = Pick<Tables["runs"], (typeof GROUPED)[number]> & { count: number };

export interface LatestRuns {
  /** Only runs in which a person played. */
  readonly counts: readonly RunCount[];
  /** The latest of those that still have a recording, the newest first. */
  readonly recordedIds: readonly string[];
}

const people = sql<number>`(select count(*) from players where players."runId" = runs.id and bot is null)`;
const recordingBytes = sql<number | null>`(
  select case when "isFilmed" <> ${sql.lit(BakeState.failed)} then size end from recordings where "runId" = runs.id
)`;

async function latestRows(db: Database, isPublic: number) {
  const read = (last: { endedAt: string; id: string } | undefined) => {
    let query = db
      .selectFrom("runs")
      .select([...GROUPED, "id", "endedAt", people.as("people"), recordingBytes.as("bytes")])
      .where("isPublic", "=", isPublic);
    if (last) query = query.where((row) => row(row.refTuple("endedAt", "id"), "<", row.tuple(last.endedAt, last.id)));
    return query.orderBy("endedAt", "desc").orderBy("id", "desc").limit(BATCH_ROWS).execute();
  };
  const rows: Awaited<ReturnType<typeof read>> = [];
  for await (const batch of inBatches(read)) if (rows.push(...batch) >= MOST_RUNS) break;
  return rows;
}

/** Counts the latest runs, public and private. Only the counts leave the storage thread, and no name is read. */
export async function latestRuns(db: Database): Promise<LatestRuns> {
  const rows = [...(await latestRows(db, 1)), ...(await latestRows(db, 0))]
    .sort((a, b) => Number(a.endedAt < b.endedAt) - Number(a.endedAt > b.endedAt))
    .slice(0, MOST_RUNS)
    .filter((row) => Number(row.people) > 0);
  const counts = new Map<string, RunCount>();
  const recordedIds: string[] = [];
  let totalBytes = 0;
  for (const { id, bytes, mode, difficulty, party, rulesVersion, hasBot, outcome } of rows) {
    const group = { mode, difficulty, party, rulesVersion, hasBot, outcome };
    const key = JSON.stringify(group);
    counts.set(key, { ...group, count: (counts.get(key)?.count ?? 0) + 1 });
    totalBytes += bytes ?? 0;
    if (bytes !== null && recordedIds.length < MOST_RECORDINGS && totalBytes <= MOST_RECORDING_BYTES)
      recordedIds.push(id);
  }
  return { counts: [...counts.values()], recordedIds };
}

export async function readPlayersStudy(db: Database): Promise<PlayersStudy> {
  const stored = await readSetting(db, STUDY);
  return stored ? (JSON.parse(stored) as PlayersStudy) : { status: "none" };
}

export const writePlayersStudy = (db: Database, study: PlayersStudy): Promise<void> =>
  writeSetting(db, STUDY, JSON.stringify(study));
