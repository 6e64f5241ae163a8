import { workerData } from "piscina";
import { Store, type StoreSettings } from "./store.ts";

export interface StoreCall {
  readonly method: keyof Store;
  readonly args: readonly unknown[];
}

let opening: Promise<Store> | undefined;

export default async function callStore({ method, args }: StoreCall): Promise<unknown> {
  try {
    opening ??= Store.open(workerData as StoreSettings);
    opening.catch(() => (opening = undefined));
    const store = await opening;
    return await (store[method] as (...given: readonly unknown[]) => Promise<unknown>).call(store, ...args);
  } catch (error) {
    // A driver's own errors lose their messages on the way to another thread.
    const { message, code } = error as NodeJS.ErrnoException;
    return Promise.reject(new Error(message || code));
  }
}
