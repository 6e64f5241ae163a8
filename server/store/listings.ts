import type { SelectQueryBuilder } from "kysely";
import type { BoardPage, RunWithRank, RunPage, RunSummary, RunVariant, StoredRun } from "../../shared/protocol/runs.ts";
import { currentRulesVersion } from "../replay/versions.ts";
import { cursorOf, type Cursor } from "./cursor.ts";
import { BakeState, type Database, type Tables } from "./database.ts";
import { guestsOf } from "./guests.ts";

const BOARDS_LISTED = 30;

type Row = Tables["runs"];
type Filter = Partial<Pick<RunSummary, "mode" | "difficulty" | "party" | "rulesVersion" | "daily">>;

interface Paging {
  readonly limit: number;
  readonly after?: Cursor | undefined;
}

/** Turns rows into runs as the API gives them. `guests` is set when the rows are those guests' own history. */
async function describe(db: Database, rows: readonly Row[], guests?: readonly string[]): Promise<StoredRun[]> {
  if (rows.length === 0) return [];
  const ids = rows.map(({ id }) => id);
  const players = await db.selectFrom("players").selectAll().where("runId", "in", ids).orderBy("place").execute();
  const playable = db.selectFrom("recordings").select("runId").where("isFilmed", "!=", BakeState.failed);
  const recorded = await playable.where("runId", "in", ids).execute();
  const own = players.filter(({ guest }) => guest !== null && guests?.includes(guest));
  return rows.map(
    ({ id, endedAt, mode, difficulty, party, rulesVersion, outcome, seconds, rounds, kills, ...row }) => ({
      ...{ id, endedAt, mode, difficulty, party, rulesVersion, outcome, seconds, rounds, kills },
      daily: row.daily || undefined,
      variant: row.variant === null ? undefined : (JSON.parse(row.variant) as RunVariant),
      progress: row.reached === null ? undefined : { reached: row.reached, of: row.routeLength ?? 0 },
      isPublic: row.isPublic === 1,
      hasBot: row.hasBot === 1,
      isTuned: row.isTuned === 1,
      isRanked: row.isRanked === 1,
      hasReplay: recorded.some(({ runId }) => runId === id),
      ...(guests && { isWithdrawn: own.every(({ runId, isWithdrawn }) => runId !== id || isWithdrawn === 1) }),
      players: players
        .filter(({ runId }) => runId === id)
        .map(({ seat, name, bot, fromTick, hero, weapon }) => ({
          seat,
          name,
          bot: bot ?? undefined,
          fromTick,
          hero: hero ?? undefined,
          weapon: weapon ?? undefined,
        })),
    }),
  );
}

const runsWhere = (db: Database, equal: Partial<Row>): SelectQueryBuilder<Tables, "runs", Row> =>
  db
    .selectFrom("runs")
    .selectAll()
    .where((where) => where.and(equal));

/** A page starts after the last row of the page before, so its cost does not grow with its depth. */
async function pageOf(
  db: Database,
  query: SelectQueryBuilder<Tables, "runs", Row>,
  paging: Paging,
  guests?: readonly string[],
): Promise<RunPage> {
  const { limit, after } = paging;
  const rows = await query.limit(limit + 1).execute();
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  const next = last && cursorOf({ ...last, passed: (after?.passed ?? 0) + limit });
  return { runs: await describe(db, rows.slice(0, limit), guests), next };
}

export async function findRun(db: Database, id: string): Promise<StoredRun | undefined> {
  return (await describe(db, await runsWhere(db, { id }).execute()))[0];
}

export async function findRunWithRank(db: Database, id: string): Promise<RunWithRank | undefined> {
  const row = await runsWhere(db, { id }).executeTakeFirst();
  const [run] = await describe(db, row ? [row] : []);
  if (!row || !run?.isRanked) return run;
  const { mode, difficulty, party, rulesVersion, daily, score, endedAt } = row;
  const { ahead } = await runsWhere(db, { isRanked: 1, mode, difficulty, party, rulesVersion, daily })
    .clearSelect()
    .select((select) => select.fn.countAll().as("ahead"))
    .where((where) => where(where.refTuple("score", "endedAt", "id"), "<", where.tuple(score, endedAt, id)))
    .executeTakeFirstOrThrow();
  return { ...run, rank: Number(ahead) + 1 };
}

/** Lists public runs, or with a token all of that guest's runs, the newest first. */
export async function listRuns(
  db: Database,
  { limit, after, ...filter }: Filter & Paging,
  token?: string,
): Promise<RunPage> {
  const guests = token === undefined ? undefined : await guestsOf(db, token);
  let query = runsWhere(db, guests ? filter : { ...filter, isPublic: 1 });
  if (guests) query = query.where("id", "in", db.selectFrom("players").select("runId").where("guest", "in", guests));
  if (after)
    query = query.where((where) => where(where.refTuple("endedAt", "id"), "<", where.tuple(after.endedAt, after.id)));
  return pageOf(db, query.orderBy("endedAt", "desc").orderBy("id", "desc"), { limit, after }, guests);
}

type BoardQuery = Filter & Paging & Pick<RunSummary, "mode" | "difficulty" | "party">;

/**
 * Reads the board of the current rules, unless the query names a rules version. Of two equal runs, the earlier ranks
 * higher.
 */
export async function readBoard(db: Database, asked: BoardQuery): Promise<BoardPage> {
  const { mode, difficulty, party, daily, after } = asked;
  const { rulesVersion = currentRulesVersion(mode, difficulty) } = asked;
  let query = runsWhere(db, { isRanked: 1, mode, difficulty, party, rulesVersion, daily: daily ?? "" });
  if (after) {
    query = query.where((where) =>
      where(where.refTuple("score", "endedAt", "id"), ">", where.tuple(after.score, after.endedAt, after.id)),
    );
  }
  const { runs, next } = await pageOf(db, query.orderBy("score").orderBy("endedAt").orderBy("id"), asked);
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
