import { MAX_LAG_TICKS, tickToMs } from "../../shared/time/ticks.ts";
import { PATCH_TICKS } from "../../shared/protocol/wire/room-state.ts";
import { clamp } from "../../shared/space/geometry.ts";
import type { LinkQuality } from "../frame.ts";
import { BATCH_TICKS } from "./input-batcher.ts";
import type { ServerClock } from "./server-clock.ts";

/** The clock never runs fast or slow by more than this share, which is 5 ms a second. */
const MAX_SLEW = 0.005;
/** An error that would take too long to slew away is jumped. */
const JUMP_MS = 150;
/** A margin for timers that fire late. */
const MARGIN_MS = 10;
/** More jitter than this means that the link is stalling, which no steady delay would hide. */
const MAX_JITTER_MS = 120;
/** An input waits for its frame, and then for its batch. */
const SENDING_MS = tickToMs(1 + BATCH_TICKS);
const LAG_CAP_MS = tickToMs(MAX_LAG_TICKS);

export interface PlaybackDelay {
  /** How far this client plays behind the server. */
  readonly ms: number;
  /** How much more delay it would take for the next patch always to have arrived in time. */
  readonly shortMs: number;
}

type Link = Pick<ServerClock, "oneWayMs" | "jitterMs">;

const tripMs = ({ oneWayMs, jitterMs }: Link): number => oneWayMs + Math.min(MAX_JITTER_MS, jitterMs) + MARGIN_MS;

/** A delay long enough for patches to arrive. It is cut if input would miss the lag cap, and warnings then appear late. */
export function playerDelay(link: Link, pictureLeadMs: number): PlaybackDelay {
  const wanted = tripMs(link) + tickToMs(PATCH_TICKS) + Math.max(0, pictureLeadMs);
  const ms = Math.min(wanted, LAG_CAP_MS - SENDING_MS - tripMs(link));
  return { ms, shortMs: wanted - ms };
}

/** A spectator sends no input, so it can wait for the furthest player's input, and see every hero on the beat. */
export function spectatorDelay(link: Link, pictureLeadMs: number, hasPlayers: boolean): PlaybackDelay {
  const ms = tripMs(link) + tickToMs(PATCH_TICKS) + Math.max(0, pictureLeadMs) + (hasPlayers ? LAG_CAP_MS : 0);
  return { ms, shortMs: 0 };
}

/** `poor` is a link on which warnings are cut short, or which stalls. */
export function gradeLink(link: Link): LinkQuality["grade"] {
  if (playerDelay(link, 0).shortMs > 0 || link.jitterMs > MAX_JITTER_MS) return "poor";
  return tripMs(link) > 100 ? "fair" : "good";
}

/** The song time that this client plays. It follows its target too slowly for the tempo to bend audibly. */
export class PlaybackClock {
  private shiftMs: number | undefined;
  private steeredMs = 0;

  /** `shiftMs` is what should be added to a local time to get the song's. */
  steer(shiftMs: number, localMs: number): void {
    const errorMs = shiftMs - (this.shiftMs ?? Infinity);
    const mostMs = clamp(localMs - this.steeredMs, 0, 1000) * MAX_SLEW;
    this.shiftMs = Math.abs(errorMs) > JUMP_MS ? shiftMs : shiftMs - errorMs + clamp(errorMs, -mostMs, mostMs);
    this.steeredMs = Math.max(this.steeredMs, localMs);
  }

  at(localMs: number): number {
    return localMs + (this.shiftMs ?? 0);
  }
}
