import { SEAT_HOLD_MS, SOLO_WAIT_MS } from "../../shared/protocol/party.ts";

/** Every limit is for one process. Those for an address allow for three classes of thirty behind one router. */
export const LIMITS = {
  rooms: 500,
  roomsPerAddress: 100,
  /** Players and spectators, the title's demo included. */
  clientsPerAddress: 400,
  /** API requests from one address. Thirty players who are all reconnecting make 1,800. */
  requestsPerMinute: 6000,
  /** The largest body of a request that needs no admin token. */
  bodyBytes: 4096,
  /** The largest entry that has a level or a song. A song of 30 minutes at 180 BPM takes about 45 kB. */
  customBodyBytes: 65_536,
  /** Entries with a level or a song, from one address. Checking a level takes up to about 10 ms of the rooms' thread. */
  customEntriesPerMinute: 200,
  messageBytes: 1024,
  /** Messages from one client. Play takes about 35, and the rest allows for the backlog that follows a stall. */
  messagesPerSecond: 400,
  /** Unsent bytes that the process may hold for one client, beyond what the kernel holds. */
  queuedBytes: 262_144,
  /** How long a lobby or a results screen may stand unchanged. */
  idleMs: 30 * 60_000,
  /** Spectators in one room. */
  spectators: 500,
  /** How long an admitted player has to open the socket. */
  arrivalMs: 15_000,
  seatHoldMs: SEAT_HOLD_MS,
  /** Past `seatHoldMs`, a solo run whose player has gone waits in storage, where only the server's up time counts. */
  soloWaitMs: SOLO_WAIT_MS,
  /** How long a run that its player saved waits in storage. */
  saveWaitMs: 90 * 24 * 60 * 60_000,
  /** Rooms that wait in storage. This one limit is for the whole database. */
  waitingRooms: 10_000,
  /** How long a restored room waits for the rest of its players once one is back: enough for a slow reload. */
  rejoinMs: 10_000,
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
