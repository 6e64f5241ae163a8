import { signal } from "@preact/signals";
import { serverUrl } from "../address.ts";
import { fetchGuest, mergeHistory } from "../net/api.ts";
import { adoptSettings, chosenSettings } from "../settings/settings.ts";
import { adoptGuestToken, guestToken } from "./guest.ts";
import { menu, openMenu } from "./navigation.ts";
import { rememberSent, sendProfile } from "./profile.ts";
import { keyFrom } from "./recovery-key.ts";

export type Recovery =
  | { readonly step: "checking" | "unknown" | "own" | "unreachable" | "done" }
  /** Nothing changes until the player agrees, because whoever made the key will see this browser's runs. */
  | { readonly step: "found"; readonly key: string; readonly runs: number; readonly name: string };

export const recovery = signal<Recovery>();

/** Shows `attempt` as under way, and then its result, unless the player has since started another. */
async function show(attempt: () => Promise<Recovery>): Promise<void> {
  const checking: Recovery = { step: "checking" };
  recovery.value = checking;
  const result = await attempt().catch((): Recovery => ({ step: "unreachable" }));
  if (recovery.peek() === checking) recovery.value = result;
}

export const lookUpKey = (typed: string): Promise<void> =>
  show(async () => {
    const key = keyFrom(typed);
    if (key === undefined || key === guestToken.peek()) return { step: key ? "own" : "unknown" };
    const { runs, profile } = await fetchGuest(serverUrl(), key);
    const name = typeof profile?.name === "string" ? profile.name : "";
    return runs > 0 || profile ? { step: "found", key, runs, name } : { step: "unknown" };
  });

/** Adopts the key's history, progress and settings. This browser's own runs are merged into that history. */
export const recover = (key: string): Promise<void> =>
  show(async () => {
    const { profile = {} } = await mergeHistory(serverUrl(), key, guestToken.peek());
    adoptGuestToken(key);
    rememberSent(profile);
    adoptSettings(profile);
    return { step: "done" };
  });

/** Makes sure that the server has the profile before its key is shown. Rejects with a `RefusedError`. */
export async function prepareKey(): Promise<void> {
  const { profile } = await fetchGuest(serverUrl(), guestToken.peek());
  await sendProfile(profile !== undefined);
  rememberSent(chosenSettings.peek());
}

/** Opens the My data page for a recovery link, and removes the key from the address bar and the browser's history. */
export function followRecoveryLinks(): void {
  const follow = (): void => {
    const { hash, pathname } = location;
    if (!hash.startsWith("#key=")) return;
    history.replaceState(null, "", pathname);
    if (menu.peek() !== "myData") openMenu("myData");
    void lookUpKey(hash);
  };
  addEventListener("hashchange", follow);
  follow();
}
