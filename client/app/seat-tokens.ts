import { signal } from "@preact/signals";
import * as z from "zod/mini";
import { DIFFICULTIES } from "../../shared/protocol/names.ts";
import { SEAT_HOLD_MS, SOLO_WAIT_MS, type PartyView } from "../../shared/protocol/party.ts";
import { readStored, writeStored } from "../settings/storage.ts";

/**
 * A seat's token is stored for one tab, so that a reload takes the seat back while an invite link opened in a new tab
 * seats a second player. It goes into `localStorage`, where other tabs find it, only when this tab leaves the run or
 * the run is solo.
 */
const KEY = "anchor.seat";
const storedSeat = z.object({
  code: z.string(),
  otherCodes: z.catch(z.array(z.string()), []),
  token: z.string(),
  isSolo: z.optional(z.boolean()),
  /** Set while its run is under way. `untilMs` is when the room stops waiting, in ms since 1970. */
  run: z.catch(
    z.optional(
      z.object({
        mode: z.string(),
        difficulty: z.enum(DIFFICULTIES),
        daily: z.optional(z.string()),
        untilMs: z.number(),
      }),
    ),
    undefined,
  ),
});
type StoredSeat = z.infer<typeof storedSeat>;

let held: StoredSeat | undefined;

const seatIn = (storage: "localStorage" | "sessionStorage"): StoredSeat | undefined =>
  storedSeat.safeParse(readStored(storage, KEY)).data;

const ifWaiting = (seat: StoredSeat | undefined): StoredSeat | undefined =>
  Date.now() < (seat?.run?.untilMs ?? 0) ? seat : undefined;

/** The seat of a run that this browser left in the middle, and that its room should still be holding. */
export const waitingSeat = signal(ifWaiting(seatIn("localStorage")));

const untilMsOf = (isSolo: boolean | undefined): number => Date.now() + (isSolo ? SOLO_WAIT_MS : SEAT_HOLD_MS);

function store(seat: StoredSeat): void {
  held = seat;
  writeStored("sessionStorage", KEY, seat);
  // A phone can discard a tab with no event, so a solo run's seat is shared with other tabs from the start.
  if (seat.isSolo && seat.run) writeStored("localStorage", KEY, seat);
  else if (seatIn("localStorage")?.token === seat.token) writeStored("localStorage", KEY, null);
}

export function storeSeat({ code, invite, kind, status, mode, difficulty, daily }: PartyView, token: string): void {
  const isSolo = kind === "solo";
  const isUnderWay = status === "playing" || status === "paused";
  if (held?.token === token && isUnderWay === (held.run !== undefined) && status !== "paused") return;
  const run = isUnderWay ? { mode, difficulty, daily, untilMs: untilMsOf(isSolo) } : undefined;
  store({ code, otherCodes: invite ? [invite.short, invite.seat] : [], token, isSolo, run });
  if (waitingSeat.peek()?.token === token) waitingSeat.value = undefined;
}

/** Called when the tab closes or navigates away from a run. */
export function shareSeatWithOtherTabs(): void {
  if (!held || (!held.run && ifWaiting(seatIn("localStorage")))) return;
  const seat = { ...held, run: held.run && { ...held.run, untilMs: untilMsOf(held.isSolo) } };
  writeStored("localStorage", KEY, seat);
  waitingSeat.value = ifWaiting(seat);
}

addEventListener("pagehide", shareSeatWithOtherTabs);

export const seatFor = (code: string): StoredSeat | undefined =>
  [held, seatIn("sessionStorage"), seatIn("localStorage")].find(
    (seat) => seat?.code === code || seat?.otherCodes.includes(code),
  );

/** Call this when the run in this room is over or has been given up. */
export function forgetRun(code: string): void {
  const seat = seatFor(code);
  if (seat) store({ ...seat, run: undefined });
  if (waitingSeat.peek()?.token === seat?.token) waitingSeat.value = undefined;
}
