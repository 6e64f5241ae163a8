import type { Admission } from "../../shared/protocol/wire/messages.ts";
import type { Entry, Refusal } from "./session.ts";

/** The server is away, busy or handing its rooms over, and the room may yet come back. */
const TEMPORARY: readonly Refusal[] = ["unreachable", "tooFast", "serverStopped", "serverStopping", "serverFull"];

/** Nobody waits for the demo on a server that has no space for it. */
export const isTemporary = (refusal: Refusal, { way }: Entry): boolean =>
  TEMPORARY.includes(refusal) && !(way === "demo" && refusal === "serverFull");

/** The entry that leads back to the same place. A player gives the secret code, because a restored room's short code can change. */
export function entryBack(first: Entry, { code, invite, seatToken }: Admission): Entry {
  const { guestToken, playedBy, entryId, hero, weapon } = first;
  if (first.way === "demo") return first;
  if (!("name" in first)) return { way: "watch", code, guestToken };
  const { name } = first;
  return { way: "join", name, code: invite?.seat ?? code, seatToken, guestToken, playedBy, entryId, hero, weapon };
}

/** A seat's holder keeps the code that is already in their address, for as long as it is one of the room's. */
export function keepingCode(admission: Admission, entry: Entry, shownCode: string | undefined): Admission {
  const { invite, seatToken } = admission;
  const isBack = entry.way === "join" && entry.seatToken !== undefined && entry.seatToken === seatToken;
  const kept = [invite?.short, invite?.seat].find((code) => code === shownCode);
  return isBack && kept ? { ...admission, code: kept } : admission;
}
