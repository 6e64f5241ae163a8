import { sql } from "kysely";
import { currentRulesVersion } from "../../server/replay/versions.ts";
import { hashOfToken } from "../../server/rooms/codes.ts";
import { BakeState, type Database } from "../../server/store/database.ts";

/** This guest, under this name, played every second run. Each other guest played five. */
export const REGULAR = { token: "the-guest-who-plays-all-day", name: "Ada" };
/** Every odd run's players have this name, but are different guests. */
export const COMMON_NAME = "Bo";
export const OLD_RULES = "0123456789ab";
export const DAILY = "2026-01-01";
/** What each recording says that it takes. 100,000 of them nearly fill the default cap. */
export const RECORDING_BYTES = 9000;

/** The ids are scattered, as random ones are. Runs count from 1, the oldest. */
export const runIdAt = (n: number): string => `r${2e9 + ((n * 2_654_435_761) % 1_000_000_007)}${1e10 + n}`;
const ID = sql`'r' || cast(2000000000 + (n * 2654435761) % 1000000007 as text) || cast(10000000000 + n as text)`;

export const endedAtOf = (n: number): string => new Date(Date.UTC(2026, 0) + n * 20_000).toISOString();
const twoDigits = (value: string): string => `substr(cast(100 + ${value} as text), 2)`;
const ENDED_AT = sql.raw(
  `'2026-01-' || ${twoDigits("1 + n / 4320")} || 'T' || ${twoDigits("n / 180 % 24")} || ':' ||
    ${twoDigits("n / 3 % 60")} || ':' || ${twoDigits("n % 3 * 20")} || '.000Z'`,
);

/**
 * Fills an empty database with up to 130,000 runs, in a way that is hard on a planner. Seven in ten are on one board. The
 * rest have values that are common alone and never occur together, and only the oldest forty have four heroes. Their
 * recordings have a size and no content.
 */
export async function fillWithRuns(db: Database, runs: number): Promise<void> {
  const numbers = sql`with recursive numbers(n) as (
    select cast(1 as bigint) union all select n + 1 from numbers where n < ${sql.lit(runs)}
  )`;
  const when = (kind: number, value: string, otherwise: string) =>
    sql`case when n % 10 = ${sql.lit(kind)} then ${sql.lit(value)} else ${sql.lit(otherwise)} end`;
  const isShown = sql`case when n % 50 = 7 then 0 else 1 end`;
  await db.transaction().execute(async (transaction) => {
    await sql`${numbers} insert into runs (id, "endedAt", mode, difficulty, party, "rulesVersion", daily, outcome, seconds,
        rounds, kills, score, "isPublic", "isRanked", "hasBot", "isTuned")
      select ${ID}, ${ENDED_AT}, ${when(1, "expedition", "level1")}, ${when(2, "hard", "normal")},
        case when n <= 40 then 4 when n % 10 = 3 then 2 else 1 end,
        ${when(3, OLD_RULES, currentRulesVersion("level1", "normal"))}, ${when(1, DAILY, "")},
        'won', 80, 0, 7, 3000 + n * 7919 % 9000, ${isShown}, ${isShown}, 0, 0
      from numbers`.execute(transaction);
    await sql`${numbers} insert into players ("runId", "endedAt", place, seat, "fromTick", name, guest)
      select ${ID}, ${ENDED_AT}, place, place, 0,
        case when n % 2 + place = 0 then ${sql.lit(REGULAR.name)} else ${sql.lit(COMMON_NAME)} end,
        case when n % 2 + place = 0 then ${sql.lit(hashOfToken(REGULAR.token))}
          else cast(place as text) || '-' || cast(n / 10 as text) end
      from numbers, (select 0 as place union all select 1 union all select 2 union all select 3) as places
      where place < case when n <= 40 then 4 when n % 10 = 3 then 2 else 1 end`.execute(transaction);
    await sql`${numbers} insert into recordings ("runId", "endedAt", "isRanked", "isFilmed", size, file)
      select ${ID}, ${ENDED_AT}, ${isShown}, ${sql.lit(BakeState.baked)}, ${sql.lit(RECORDING_BYTES)}, ${Buffer.of(0)}
      from numbers`.execute(transaction);
    await sql`insert into boards (mode, difficulty, party, "rulesVersion", daily, "openedAt")
      select mode, difficulty, party, "rulesVersion", daily, min("endedAt") from runs
      group by mode, difficulty, party, "rulesVersion", daily`.execute(transaction);
  });
}
