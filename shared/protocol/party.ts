import type { Difficulty, Mode, PersonaName, RunMode } from "./names.ts";

/** In characters as a reader counts them, in any script. */
export const MAX_NAME_LENGTH = 16;

export interface SeatView {
  /** 0 to 3. It gives the hero its id, colour and badge. */
  readonly seat: number;
  /** Untrusted text. Empty for a bot, and for a player who gave none. */
  readonly name: string;
  /** Set when a bot owns the seat. */
  readonly bot: PersonaName | undefined;
  readonly ready: boolean;
  /** Its player has dropped, and a bot stands in. */
  readonly away: boolean;
}

/** The room around a run. */
export interface PartyView {
  readonly code: string;
  /** A solo room has no lobby and can be paused. A bots' room has spectators only. */
  readonly kind: "solo" | "coop" | "bots";
  readonly status: "lobby" | "playing" | "paused" | "ended";
  readonly mode: RunMode;
  readonly difficulty: Difficulty;
  readonly isPublic: boolean;
  readonly hostSeat: number | undefined;
  readonly seats: readonly SeatView[];
  readonly spectators: number;
  /** Rises with each retry or rematch. */
  readonly runNumber: number;
  /** The server listens on loopback only, so friends cannot reach an invite link. */
  readonly loopbackOnly: boolean;
  /** The host's `PUBLIC_URL`, on which links are based when it is set. */
  readonly publicUrl: string | undefined;
}

export type PartyCommand =
  /** In the lobby, and after a run for a retry or rematch. A run starts when every player present is ready. */
  | { readonly type: "ready"; readonly ready: boolean }
  | { readonly type: "configure"; readonly mode?: Mode; readonly difficulty?: Difficulty; readonly isPublic?: boolean }
  | { readonly type: "addBot"; readonly persona: PersonaName }
  | { readonly type: "remove"; readonly seat: number }
  | { readonly type: "pause" }
  | { readonly type: "resume" }
  | { readonly type: "skipLesson" };

/** One entry of `GET /api/rooms`. */
export interface RoomListing {
  readonly code: string;
  readonly mode: RunMode;
  readonly difficulty: Difficulty;
  readonly seats: readonly Pick<SeatView, "name" | "bot">[];
  readonly freeSeats: number;
  readonly spectators: number;
  readonly seconds: number;
}
