import * as z from "zod/mini";
import { readStored, writeStored } from "../settings/storage.ts";

const KEY = "anchor.seat";
const storedSeat = z.object({ code: z.string(), token: z.string() });

/** Kept per tab: a reload takes the seat back, while an invite link opened in a new tab seats a second player. */
export function keepSeatToken(code: string, token: string): void {
  writeStored("sessionStorage", KEY, { code, token });
}

export function seatTokenFor(code: string): string | undefined {
  const seat = storedSeat.safeParse(readStored("sessionStorage", KEY)).data;
  return seat?.code === code ? seat.token : undefined;
}
