import { MAX_PROFILE_BYTES, type GuestView, type Profile, type Withdrawal } from "../../shared/protocol/runs.ts";
import { hashOfToken } from "../rooms/codes.ts";
import type { Database } from "./database.ts";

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
  const { runs } = await db
    .selectFrom("players")
    .select((row) => row.fn.count("runId").distinct().as("runs"))
    .where("guest", "in", await guestsOf(db, token))
    .executeTakeFirstOrThrow();
  return { profile: await profileOf(db, await ownerOf(db, token)), runs: Number(runs) };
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

/** After the merge, either token gives access to both histories and to the profile of `token`. */
export function mergeGuests(db: Database, token: string, otherToken: string): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    const [owner, guest] = [await ownerOf(transaction, token), await ownerOf(transaction, otherToken)];
    const { runs, profile } = await readGuest(transaction, otherToken);
    if (owner === guest || (runs === 0 && !profile)) return;
    await transaction.updateTable("mergedGuests").set({ owner }).where("owner", "=", guest).execute();
    await transaction.insertInto("mergedGuests").values({ guest, owner }).execute();
  });
}

/**
 * Resolves to how many runs were affected. A run with other players stays listed for them, without this guest's name.
 */
export function withdraw(db: Database, token: string, { what, runId }: Withdrawal): Promise<number> {
  return db.transaction().execute(async (transaction) => {
    const guests = await guestsOf(transaction, token);
    const only = runId === undefined ? {} : { runId };
    const own = transaction
      .selectFrom("players")
      .select("runId")
      .where("guest", "in", guests)
      .where((where) => where.and(only));
    await transaction
      .updateTable("players")
      .set(what === "run" ? { name: "", isWithdrawn: 1 } : { name: "" })
      .where("guest", "in", guests)
      .where((where) => where.and(only))
      .execute();
    const remaining = transaction
      .selectFrom("players")
      .select("runId")
      .where("runId", "in", own)
      .where("bot", "is", null)
      .where("isWithdrawn", "=", 0);
    if (what === "run") {
      await transaction
        .updateTable("runs")
        .set({ isPublic: 0, isRanked: 0 })
        .where("id", "in", own)
        .where("id", "not in", remaining)
        .execute();
    }
    return (await own.distinct().execute()).length;
  });
}
