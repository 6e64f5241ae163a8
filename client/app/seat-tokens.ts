import * as z from "zod/mini";
import type { PartyView } from "../../shared/protocol/party.ts";
import { readStored, writeStored } from "../settings/storage.ts";

/**
 * A seat's token is kept by its tab, so that a reload takes the seat back while an invite link opened in a new tab seats
 * a second player. Only as the tab closes is it left where another tab can find it.
 */
const KEY = "anchor.seat";
const storedSeat = z.object({ code: z.string(), otherCodes: z.catch(z.array(z.string()), []), token: z.string() });

let held: z.infer<typeof storedSeat> | undefined;

const seatOn = (shelf: "localStorage" | "sessionStorage"): typeof held =>
  storedSeat.safeParse(readStored(shelf, KEY)).data;

addEventListener("pagehide", () => {
  if (held) writeStored("localStorage", KEY, held);
});

export function keepSeatToken({ code, invite }: PartyView, token: string): void {
  if (held?.token === token) return;
  held = { code, otherCodes: invite ? [invite.short, invite.seat] : [], token };
  writeStored("sessionStorage", KEY, held);
  if (seatOn("localStorage")?.token === token) writeStored("localStorage", KEY, null);
}

export const seatTokenFor = (code: string): string | undefined =>
  [held, seatOn("sessionStorage"), seatOn("localStorage")].find(
    (seat) => seat?.code === code || seat?.otherCodes.includes(code),
  )?.token;
