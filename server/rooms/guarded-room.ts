import { matchMaker, Room } from "@colyseus/core";
import type { Admission } from "../../shared/protocol/wire/messages.ts";
import { RoomSockets } from "./sockets/room-sockets.ts";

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

/**
 * A Colyseus room that is safe to expose. Colyseus reads a message's type outside its error handling, and trusts the
 * length that the type declares, so one malformed frame could end or hang the process. So each client that joins must be
 * added to `sockets`, which checks every frame first and handles the game's own messages.
 */
export class GuardedRoom extends Room {
  readonly sockets = new RoomSockets();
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

  /** A client could not open its socket during the stall, so its reservation starts again. */
  onStall(): void {
    for (const timer of Object.values((this as unknown as Reservations)._reservedSeatTimeouts)) timer.refresh();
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
