import { signal, type ReadonlySignal } from "@preact/signals";
import { GUEST_TOKEN } from "../../shared/protocol/runs.ts";
import { randomToken } from "../net/random-token.ts";
import { onStoredElsewhere, readStored, writeStored } from "../settings/storage.ts";

const KEY = "anchor.guest";

function findOrMakeToken(): string {
  const stored = readStored("localStorage", KEY);
  if (typeof stored === "string" && GUEST_TOKEN.test(stored)) return stored;
  const token = randomToken();
  writeStored("localStorage", KEY, token);
  return token;
}

const token = signal(findOrMakeToken());
onStoredElsewhere(KEY, () => (token.value = findOrMakeToken()));

/** The secret under which the server keeps this browser's history. It is also the player's recovery key. */
export const guestToken: ReadonlySignal<string> = token;

export function adoptGuestToken(other: string): void {
  writeStored("localStorage", KEY, other);
  token.value = other;
}
