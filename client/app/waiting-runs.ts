import { computed, effect, signal } from "@preact/signals";
import type { SavedRun } from "../../shared/protocol/runs.ts";
import { serverUrl } from "../address.ts";
import { deleteSave, fetchSaves, type Saves } from "../net/api.ts";
import { connect } from "../net/connect.ts";
import { RefusedError } from "../net/session.ts";
import { guestToken } from "./guest.ts";
import { isTabVisible } from "./page.ts";
import { entryFor, isGone } from "./room.ts";
import { screen } from "./screen.ts";
import { forgetRun, leftSeat, secretCodeOf, type StoredSeat } from "./seat-tokens.ts";

const RETRY_MS = 4000;
/** Another tab or device can use a save at any time, and a party stops waiting. */
const REFRESH_MS = 15_000;

/** A run that the player can continue: one that the server has put aside, or one that this browser left in its room. */
export interface WaitingRun extends Pick<SavedRun, "code" | "mode" | "difficulty" | "daily"> {
  readonly kind: "saved" | "left" | "coop";
  /** Undefined for a run that is still in its room. */
  readonly save?: SavedRun;
}

/** The newest first. Undefined until the server has answered, or has failed to. */
export const waitingRuns = signal<readonly WaitingRun[]>();

function runsOf({ saves, roomWaits }: Saves, seat: StoredSeat | undefined): WaitingRun[] {
  const saved = saves.map((save): WaitingRun => ({ ...save, kind: save.isSaved ? "saved" : "left", save }));
  if (!seat?.run || roomWaits === false || saves.some(({ code }) => code === secretCodeOf(seat))) return saved;
  return [{ ...seat.run, code: seat.code, kind: seat.isSolo ? "left" : "coop" }, ...saved];
}

let requests = 0;

/** Resolves to whether the server answered. Without an answer, the runs that were known stay on offer. */
async function refresh(): Promise<boolean> {
  const [seat, request] = [leftSeat(), ++requests];
  const answer = await fetchSaves(serverUrl(), guestToken.peek(), seat && secretCodeOf(seat)).catch(() => undefined);
  if (request === requests)
    waitingRuns.value = answer ? runsOf(answer, seat) : (waitingRuns.peek() ?? runsOf({ saves: [] }, seat));
  return answer !== undefined;
}

/** Ends the run, which the server then stores. Rejects with a `RefusedError` if the run is still there. */
export async function giveUp({ code, save }: WaitingRun): Promise<void> {
  try {
    if (save) await deleteSave(serverUrl(), guestToken.peek(), code);
    else (await connect(serverUrl(), entryFor({ page: "play", code }))).leave();
  } catch (error) {
    // It may have been continued or given up elsewhere.
    await refresh();
    const isListed = waitingRuns.peek()?.some((run) => run.code === code);
    if (isListed && !(error instanceof RefusedError && isGone(error.refusal))) throw error;
  }
  forgetRun(code);
  requests++;
  waitingRuns.value = waitingRuns.peek()?.filter((run) => run.code !== code);
}

/** Keeps `waitingRuns` up to date while a screen shows it. */
export function followWaitingRuns(): void {
  const isShown = computed(() => screen.value === "title" || screen.value === "saves");
  // What was fetched for another guest, or before a run, must not be offered.
  computed(() => [guestToken.value, isShown.value]).subscribe(() => {
    requests++;
    waitingRuns.value = undefined;
  });
  effect(() => {
    if (!isShown.value || !isTabVisible.value || !guestToken.value) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isStopped = false;
    const poll = async (): Promise<void> => {
      const isAnswered = await refresh();
      const isSettled = isAnswered && waitingRuns.peek()?.length === 0;
      if (!isStopped && !isSettled) timer = setTimeout(() => void poll(), isAnswered ? REFRESH_MS : RETRY_MS);
    };
    void poll();
    return () => {
      isStopped = true;
      clearTimeout(timer);
    };
  });
}
