import { sql } from "kysely";
import { MAX_PROFILE_BYTES, type GuestView, type Profile, type Withdrawal } from "../../shared/protocol/runs.ts";
import { hashOfToken } from "../rooms/codes.ts";
import { BATCH_ROWS, changeInBatches } from "./batches.ts";
import type { Database } from "./database.ts";
import { runIdsOf } from "./history.ts";

/** The most guests in one history. Each is a browser in which a recovery key was entered. */
export const MAX_MERGED_GUESTS = 1000;
/** A batch of withdrawals is small, because unlisting a run changes every index of runs. */
const WITHDRAWAL_RUNS = 25;

/** The guest into which this token's guest has been merged, or the token's own guest if there was no merge. */
async function ownerOf(db: Database, token: string): Promise<string> {
  const guest = hashOfToken(token);
  const merged = await db.selectFrom("mergedGuests").select("owner").where("guest", "=", guest).executeTakeFirst();
  return merged?.owner ?? guest;
}

/** Every guest whose runs are in this token's history. */
export async function guestsOf(db: Database, token: string): Promise<string[]> {
  const owner = await ownerOf(db, token);
  const merged = await db.selectFrom("mergedGuests").select("guest").where("owner", "=", owner).execute();
  return [owner, ...merged.map(({ guest }) => guest)];
}

async function profileOf(db: Database, owner: string): Promise<Profile | undefined> {
  const row = await db.selectFrom("profiles").select("profile").where("guest", "=", owner).executeTakeFirst();
  return row && (JSON.parse(row.profile) as Profile);
}

export async function readGuest(db: Database, token: string): Promise<GuestView> {
  let runs = 0;
  for await (const ids of runIdsOf(db, await guestsOf(db, token))) runs += ids.length;
  return { profile: await profileOf(db, await ownerOf(db, token)), runs };
}

/** Sets the given keys and keeps the rest, so that two browsers do not undo each other. */
export function changeProfile(db: Database, token: string, change: Profile): Promise<"made" | "changed" | "tooLarge"> {
  return db.transaction().execute(async (transaction) => {
    const guest = await ownerOf(transaction, token);
    const before = await profileOf(transaction, guest);
    const profile = JSON.stringify({ ...before, ...change });
    if (Buffer.byteLength(profile) > MAX_PROFILE_BYTES) return "tooLarge";
    await transaction
      .insertInto("profiles")
      .values({ guest, profile })
      .onConflict((conflict) => conflict.column("guest").doUpdateSet({ profile }))
      .execute();
    return before ? "changed" : "made";
  });
}

/** Anyone can invent a token, so one with no run, save, profile or progress is not worth a row. */
async function hasStoredAnything(db: Database, guests: readonly string[]): Promise<boolean> {
  for (const table of ["players", "rooms", "profiles", "progress"] as const)
    if (await db.selectFrom(table).select("guest").where("guest", "in", guests).limit(1).executeTakeFirst())
      return true;
  return false;
}

/**
 * After the merge, either token gives access to both histories and to the profile of `token`. Resolves to false, having
 * changed nothing, if that would join too many guests.
 */
export function mergeGuests(db: Database, token: string, otherToken: string): Promise<boolean> {
  return db.transaction().execute(async (transaction) => {
    const [owner, guest] = [await ownerOf(transaction, token), await ownerOf(transaction, otherToken)];
    if (owner === guest) return true;
    const joining = await guestsOf(transaction, otherToken);
    if (!(await hasStoredAnything(transaction, joining))) return true;
    if ((await guestsOf(transaction, token)).length + joining.length > MAX_MERGED_GUESTS) return false;
    await transaction.updateTable("mergedGuests").set({ owner }).where("owner", "=", guest).execute();
    await transaction.insertInto("mergedGuests").values({ guest, owner }).execute();
    return true;
  });
}

/** Withdraws the guests from those of these runs that they played in, and resolves to how many those are. */
async function withdrawFrom(
  db: Database,
  ids: readonly string[],
  guests: readonly string[],
  what: Withdrawal["what"],
): Promise<number> {
  // The rows are found by their runs. A planner that saw the guests too might read all of the guests' rows instead.
  const players = await db
    .selectFrom("players")
    .select(["runId", "place", "name", "bot", "guest", "isWithdrawn"])
    .where("runId", "in", ids)
    .execute();
  const own = players.filter(({ guest }) => guest !== null && guests.includes(guest));
  const changed = own.filter(({ name, isWithdrawn }) => name !== "" || (what === "run" && isWithdrawn === 0));
  for (const place of new Set(changed.map((player) => player.place))) {
    const runIds = changed.filter((player) => player.place === place).map(({ runId }) => runId);
    await db
      .updateTable("players")
      .set(what === "run" ? { name: "", isWithdrawn: 1 } : { name: "" })
      .where("runId", "in", runIds)
      .where("place", "=", place)
      .execute();
  }
  if (what === "run" && changed.length > 0) {
    const runIds = changed.map(({ runId }) => runId);
    const remaining = db
      .selectFrom("players")
      .select("runId")
      .where("runId", "in", runIds)
      .where("bot", "is", null)
      .where("isWithdrawn", "=", 0);
    await db
      .updateTable("runs")
      .set({ isPublic: 0, isRanked: 0 })
      .where("id", "in", runIds)
      .where("id", "not in", remaining)
      .execute();
  }
  return new Set(own.map(({ runId }) => runId)).size;
}

/**
 * Resolves to how many runs were affected. A run with other players stays listed for them, without this guest's name.
 * Each batch is a transaction, so after a failure the same request finishes the job.
 */
export async function withdraw(db: Database, token: string, { what, runId }: Withdrawal): Promise<number> {
  const guests = await guestsOf(db, token);
  let runs = 0;
  for await (const ids of runId === undefined ? runIdsOf(db, guests, WITHDRAWAL_RUNS) : [[runId]])
    runs += await db.transaction().execute((transaction) => withdrawFrom(transaction, ids, guests, what));
  return runs;
}

/** Blanks a name in every run and recording. Resolves to how many players had it. */
export function removeName(db: Database, name: string): Promise<number> {
  if (name === "") return Promise.resolve(0);
  const named = db.selectFrom("players").select(["runId", "place"]).where("name", "=", name).limit(BATCH_ROWS);
  const update = db
    .updateTable("players")
    .set({ name: "" })
    .where(sql`("runId", place)`, "in", named);
  return changeInBatches(() => update.executeTakeFirst());
}
