import { CloseCode, Protocol, Room, type Client } from "@colyseus/core";
import { MAX_MESSAGES_PER_SECOND, Message } from "../../shared/protocol/wire/messages.ts";

const MESSAGE_TYPES: readonly unknown[] = Object.values(Message);

/** Private to Colyseus, whose version is pinned. */
interface Internals {
  _onMessage: (client: Client, frame: Buffer) => void;
  _reservedSeats: object;
  _reservedSeatTimeouts: Record<string, NodeJS.Timeout>;
  _autoDisposeTimeout: NodeJS.Timeout | undefined;
}

function isExpected(frame: Buffer): boolean {
  if (frame[0] === Protocol.ROOM_DATA_BYTES) return MESSAGE_TYPES.includes(frame[1]);
  return frame.length === 1 && (frame[0] === Protocol.JOIN_ROOM || frame[0] === Protocol.LEAVE_ROOM);
}

/**
 * Colyseus reads a message's type outside its error handling, and trusts the length that the type declares, so one
 * malformed frame could end or hang the process. This room lets through only the frames that our client sends.
 */
export class GuardedRoom extends Room {
  override maxMessagesPerSecond = MAX_MESSAGES_PER_SECOND;

  constructor() {
    super();
    const room = this as unknown as Internals;
    const dispatch = room._onMessage.bind(this);
    room._onMessage = (client, frame) => {
      if (isExpected(frame)) dispatch(client, frame);
      else this.kickClient(client.sessionId, CloseCode.WITH_ERROR);
    };
  }

  /** How many have been admitted and have yet to open their sockets. */
  get awaited(): number {
    return Object.keys((this as unknown as Internals)._reservedSeats).length;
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
