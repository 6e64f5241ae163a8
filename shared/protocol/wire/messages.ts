import type { Invite, Refusal } from "../party.ts";

/** What a client may send, always as bytes. */
export const Message = {
  /** An `InputBatch`. */
  input: 0,
  /** An id, which comes back with the server's clock as `[id, ms]`, then the grades overturned since the last ping. */
  ping: 1,
  /** A `PartyCommand` as JSON. */
  command: 2,
  /** A `Choice` as JSON. If it is refused, the `ChoiceRefusal` comes back. */
  choice: 3,
} as const;

/** Sockets open under this path, so that a proxy can tell them from pages. */
export const SOCKET_PATH = "/ws";

/** A page sends its build in this header, and every answer of the API has the server's. */
export const BUILD_HEADER = "Anchor-Build";

/** The close codes after which a client does not try again. */
export const CLOSE_CODES = {
  removed: 4100,
  replaced: 4101,
  expired: 4102,
  roomFailed: 4103,
  serverStopped: 4104,
  idle: 4105,
  madePrivate: 4106,
} as const satisfies Partial<Record<Refusal, number>>;

export type CloseReason = keyof typeof CLOSE_CODES;

/** The answer to `POST /api/entries`. */
export interface Admission {
  readonly reservation: { name: string; sessionId: string; roomId: string; processId?: string; publicAddress?: string };
  /** For `/play/CODE` with a seat, and for `/watch/CODE` without. */
  readonly code: string;
  /** These three are missing for a spectator. */
  readonly invite?: Invite;
  readonly seat?: number;
  readonly seatToken?: string;
}
