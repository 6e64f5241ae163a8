import type { Invite, Refusal } from "../party.ts";

/** The types of message that a client may send. Each body is raw bytes. */
export const Message = {
  /** An `InputBatch`. */
  input: 0,
  /**
   * Three bytes: an id, how many grades were overturned since the last ping, and the time until the next ping that must
   * be timed as it arrives. The answer is a `Pong`.
   */
  ping: 1,
  /** A `PartyCommand` as JSON. */
  command: 2,
  /** A `Choice` as JSON. If it is refused, the `ChoiceRefusal` comes back. */
  choice: 3,
} as const;

/** The unit in which a ping says how soon the next one that must be timed will be sent. */
export const PING_NOTICE_MS = 100;

/** The answer to a ping, which arrived at `serverMs` or up to `waitedMs` before. */
export type Pong = [id: number, serverMs: number, waitedMs: number];

/** Sockets open under this path, so that a proxy can tell them from pages. */
export const SOCKET_PATH = "/ws";

/** A page sends its build in this header, and every answer of the API has the server's. */
export const BUILD_HEADER = "Anchor-Build";

/** The close codes after which a client does not reconnect. */
export const CLOSE_CODES = {
  removed: 4100,
  replaced: 4101,
  expired: 4102,
  roomFailed: 4103,
  serverStopped: 4104,
  idle: 4105,
  madePrivate: 4106,
  overloaded: 4107,
  saved: 4108,
  interrupted: 4109,
} as const satisfies Partial<Record<Refusal, number>>;

export type CloseReason = keyof typeof CLOSE_CODES;

/** The answer to `POST /api/entries`. */
export interface Admission {
  /** Colyseus's client opens the socket under `publicAddress` if it is set, so that ends in `SOCKET_PATH`. */
  readonly reservation: { name: string; sessionId: string; roomId: string; processId?: string; publicAddress?: string };
  /** The code for this client's address: `/play/CODE` for a player, and `/watch/CODE` for a spectator. */
  readonly code: string;
  /** The build of the process that holds the room. */
  readonly build?: string | undefined;
  /** These three are missing for a spectator. */
  readonly invite?: Invite;
  readonly seat?: number;
  readonly seatToken?: string;
}
