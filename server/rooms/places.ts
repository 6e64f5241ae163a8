import { RefusedError, type Entry } from "../../shared/protocol/party.ts";
import type { GameRoom } from "./game-room.ts";
import type { Limits } from "./limits.ts";
import { Party } from "./party.ts";
import type { Member } from "./seats.ts";

// Whether there is a place for one more. Each of these throws a `RefusedError` when there is not.

const RETURNS_AWAITED = 64;

export function checkRooms(rooms: readonly GameRoom[], opener: string | undefined, limits: Limits): void {
  const opened = opener === undefined ? [] : rooms.filter(({ setup }) => setup.opener === opener);
  if (opened.length >= limits.roomsPerAddress) throw new RefusedError("addressLimit");
  if (rooms.length >= limits.rooms) throw new RefusedError("serverFull");
}

export function checkClients(rooms: readonly GameRoom[], address: string, limits: Limits): void {
  const clients = rooms.flatMap(({ tickets }) => tickets).filter((ticket) => ticket.address === address);
  if (clients.length >= limits.clientsPerAddress) throw new RefusedError("addressLimit");
}

/** Players have an allowance of their own, so that a crowd at the door cannot keep one from coming back. */
export function checkCrowd(room: GameRoom, isPlayer: boolean, limits: Limits): void {
  const crowd = isPlayer ? room.awaited - RETURNS_AWAITED : room.spectators + room.awaited;
  if (crowd >= limits.spectators) throw new RefusedError(isPlayer ? "full" : "tooManyWatching");
}

export function takeSeat({ setup: { show } }: GameRoom, name: string, entry: Entry): Member {
  const token = entry.way === "join" ? entry.seatToken : undefined;
  const member = show instanceof Party ? show.admit(name, token, performance.now()) : undefined;
  if (!member) throw new RefusedError("full");
  member.guestToken ??= entry.guestToken;
  member.playedBy ??= entry.playedBy;
  return member;
}
