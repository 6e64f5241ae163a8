import { sql } from "kysely";
import { MODES } from "../../content/catalog.ts";
import { MEDALS, NO_PROGRESS, withAward, type Award, type CampaignProgress } from "../../shared/campaign/progress.ts";
import type { RunSummary } from "../../shared/protocol/runs.ts";
import { BATCH_ROWS, giveWay } from "./batches.ts";
import type { Database, Tables } from "./database.ts";
import { guestsOf } from "./guests.ts";

type Row = Tables["progress"];

export const progressRowOf = (
  guest: string,
  { mode, difficulty }: Pick<RunSummary, "mode" | "difficulty">,
  { stage, medals, seconds }: Award,
): Row => ({
  ...{ guest, mode, difficulty, stage, seconds: seconds ?? null },
  medals: medals.reduce((bits, medal) => bits | (1 << MEDALS.indexOf(medal)), 0),
});

const keyOf = ({ guest, mode, difficulty }: Row): string => `${guest} ${mode} ${difficulty}`;

/** Merges rows into those that are stored. Every transaction locks them in the same order, so none can deadlock. */
export async function addProgress(db: Database, rows: readonly Row[]): Promise<void> {
  for (const row of rows.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1))) {
    await db
      .insertInto("progress")
      .values(row)
      .onConflict((conflict) =>
        conflict.columns(["guest", "mode", "difficulty"]).doUpdateSet({
          medals: sql`progress.medals | excluded.medals`,
          stage: sql`case when excluded.stage > progress.stage then excluded.stage else progress.stage end`,
          seconds: sql`case when excluded.seconds < progress.seconds then excluded.seconds
            else coalesce(progress.seconds, excluded.seconds) end`,
        }),
      )
      .execute();
  }
}

/** Counts one batch of the runs that an earlier version stored. Resolves to whether there may be more. */
async function countOldRuns(db: Database, guests: readonly string[]): Promise<boolean> {
  const played = await db
    .selectFrom("players")
    .innerJoin("runs", "runs.id", "players.runId")
    .select(["runId", "place", "guest", "bot", "fromTick", "mode", "difficulty", "outcome", "seconds", "variant"])
    .where("guest", "in", guests)
    .where("isCounted", "is", null)
    .limit(BATCH_ROWS)
    .execute();
  if (played.length === 0) return false;
  // Those versions judged no medal but the win. Only each level's best time needs a write.
  const best = new Map<string, Row>();
  for (const run of played) {
    const stages = MODES.find(run.mode)?.level?.stages;
    if (!stages || !run.guest || run.bot || run.variant || run.outcome !== "won") continue;
    const seconds = run.fromTick === 0 ? run.seconds : undefined;
    const row = progressRowOf(run.guest, run, { stage: stages.length - 1, medals: ["win"], seconds });
    if ((row.seconds ?? Infinity) <= (best.get(keyOf(row))?.seconds ?? Infinity)) best.set(keyOf(row), row);
  }
  await db.transaction().execute(async (transaction) => {
    await addProgress(transaction, [...best.values()]);
    for (const place of new Set(played.map((player) => player.place))) {
      const runIds = played.filter((player) => player.place === place).map(({ runId }) => runId);
      await transaction
        .updateTable("players")
        .set({ isCounted: 1 })
        .where("runId", "in", runIds)
        .where("place", "=", place)
        .execute();
    }
  });
  return played.length === BATCH_ROWS;
}

/** The guests of this token's history, once every run of theirs has been counted. */
async function countedGuestsOf(db: Database, token: string): Promise<string[]> {
  const guests = await guestsOf(db, token);
  while (await countOldRuns(db, guests)) await giveWay();
  return guests;
}

export async function readProgress(db: Database, token: string): Promise<CampaignProgress> {
  const guests = await countedGuestsOf(db, token);
  const rows = await db.selectFrom("progress").selectAll().where("guest", "in", guests).execute();
  return rows.reduce((progress, { mode, difficulty, stage, medals: bits, seconds }) => {
    const medals = MEDALS.filter((_, bit) => bits & (1 << bit));
    return withAward(progress, mode, difficulty, { stage, medals, seconds: seconds ?? undefined });
  }, NO_PROGRESS);
}

/** The runs stay in the history, and are not counted again. */
export async function eraseProgress(db: Database, token: string): Promise<void> {
  const guests = await countedGuestsOf(db, token);
  await db.deleteFrom("progress").where("guest", "in", guests).execute();
}
