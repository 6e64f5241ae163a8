import { batch, signal, type ReadonlySignal } from "@preact/signals";
import * as z from "zod/mini";
import type { Profile } from "../../shared/protocol/runs.ts";
import { parseSettings, SETTINGS_VERSION, type Settings } from "./schema.ts";
import { onStoredElsewhere, readStored, writeStored } from "./storage.ts";

const KEY = "anchor.settings";

const prefersReducedMotion = "matchMedia" in globalThis && matchMedia("(prefers-reduced-motion: reduce)").matches;

const readStoredSettings = (): Profile =>
  z.catch(z.record(z.string(), z.unknown()), {}).parse(readStored("localStorage", KEY));

const choices = signal(readStoredSettings());
const current = signal(parseSettings(choices.peek(), prefersReducedMotion));

export const settings: ReadonlySignal<Settings> = current;
/** Only what the player has chosen, as it is stored. The rest go on following their defaults. */
export const chosenSettings: ReadonlySignal<Profile> = choices;

export function changeSettings(patch: Partial<Settings>): void {
  // Storage is read again so that settings changed in another tab are not overwritten.
  const stored = { ...choices.peek(), ...readStoredSettings(), ...patch, version: SETTINGS_VERSION };
  writeStored("localStorage", KEY, stored);
  batch(() => {
    choices.value = stored;
    current.value = { ...current.peek(), ...patch };
  });
}

function applyStored(stored: Profile): void {
  batch(() => {
    choices.value = stored;
    current.value = parseSettings(stored, prefersReducedMotion);
  });
}

/** Applies settings recovered from another browser, which override this browser's. */
export function adoptSettings(profile: Profile): void {
  const stored = { ...choices.peek(), ...profile };
  writeStored("localStorage", KEY, stored);
  applyStored(stored);
}

// A choice made in another tab, such as not to be listed, must hold in this one.
onStoredElsewhere(KEY, () => applyStored(readStoredSettings()));
