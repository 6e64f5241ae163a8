import { RefusedError, type Entry } from "../../shared/protocol/party.ts";
import type { GameRoom } from "./game-room.ts";
import type { Limits } from "./limits.ts";
import { Party } from "./party.ts";
import type { PartyMember } from "./seats.ts";

// Checks of the limits on rooms and clients. Each throws a `RefusedError` when its limit is reached.

/** Pending joins that are allowed to players beyond the limit on spectators. */
const PLAYER_HEADROOM = 64;

export function checkRoomLimit(rooms: readonly GameRoom[], opener: string | undefined, limits: Limits): void {
  const opened = opener === undefined ? [] : rooms.filter(({ setup }) => setup.opener === opener);
  if (opened.length >= limits.roomsPerAddress) throw new RefusedError("addressLimit");
  if (rooms.length >= limits.rooms) throw new RefusedError("serverFull");
}

export function checkClientLimit(rooms: readonly GameRoom[], address: string, limits: Limits): void {
  const clients = rooms.flatMap(({ tickets }) => tickets).filter((ticket) => ticket.address === address);
  if (clients.length >= limits.clientsPerAddress) throw new RefusedError("addressLimit");
}

/** Players have an allowance of their own, so that a crowd of spectators cannot keep a player from reconnecting. */
export function checkRoomCapacity(room: GameRoom, isPlayer: boolean, limits: Limits): void {
  const crowd = isPlayer ? room.pendingJoins - PLAYER_HEADROOM : room.spectators + room.pendingJoins;
  if (crowd >= limits.spectators) throw new RefusedError(isPlayer ? "full" : "tooManyWatching");
}

export function takeSeat({ setup: { controller } }: GameRoom, name: string, entry: Entry): PartyMember {
  const member = controller instanceof Party ? controller.admit(name, entry, performance.now()) : undefined;
  if (!member) throw new RefusedError("full");
  return member;
}
