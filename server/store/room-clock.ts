import type { Database } from "./database.ts";

// Rooms wait by a clock of up time, which goes on only while a server is running. So neither downtime nor a wrong wall
// clock can make a save expire.

const NAME = "upTimeMs";

export async function readUpTime(db: Database): Promise<number> {
  const row = await db.selectFrom("settings").select("value").where("name", "=", NAME).executeTakeFirst();
  return Number(row?.value ?? 0);
}

/**
 * Adds `byMs`, unless another process has moved the clock since it read `seenMs`, so that the clock runs no faster with
 * many processes. Resolves to its reading.
 */
export async function advanceUpTime(db: Database, seenMs: number | undefined, byMs: number): Promise<number> {
  if (seenMs !== undefined) {
    const value = String(seenMs + byMs);
    await db
      .insertInto("settings")
      .values({ name: NAME, value })
      .onConflict((conflict) =>
        conflict.column("name").doUpdateSet({ value }).where("settings.value", "=", String(seenMs)),
      )
      .execute();
  }
  return readUpTime(db);
}
