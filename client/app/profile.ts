import type { Profile } from "../../shared/protocol/runs.ts";
import { serverUrl } from "../address.ts";
import { changeProfile } from "../net/api.ts";
import { chosenSettings } from "../settings/settings.ts";
import { readStored, writeStored } from "../settings/storage.ts";
import { guestToken } from "./guest.ts";

/** Holds the settings as the server last got them. Nothing is sent until the player has asked for a recovery key. */
const KEY = "anchor.profile";
/** A slider changes many times a second. */
const DEBOUNCE_MS = 500;
const RETRY_MS = 15_000;

const lastSent = (): Profile | undefined => readStored("localStorage", KEY) as Profile | undefined;

export const rememberSent = (profile: Profile): void => writeStored("localStorage", KEY, profile);

function unsent(chosen: Profile): Profile {
  const sent = lastSent();
  const isNew = ([key, value]: [string, unknown]): boolean => JSON.stringify(value) !== JSON.stringify(sent?.[key]);
  return Object.fromEntries(Object.entries(chosen).filter(isNew));
}

/** Sends only the changes, or else everything. Rejects with a `RefusedError`. */
export async function sendProfile(onlyChanges: boolean): Promise<void> {
  const chosen = chosenSettings.peek();
  const change = onlyChanges ? unsent(chosen) : chosen;
  if (onlyChanges && Object.keys(change).length === 0) return;
  await changeProfile(serverUrl(), guestToken.peek(), change);
  rememberSent(chosen);
}

/** Uploads only the settings that changed, so that a seldom-used browser does not overwrite another's newer ones. */
export function syncProfile(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const send = (): void => {
    if (lastSent()) sendProfile(true).catch(() => sendIn(RETRY_MS));
  };
  const sendIn = (ms: number): void => {
    clearTimeout(timer);
    timer = setTimeout(send, ms);
  };
  chosenSettings.subscribe(() => sendIn(DEBOUNCE_MS));
  addEventListener("pagehide", send);
}
