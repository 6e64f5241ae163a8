import type { StoredRun } from "../../shared/protocol/runs.ts";
import { serverUrl } from "../address.ts";
import { fetchGuest, fetchHistory, fetchProgress } from "../net/api.ts";
import { saveFile } from "../save-file.ts";
import { guestToken } from "./guest.ts";

/** Saves the profile, progress and runs that the server keeps for this player. Rejects with a `RefusedError`. */
export async function exportData(): Promise<void> {
  const [url, token] = [serverUrl(), guestToken.peek()];
  const [{ profile }, progress] = await Promise.all([fetchGuest(url, token), fetchProgress(url, token)]);
  const runs: StoredRun[] = [];
  let after: string | undefined;
  do {
    const page = await fetchHistory(url, token, { limit: "100", after });
    runs.push(...page.runs);
    after = page.next;
  } while (after);
  saveFile("anchor-data.json", JSON.stringify({ profile, progress, runs }, undefined, 2));
}
