import * as z from "zod/mini";
import { DIFFICULTIES } from "../../shared/protocol/names.ts";
import type { PartyView } from "../../shared/protocol/party.ts";
import { readStored, writeStored } from "../settings/storage.ts";

/**
 * A seat's token is stored for one tab, so that a reload takes the seat back while an invite link opened in a new tab
 * seats a second player. It goes into `localStorage`, where other tabs find it, only when this tab leaves the run or
 * the run is solo.
 */
const KEY = "anchor.seat";
const storedSeat = z.object({
  code: z.string(),
  /** The room's short code, and then its secret one. */
  otherCodes: z.catch(z.array(z.string()), []),
  token: z.string(),
  isSolo: z.optional(z.boolean()),
  /** Set while its run is under way. It has no deadline, because only the server knows how long the room waits. */
  run: z.catch(
    z.optional(z.object({ mode: z.string(), difficulty: z.enum(DIFFICULTIES), daily: z.optional(z.string()) })),
    undefined,
  ),
});
export type StoredSeat = z.infer<typeof storedSeat>;

let held: StoredSeat | undefined;

const seatIn = (storage: "localStorage" | "sessionStorage"): StoredSeat | undefined =>
  storedSeat.safeParse(readStored(storage, KEY)).data;

/** The one code of the seat's room that never changes. */
export const secretCodeOf = ({ code, otherCodes }: StoredSeat): string => otherCodes.at(-1) ?? code;

/** The seat of the run that this browser last left in the middle. Its room may have closed since. */
export const leftSeat = (): StoredSeat | undefined => [held, seatIn("localStorage")].find((seat) => seat?.run);

function store(seat: StoredSeat): void {
  held = seat;
  writeStored("sessionStorage", KEY, seat);
  // A phone can discard a tab with no event, so a solo run's seat is shared with other tabs from the start.
  if (seat.isSolo && seat.run) writeStored("localStorage", KEY, seat);
  else if (seatIn("localStorage")?.token === seat.token) writeStored("localStorage", KEY, null);
}

export function storeSeat({ code, invite, kind, status, mode, difficulty, daily }: PartyView, token: string): void {
  const run = status === "playing" || status === "paused" ? { mode, difficulty, daily } : undefined;
  const seat = { code, otherCodes: invite ? [invite.short, invite.seat] : [], token, isSolo: kind === "solo", run };
  if (JSON.stringify(seat) !== JSON.stringify(held)) store(seat);
}

/** Called when the tab closes or navigates away from a run. */
export function shareSeatWithOtherTabs(): void {
  if (held && (held.run || !seatIn("localStorage")?.run)) writeStored("localStorage", KEY, held);
}

addEventListener("pagehide", shareSeatWithOtherTabs);

export const seatFor = (code: string): StoredSeat | undefined =>
  [held, seatIn("sessionStorage"), seatIn("localStorage")].find(
    (seat) => seat?.code === code || seat?.otherCodes.includes(code),
  );

/** Call this when the run in this room is over, has been saved or has been given up. */
export function forgetRun(code: string): void {
  const seat = seatFor(code);
  if (seat) store({ ...seat, run: undefined });
}
