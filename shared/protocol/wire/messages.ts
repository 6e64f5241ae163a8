import type { Refusal } from "../party.ts";

/** What a client may send, always as bytes. */
export const Message = {
  /** An `InputBatch`. */
  input: 0,
  /** One byte, which comes back with the server's clock as `[byte, ms]`. */
  ping: 1,
  /** A `PartyCommand` as JSON. */
  command: 2,
  /** A `Choice` as JSON. If it is refused, the `ChoiceRefusal` comes back. */
  choice: 3,
} as const;

export const MAX_MESSAGE_BYTES = 1024;
/** Play takes about 35. The rest is room for the backlog that follows a stall. */
export const MAX_MESSAGES_PER_SECOND = 400;

/** Sockets open under this path, so that a proxy can tell them from pages. */
export const SOCKET_PATH = "/ws";

/** The close codes after which a client does not try again. */
export const CLOSE_CODES = {
  removed: 4100,
  replaced: 4101,
  expired: 4102,
  roomFailed: 4103,
  serverStopped: 4104,
} as const satisfies Partial<Record<Refusal, number>>;

export type Dismissal = keyof typeof CLOSE_CODES;

/** The answer to `POST /api/entries`. */
export interface Admission {
  readonly reservation: { name: string; sessionId: string; roomId: string; processId?: string };
  /** Both are missing for a spectator. */
  readonly seat?: number;
  readonly seatToken?: string;
}
