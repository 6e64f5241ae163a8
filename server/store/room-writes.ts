import { gzipSync } from "node:zlib";
import type { Database, Tables } from "./database.ts";
import { readUpTime } from "./room-clock.ts";
import { renewLease, type LeaseHolder } from "./room-leases.ts";
import { fencedTransaction, lockRooms, type RoomFence } from "./room-locks.ts";

type Room = Tables["rooms"];

/** One room's changes, as JSON. Repeating a write, or applying it after a later one, does no harm. */
export interface RoomWrite extends Pick<Room, "id" | "epoch" | "revision"> {
  /** Its run's input log, in base64, from the last offset that is known to be stored up to `end`. */
  readonly inputs?: { readonly runId: string; readonly end: number; readonly base64: string } | undefined;
  /** The room's new row. Where it has no `attempts` or no `owner`, the stored one stays. */
  readonly row?: Omit<Room, "id" | "epoch" | "revision" | "attempts" | "expiresMs" | "owner"> & {
    readonly attempts?: 0;
    /** Only a write that renews the owner's lease may name an owner, or no revocation would ever free the room. */
    readonly owner: string | null | undefined;
  };
  /** A `Checkpoint` as JSON. A room that is `closed` loses its checkpoint, and one that is `interrupted` keeps its last. */
  readonly checkpoint?: string | undefined;
}

/** A row that is missing or from an earlier epoch, as in a database that was restored from a backup, is overwritten. */
const ageOf = (
  { epoch, revision }: RoomWrite,
  stored: RoomFence | undefined,
): "fenced" | "stale" | "current" | "new" => {
  if (!stored || epoch > stored.epoch) return "new";
  if (epoch < stored.epoch) return "fenced";
  return revision < stored.revision ? "stale" : revision === stored.revision ? "current" : "new";
};

async function writeRow(db: Database, write: RoomWrite, stored: RoomFence | undefined): Promise<void> {
  const { id, epoch, revision, row, checkpoint } = write;
  if (!row) return;
  const owner = row.owner === undefined ? (stored?.owner ?? null) : row.owner;
  const expiresMs = owner === null ? (await readUpTime(db)) + row.holdMs : null;
  const change = { ...row, epoch, revision, owner, expiresMs };
  if (stored) await db.updateTable("rooms").set(change).where("id", "=", id).execute();
  else
    await db
      .insertInto("rooms")
      .values({ id, attempts: 0, ...change })
      .execute();
  if (stored?.runId && stored.runId !== row.runId)
    await db.deleteFrom("inputChunks").where("runId", "=", stored.runId).execute();
  if (row.state === "closed") await db.deleteFrom("checkpoints").where("roomId", "=", id).execute();
  if (checkpoint === undefined) return;
  const file = gzipSync(checkpoint, { level: 1 });
  await db
    .insertInto("checkpoints")
    .values({ roomId: id, file })
    .onConflict((conflict) =>
      conflict.column("roomId").doUpdateSet((upsert) => ({ file: upsert.ref("excluded.file") })),
    )
    .execute();
}

/** Applies the writes that are neither fenced nor out of date. Resolves to the rows of those that are fenced, by id. */
export async function applyRoomWrites(
  transaction: Database,
  writes: readonly RoomWrite[],
): Promise<Map<string, RoomFence>> {
  const rows = await lockRooms(
    transaction,
    writes.map(({ id }) => id),
  );
  const fenced = new Map<string, RoomFence>();
  const chunks: Tables["inputChunks"][] = [];
  for (const write of writes) {
    const { id, row, inputs } = write;
    const stored = rows.get(id);
    const age = ageOf(write, stored);
    if (stored && age === "fenced") fenced.set(id, stored);
    if (age === "new" && row) await writeRow(transaction, write, stored);
    else if (age !== "current") continue;
    if (inputs) chunks.push({ runId: inputs.runId, end: inputs.end, bytes: Buffer.from(inputs.base64, "base64") });
  }
  if (chunks.length > 0)
    await transaction
      .insertInto("inputChunks")
      .values(chunks)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  return fenced;
}

/** Renews a process's lease and writes its rooms, in one transaction. `lost` lists those that another has claimed. */
export const writeRooms = (
  db: Database,
  holder: LeaseHolder,
  writes: readonly RoomWrite[],
): Promise<{ term: string; lost: string[] }> =>
  fencedTransaction(db, async (transaction) => ({
    term: await renewLease(transaction, holder),
    lost: [...(await applyRoomWrites(transaction, writes)).keys()],
  }));
