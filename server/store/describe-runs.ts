import type { ModeOptions, RunVariant, StoredRun } from "../../shared/protocol/runs.ts";
import { BakeState, type Database, type Tables } from "./database.ts";

/** Turns rows into runs as the API gives them. `guests` is set when the rows are those guests' own history. */
export async function describeRuns(
  db: Database,
  rows: readonly Tables["runs"][],
  guests?: readonly string[],
): Promise<StoredRun[]> {
  if (rows.length === 0) return [];
  const ids = rows.map(({ id }) => id);
  const players = await db.selectFrom("players").selectAll().where("runId", "in", ids).orderBy("place").execute();
  const recordings = await db
    .selectFrom("recordings")
    .select(["runId", "isFilmed"])
    .where("runId", "in", ids)
    .execute();
  const recorded = recordings.filter(({ isFilmed }) => isFilmed !== BakeState.failed);
  const own = players.filter(({ guest }) => guest !== null && guests?.includes(guest));
  return rows.map(
    ({ id, endedAt, mode, difficulty, party, rulesVersion, outcome, seconds, rounds, kills, ...row }) => ({
      ...{ id, endedAt, mode, difficulty, party, rulesVersion, outcome, seconds, rounds, kills },
      daily: row.daily || undefined,
      variant: row.variant === null ? undefined : (JSON.parse(row.variant) as RunVariant),
      options: row.options === null ? undefined : (JSON.parse(row.options) as ModeOptions),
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
