import { PING_NOTICE_MS } from "../../shared/protocol/wire/messages.ts";

const PING_MS = 1000;
/** The first pings are sent in a quick burst. */
export const BURST = 12;
const BURST_MS = 25;
/** On a steady link, the server is asked to time only one ping in this many. It reads the others with the input. */
const TIMED_EVERY = 5;

export const PING_IDS = 256;

/** A connection's ping of this number, counted from 0, and the time until its next one. */
export function pingOf(number: number, isSteady: boolean, overturned: number): { bytes: Uint8Array; nextMs: number } {
  const isInBurst = number + 1 < BURST;
  const nextTimedMs = isInBurst ? 0 : PING_MS * (isSteady ? TIMED_EVERY - (number % TIMED_EVERY) : 1);
  return {
    bytes: Uint8Array.of(number % PING_IDS, Math.min(255, overturned), nextTimedMs / PING_NOTICE_MS),
    nextMs: isInBurst ? BURST_MS : PING_MS,
  };
}
