import { signal } from "@preact/signals";
import type { PlayersStudy } from "../../../shared/protocol/persona-fit.ts";
import { apiError, requestJson, token } from "../state/api.ts";

const POLL_MS = 1000;

/** The server's latest study of its players. Undefined until it has answered. */
export const study = signal<PlayersStudy | undefined>();

let nextPoll: ReturnType<typeof setTimeout> | undefined;

async function follow(method: "GET" | "POST"): Promise<void> {
  const answer = await requestJson<PlayersStudy>(method, "/players");
  study.value = answer ?? study.value;
  clearTimeout(nextPoll);
  if (study.value?.status === "running" && token.value) nextPoll = setTimeout(() => void follow("GET"), POLL_MS);
}

export const loadStudy = (): Promise<void> => follow("GET");

export function startStudy(): Promise<void> {
  apiError.value = undefined;
  return follow("POST");
}
