import { sql, type SelectQueryBuilder } from "kysely";
import type { Loadout } from "../../shared/content/catalog.ts";
import type { BoardPage, RunWithRank, RunPage, RunSummary, StoredRun } from "../../shared/protocol/runs.ts";
import { currentRulesVersion } from "../replay/versions.ts";
import { BATCH_ROWS, giveWay } from "./batches.ts";
import { cursorOf, type Cursor } from "./cursor.ts";
import type { Database, Tables } from "./database.ts";
import { describeRuns } from "./describe-runs.ts";
import { guestsOf } from "./guests.ts";
import { runsPlayedBy, type TimeKey } from "./history.ts";
import { rangesOf, type RunFilter } from "./list-indexes.ts";
import { narrowedBoard } from "./loadout-indexes.ts";

const BOARDS_LISTED = 30;
/** A rank is counted in steps of this many entries of the board's index, each of which takes under a millisecond. */
const RANK_STEP = 5000;

type Row = Tables["runs"];
type RunQuery = SelectQueryBuilder<Tables, "runs", Row>;

interface Paging {
  readonly limit: number;
  readonly after?: Cursor | undefined;
}

const runsWhere = (db: Database, equal: Partial<Row>): RunQuery =>
  db
    .selectFrom("runs")
    .selectAll()
    .where((where) => where.and(equal));

/** A page starts after the last row of the page before, so its cost does not grow with its depth. */
async function pageOf(db: Database, query: RunQuery, paging: Paging, guests?: readonly string[]): Promise<RunPage> {
  const { limit, after } = paging;
  const rows = await query.limit(limit + 1).execute();
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  const next = last && cursorOf({ ...last, passed: (after?.passed ?? 0) + limit });
  return { runs: await describeRuns(db, rows.slice(0, limit), guests), next };
}

export async function findRun(db: Database, id: string): Promise<StoredRun | undefined> {
  return (await describeRuns(db, await runsWhere(db, { id }).execute()))[0];
}

type RankKey = Pick<Row, "score" | "endedAt" | "id">;

const rankedBy = (query: RunQuery, side: "<" | ">", { score, endedAt, id }: RankKey): RunQuery =>
  query.where((row) => row(row.refTuple("score", "endedAt", "id"), side, row.tuple(score, endedAt, id)));

const bestFirst = (query: RunQuery): RunQuery => query.orderBy("score").orderBy("endedAt").orderBy("id");

async function rankOf(db: Database, row: Row): Promise<number> {
  const { mode, difficulty, party, rulesVersion, daily } = row;
  const ahead = rankedBy(runsWhere(db, { isRanked: 1, mode, difficulty, party, rulesVersion, daily }), "<", row);
  for (let [left, rank] = [ahead, 1]; ; rank += RANK_STEP) {
    const keys = bestFirst(left).clearSelect().select(["score", "endedAt", "id"]);
    const stepEnd = await keys
      .limit(1)
      .offset(RANK_STEP - 1)
      .executeTakeFirst();
    if (!stepEnd) {
      const rest = db.selectFrom(keys.limit(RANK_STEP).as("rest")).select(db.fn.countAll().as("count"));
      return rank + Number((await rest.executeTakeFirstOrThrow()).count);
    }
    left = rankedBy(ahead, ">", stepEnd);
    await giveWay();
  }
}

export async function findRunWithRank(db: Database, id: string): Promise<RunWithRank | undefined> {
  const row = await runsWhere(db, { id }).executeTakeFirst();
  const [run] = await describeRuns(db, row ? [row] : []);
  return row && run?.isRanked ? { ...run, rank: await rankOf(db, row) } : run;
}

const newestFirst = (query: RunQuery): RunQuery => query.orderBy("endedAt", "desc").orderBy("id", "desc");

const olderThan = (query: RunQuery, key: TimeKey | undefined): RunQuery =>
  key ? query.where((row) => row(row.refTuple("endedAt", "id"), "<", row.tuple(key.endedAt, key.id))) : query;

/** Takes a page's worth from each of the filter's ranges of its index, and keeps the newest of those. */
function publicRuns(db: Database, filter: RunFilter, { limit, after }: Paging): RunQuery {
  if (Object.values(filter).every((value) => value === undefined))
    return olderThan(runsWhere(db, { isPublic: 1 }), after);
  const { comparedSql, keys } = rangesOf(filter);
  const older = after ? sql`and ("endedAt", id) < (${after.endedAt}, ${after.id})` : sql``;
  const newest = sql`order by "endedAt" desc, id desc limit ${limit + 1}`;
  const ranges = keys.map(
    (key) => sql`select * from (
      select "endedAt", id from runs where ${sql.raw(comparedSql)} = ${key} ${older} ${newest}
    ) as listed`,
  );
  const ids = sql<string>`(select id from (${sql.join(ranges, sql` union all `)}) as merged ${newest})`;
  return db.selectFrom("runs").selectAll().where("id", "in", ids);
}

/** Walks each guest's runs from the newest, until it has a page's worth that pass the filter. */
async function ownRuns(db: Database, guests: string[], filter: RunFilter, { limit, after }: Paging): Promise<RunQuery> {
  const isFiltered = Object.values(filter).some((value) => value !== undefined);
  // The day is compared as an expression. Otherwise a planner may also read the whole index of the daily runs.
  const { daily, ...columns } = filter;
  const passing = runsWhere(db, columns).$if(daily !== undefined, (query) => query.where(sql`daily || ''`, "=", daily));
  // PostgreSQL refuses an empty list, and no run has the empty id.
  const among = (ids: readonly string[]): RunQuery => passing.where("id", "in", ["", ...ids]);
  const newestAmong = async (ids: readonly string[]): Promise<string[]> => {
    const query = newestFirst(among(ids)).clearSelect().select("id");
    return (await query.limit(limit + 1).execute()).map(({ id }) => id);
  };
  let page: string[] = [];
  for (const guest of guests) {
    const found: string[] = [];
    for await (const batch of runsPlayedBy(db, guest, { after, size: isFiltered ? BATCH_ROWS : limit + 1 })) {
      const ids = batch.map(({ id }) => id);
      if (found.push(...(isFiltered ? await newestAmong(ids) : ids)) > limit) break;
    }
    page = page.length > 0 && found.length > 0 ? await newestAmong([...page, ...found]) : [...page, ...found];
  }
  return among(page);
}

/** Lists public runs, or with a token all of that guest's runs, the newest first. */
export async function listRuns(
  db: Database,
  { limit, after, ...filter }: RunFilter & Paging,
  token?: string,
): Promise<RunPage> {
  const paging = { limit, after };
  const guests = token === undefined ? undefined : await guestsOf(db, token);
  const query = guests ? await ownRuns(db, guests, filter, paging) : publicRuns(db, filter, paging);
  return pageOf(db, newestFirst(query), paging, guests);
}

type BoardQuery = RunFilter & Paging & Partial<Loadout> & Pick<RunSummary, "mode" | "difficulty" | "party" | "options">;

/**
 * Reads the board of the current rules, unless the query names a rules version. Of two equal runs, the earlier ranks
 * higher. With a hero or a weapon, the ranks count only the runs that are listed.
 */
export async function readBoard(db: Database, asked: BoardQuery): Promise<BoardPage> {
  const { mode, difficulty, party, daily, after } = asked;
  const { rulesVersion = currentRulesVersion(mode, difficulty, asked.options) } = asked;
  const key = { mode, difficulty, party, rulesVersion, daily: daily ?? "" };
  const narrowed = narrowedBoard(key, asked);
  const board = narrowed ? db.selectFrom("runs").selectAll().where(narrowed) : runsWhere(db, { isRanked: 1, ...key });
  const { runs, next } = await pageOf(db, bestFirst(after ? rankedBy(board, ">", after) : board), asked);
  const boards = await db
    .selectFrom("boards")
    .select(["rulesVersion", "daily"])
    .where((where) => where.and({ mode, difficulty, party }))
    .orderBy("openedAt", "desc")
    .limit(BOARDS_LISTED)
    .execute();
  return {
    rulesVersion,
    daily,
    entries: runs.map((run, index) => ({ rank: (after?.passed ?? 0) + index + 1, ...run })),
    next,
    boards: boards.map((board) => ({ ...board, daily: board.daily || undefined })),
  };
}
