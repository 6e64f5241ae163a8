import { ClientState, CloseCode, matchMaker, Protocol, Room, type Client } from "@colyseus/core";
import { Message, type Admission } from "../../shared/protocol/wire/messages.ts";

const MESSAGE_TYPES: readonly unknown[] = Object.values(Message);

/** What the server decided when it admitted a client. It stays on the server, and `onJoin` receives it. */
export interface Ticket {
  /** A spectator has none. */
  readonly seatToken: string | undefined;
  readonly address: string;
  /** Set for a spectator who came by a public room's short code, and who may stay only while the room is public. */
  readonly cameByPublicCode: boolean;
  /** Whether the client asked for the packed part of the state. */
  readonly wantsPacked: boolean;
  /** Rises with each admission, so the later of two tickets can be told. */
  readonly number: number;
}

/** Colyseus has no public way to cancel a reservation. `guarded-room.test.ts` fails if these private members change. */
interface Reservations {
  _reservedSeats: Record<string, unknown>;
  _reservedSeatTimeouts: Record<string, NodeJS.Timeout>;
}

/** The members of `ws`'s socket that Colyseus's type for `client.ref` leaves out. */
interface Socket {
  readonly bufferedAmount: number;
  terminate(): void;
}

function isExpected(client: Client, frame: Buffer): boolean {
  const [code] = frame;
  if (frame.length === 1 && (code === Protocol.JOIN_ROOM || code === Protocol.LEAVE_ROOM)) return true;
  // Answers to a client that has not finished joining would pile up in Colyseus without limit.
  if (client.state === ClientState.JOINING) return false;
  return code === Protocol.ROOM_DATA_BYTES
    ? MESSAGE_TYPES.includes(frame[1])
    : code === Protocol.PING && frame.length === 1;
}

/**
 * A Colyseus room that is safe to expose. Colyseus reads a message's type outside its error handling, and trusts the
 * length that the type declares, so one malformed frame could end or hang the process. This room accepts only the
 * game's own messages, and the frames with which a stock client joins, pings and leaves.
 */
export class GuardedRoom extends Room {
  /** By session id. It includes reservations that have been used or have expired, until the next look at it. */
  private readonly reservations = new Map<string, Ticket>();

  /** How many clients have been admitted and have not yet opened their sockets. */
  get pendingJoins(): number {
    return this.pendingTickets.length;
  }

  /** The tickets of every client that is connected or has been admitted. */
  get tickets(): Ticket[] {
    return [...this.pendingTickets, ...this.clients.map((client) => client.userData as Ticket)];
  }

  async reserve(ticket: Ticket): Promise<Admission["reservation"]> {
    const reservation = await matchMaker.reserveSeatFor(await matchMaker.getRoomById(this.roomId), ticket);
    this.reservations.set(reservation.sessionId, ticket);
    return reservation;
  }

  override onJoin(client: Client, ticket: Ticket): void {
    client.userData = ticket;
    // Colyseus adds its own listener after `onJoin`, and that one ignores a client that has been kicked.
    client.ref.on("message", (frame: Buffer) => {
      if (!isExpected(client, frame)) this.kickClient(client.sessionId, CloseCode.WITH_ERROR);
    });
  }

  /** Terminates each client that has stopped reading, which then counts as dropped. Returns how many there were. */
  dropSlowClients(maxBytes: number): number {
    const sockets = this.clients.map(({ ref }) => ref as unknown as Socket);
    const stuck = sockets.filter((socket) => socket.bufferedAmount > maxBytes);
    for (const socket of stuck) socket.terminate();
    return stuck.length;
  }

  /** Colyseus would keep the room, and a stopping process, until every unused reservation had expired. */
  override disconnect(closeCode: number): Promise<unknown> {
    const room = this as unknown as Reservations;
    for (const timer of Object.values(room._reservedSeatTimeouts)) clearTimeout(timer);
    room._reservedSeats = {};
    return super.disconnect(closeCode);
  }

  private get pendingTickets(): Ticket[] {
    for (const sessionId of this.reservations.keys())
      if (!this.hasReservedSeat(sessionId)) this.reservations.delete(sessionId);
    return [...this.reservations.values()];
  }
}
