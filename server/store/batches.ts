import { AsyncLocalStorage } from "node:async_hooks";

// No call may hold the storage thread for long, because the rooms' journal waits behind it. So work that grows with the
// database is done in batches, and gives way between them.

/** Reading this many rows takes about a millisecond, and changing them about ten. */
export const BATCH_ROWS = 200;

/** The storage thread runs each call with a function that lets other calls go first. */
export const currentPause = new AsyncLocalStorage<() => Promise<void>>();

/** Lets other calls run, if this one has had its turn. Never call it inside a transaction. */
export const giveWay = async (): Promise<void> => currentPause.getStore()?.();

/** Reads until a batch has fewer than `size` rows. `read` is given the last row of the batch before. */
export async function* inBatches<Row>(
  read: (last: Row | undefined) => Promise<Row[]>,
  size = BATCH_ROWS,
): AsyncGenerator<Row[]> {
  for (let last: Row | undefined; ;) {
    await giveWay();
    const rows = await read(last);
    if (rows.length > 0) yield rows;
    if (rows.length < size) return;
    last = rows.at(-1);
  }
}

/** Repeats a statement that changes up to `BATCH_ROWS` rows until it changes fewer. Resolves to how many it changed. */
export async function changeInBatches(change: () => Promise<{ numUpdatedRows: bigint }>): Promise<number> {
  for (let total = 0; ; await giveWay()) {
    const count = Number((await change()).numUpdatedRows);
    total += count;
    if (count < BATCH_ROWS) return total;
  }
}
