import { RefusedError, type Entry } from "../../shared/protocol/party.ts";
import type { Admission } from "../../shared/protocol/wire/messages.ts";
import { hashOfToken, normalizeCode } from "./codes.ts";
import type { GameRoom } from "./game-room.ts";
import { Party } from "./party.ts";

/** What the server knows about the sender of an entry. */
export interface Caller {
  /** The IP address that the limits count the entry against. */
  readonly address: string;
  /** The address has given too many wrong codes, so no short code opens a private room for it. */
  readonly isThrottled?: boolean | undefined;
  /** A quick match for this caller may join a party here, but must not open one. */
  readonly vacancyOnly?: boolean | undefined;
  /** The build of the page that sent the entry. A program sends none. */
  readonly build?: string | undefined;
}

export const holdsSeat = ({ setup: { controller } }: GameRoom, entry: Entry): boolean =>
  "name" in entry && controller instanceof Party && controller.seats.heldBy(entry) !== undefined;

function isOpenedBy(
  { setup: { invite, controller } }: GameRoom,
  entry: Entry & { code: string },
  caller: Caller,
): boolean {
  const code = normalizeCode(entry.code);
  const { isPublic, isLobbyOpen, kind } = controller.describe();
  if (code === invite.watch) return entry.way === "watch";
  if (code === invite.seat) return entry.way !== "watch" || entry.isInvited === true;
  return isPublic || (kind === "coop" && isLobbyOpen && !caller.isThrottled);
}

/** Throws a `RefusedError` unless the entry may come in. A valid code of the wrong kind is refused as `wrongCode`. */
export function checkCode(room: GameRoom, entry: Entry, caller: Caller): void {
  const { controller } = room.setup;
  const tokens = [entry.guestToken, entry.way === "join" ? entry.seatToken : undefined];
  const isRemoved =
    controller instanceof Party && tokens.some((token) => token && controller.seats.banned.has(hashOfToken(token)));
  // Anyone may watch a public room.
  if (isRemoved && (entry.way !== "watch" || !room.party.isPublic)) throw new RefusedError("removed");
  if ("code" in entry && !isOpenedBy(room, entry, caller)) throw new RefusedError("wrongCode");
}

/** The codes that an admitted client is told. A spectator never learns a code that grants more than the one they used. */
export function codesFor(
  { setup: { invite, controller } }: GameRoom,
  entry: Entry,
): Pick<Admission, "code" | "invite"> {
  const { isPublic } = controller.describe();
  if ("name" in entry) return { code: isPublic ? invite.short : invite.seat, invite };
  const hasSecret = entry.way === "watch" && normalizeCode(entry.code) !== invite.short;
  return { code: isPublic && !hasSecret ? invite.short : invite.watch };
}
