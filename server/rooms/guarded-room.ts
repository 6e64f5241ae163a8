import { ClientState, CloseCode, Protocol, Room, type Client } from "@colyseus/core";
import { Message } from "../../shared/protocol/wire/messages.ts";

const MESSAGE_TYPES: readonly unknown[] = Object.values(Message);

/** What a client is admitted with. */
export interface Ticket {
  /** A spectator has none. */
  readonly seatToken: string | undefined;
  readonly address: string;
  /** A spectator who came by a public room's code, and who may stay only while the room is public. */
  readonly cameByPublicCode: boolean;
  /** Rises with each admission. */
  readonly number: number;
}

/** Private to Colyseus, whose version is pinned. */
interface Internals {
  _onMessage: (client: Client, frame: Buffer) => void;
  _reservedSeats: Record<string, [Ticket, ...unknown[]]>;
  _reservedSeatTimeouts: Record<string, NodeJS.Timeout>;
  _autoDisposeTimeout: NodeJS.Timeout | undefined;
}

interface Socket {
  readonly bufferedAmount: number;
  terminate(): void;
}

function isExpected(client: Client, frame: Buffer): boolean {
  // Answers to a client that has not finished joining would pile up in Colyseus without limit.
  if (frame[0] === Protocol.ROOM_DATA_BYTES)
    return client.state !== ClientState.JOINING && MESSAGE_TYPES.includes(frame[1]);
  return frame.length === 1 && (frame[0] === Protocol.JOIN_ROOM || frame[0] === Protocol.LEAVE_ROOM);
}

/**
 * Colyseus reads a message's type outside its error handling, and trusts the length that the type declares, so one
 * malformed frame could end or hang the process. This room lets through only the frames that our client sends.
 */
export class GuardedRoom extends Room {
  constructor() {
    super();
    const room = this as unknown as Internals;
    const dispatch = room._onMessage.bind(this);
    room._onMessage = (client, frame) => {
      if (isExpected(client, frame)) dispatch(client, frame);
      else this.kickClient(client.sessionId, CloseCode.WITH_ERROR);
    };
  }

  /** How many have been admitted and have yet to open their sockets. */
  get pendingJoins(): number {
    return Object.keys((this as unknown as Internals)._reservedSeats).length;
  }

  /** Of everyone who is here or awaited. */
  get tickets(): Ticket[] {
    const pendingJoins = Object.values((this as unknown as Internals)._reservedSeats).map(([ticket]) => ticket);
    return [...pendingJoins, ...this.clients.map((client) => client.userData as Ticket)];
  }

  override onJoin(client: Client, ticket: Ticket): void {
    client.userData = ticket;
  }

  /** Cuts the link of each client that has stopped reading. It could not be told why, and counts as having dropped. */
  dropSlowClients(maxBytes: number): number {
    const sockets = this.clients.map(({ ref }) => ref as unknown as Socket);
    const stuck = sockets.filter((socket) => socket.bufferedAmount > maxBytes);
    for (const socket of stuck) socket.terminate();
    return stuck.length;
  }

  /** Colyseus would keep the room, and a stopping process, until every reservation that nobody took had run out. */
  override disconnect(closeCode: number): Promise<unknown> {
    const room = this as unknown as Internals;
    for (const timer of [...Object.values(room._reservedSeatTimeouts), room._autoDisposeTimeout]) clearTimeout(timer);
    room._reservedSeats = {};
    room._autoDisposeTimeout = undefined;
    return super.disconnect(closeCode);
  }
}
