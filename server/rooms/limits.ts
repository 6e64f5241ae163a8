import { SEAT_HOLD_MS } from "../../shared/protocol/party.ts";

export const LIMITS = {
  rooms: 500,
  /** In one room. */
  spectators: 500,
  /** From being admitted to opening the socket. */
  arrivalMs: 15_000,
  seatHoldMs: SEAT_HOLD_MS,
  /** How long a host who has dropped stays the host: enough for a reload. */
  hostHoldMs: 5000,
  /** How long an upgrade step waits for a player who is away, once the others are ready: enough for a slow reload. */
  stepHoldMs: 10_000,
  /** Without input for this long, a player is away. */
  silenceMs: 2500,
  /** How long a bots' room waits for a spectator. */
  unwatchedMs: 30_000,
};

export type Limits = typeof LIMITS;
