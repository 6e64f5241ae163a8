/** `localStorage` lasts between visits. `sessionStorage` lasts through a reload, in one tab. */
type StorageName = "localStorage" | "sessionStorage";

/**
 * Undefined when nothing is stored, the entry is corrupt, or storage is blocked, in which case even reading
 * `localStorage` throws.
 */
export function readStored(storage: StorageName, key: string): unknown {
  try {
    return JSON.parse(globalThis[storage].getItem(key) ?? "");
  } catch {
    return undefined;
  }
}

export function writeStored(storage: StorageName, key: string, value: unknown): void {
  try {
    globalThis[storage].setItem(key, JSON.stringify(value));
  } catch {
    // Storage is blocked or full, so the value lasts only as long as the page.
  }
}

/** Calls back when another tab changes this entry of `localStorage`. Outside a browser it does nothing. */
export function onStoredElsewhere(key: string, listener: () => void): void {
  if ("addEventListener" in globalThis) addEventListener("storage", (event) => event.key === key && listener());
}
