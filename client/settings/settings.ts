import { signal, type ReadonlySignal } from "@preact/signals";
import { parseSettings, SETTINGS_VERSION, type Settings } from "./schema.ts";
import { readStored, writeStored } from "./storage.ts";

const KEY = "anchor.settings";

const prefersReducedMotion = "matchMedia" in globalThis && matchMedia("(prefers-reduced-motion: reduce)").matches;
const current = signal(parseSettings(readStored("localStorage", KEY), prefersReducedMotion));

export const settings: ReadonlySignal<Settings> = current;

/** Stores only what the player has chosen: the rest go on following their defaults, and another tab's choices stay. */
export function changeSettings(patch: Partial<Settings>): void {
  const stored = readStored("localStorage", KEY);
  const kept = typeof stored === "object" && !Array.isArray(stored) ? stored : {};
  current.value = { ...current.peek(), ...patch };
  writeStored("localStorage", KEY, { ...kept, ...patch, version: SETTINGS_VERSION });
}
