import { statSync } from "node:fs";
import { parentPort } from "node:worker_threads";
import { workerData } from "piscina";
import { sqliteFile, type DatabaseLocation } from "./database.ts";
import { Store, type LogEntry } from "./store.ts";

export interface StoreCall {
  readonly method: keyof Store;
  readonly args: readonly unknown[];
}

const location = workerData as DatabaseLocation;
const log = (entry: LogEntry): void => parentPort?.postMessage(entry);

/** The inode at SQLite's path. It changes when the file is deleted or replaced. */
const fileId = (): number | undefined =>
  location.databaseUrl ? undefined : statSync(sqliteFile(location.dataDir), { throwIfNoEntry: false })?.ino;

let opening: Promise<{ store: Store; fileId: number | undefined }> | undefined;

async function currentStore(): Promise<Store> {
  opening ??= Store.open(location, log).then((store) => ({ store, fileId: fileId() }));
  opening.catch(() => (opening = undefined));
  const opened = await opening;
  const found = fileId();
  if (found === opened.fileId) return opened.store;
  // SQLite gets one call at a time, so no other is using this store.
  await opened.store.close();
  opening = undefined;
  const change = found === undefined ? "deleted, and has been written back" : "replaced, and has been opened again";
  log({ level: "warn", message: `The database was ${change}`, fields: { file: sqliteFile(location.dataDir) } });
  return currentStore();
}

export default async function callStore({ method, args }: StoreCall): Promise<unknown> {
  try {
    const store = await currentStore();
    return await (store[method] as (...given: readonly unknown[]) => Promise<unknown>).call(store, ...args);
  } catch (error) {
    // A database driver's own error classes lose their messages when they are passed to another thread.
    const { message, code } = error as NodeJS.ErrnoException;
    return Promise.reject(new Error(message || code));
  }
}
