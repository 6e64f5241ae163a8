import { statSync } from "node:fs";
import { parentPort } from "node:worker_threads";
import { workerData } from "piscina";
import { sqliteFile, type DatabaseLocation } from "./database.ts";
import { StoreScheduler, type StoreCall } from "./store-scheduler.ts";
import { Store, type LogEntry } from "./store.ts";

interface OpenStore {
  readonly store: Store;
  readonly fileId: number | undefined;
}

const location = workerData as DatabaseLocation;
const log = (entry: LogEntry): void => parentPort?.postMessage(entry);
const scheduler = new StoreScheduler(location.databaseUrl ? "postgres" : "sqlite");

/** The inode at SQLite's path. It changes when the file is deleted or replaced. */
const fileId = (): number | undefined =>
  location.databaseUrl ? undefined : statSync(sqliteFile(location.dataDir), { throwIfNoEntry: false })?.ino;

let opening: Promise<OpenStore> | undefined;
let closing: Promise<void> | undefined;

const open = async (): Promise<OpenStore> => ({ store: await Store.open(location, log), fileId: fileId() });

/** A call that is between two batches on this store fails. If the store cannot be closed, the next call tries again. */
async function close({ store }: OpenStore): Promise<void> {
  const change = fileId() === undefined ? "deleted, and has been written back" : "replaced, and has been opened again";
  await store.close();
  opening = undefined;
  log({ level: "warn", message: `The database was ${change}`, fields: { file: sqliteFile(location.dataDir) } });
}

async function currentStore(): Promise<Store> {
  const awaited = (opening ??= open());
  awaited.catch(() => (opening = undefined));
  const opened = await awaited;
  if (opening !== awaited) return currentStore();
  if (!closing && fileId() === opened.fileId) return opened.store;
  await (closing ??= close(opened).finally(() => (closing = undefined)));
  return currentStore();
}

export default async function callStore(call: StoreCall): Promise<unknown> {
  try {
    return await scheduler.run(call, async () => {
      const store = await currentStore();
      const method = call.method as keyof Store;
      return (store[method] as (...given: readonly unknown[]) => Promise<unknown>).call(store, ...call.args);
    });
  } catch (error) {
    // A database driver's own error classes lose their messages when they are passed to another thread.
    const { message, code } = error as NodeJS.ErrnoException;
    return Promise.reject(new Error(message || code));
  }
}
