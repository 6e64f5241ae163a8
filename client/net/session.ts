import type { Pilot } from "../../shared/protocol/input.ts";
import type { Difficulty, Mode, PersonaName, RunMode } from "../../shared/protocol/names.ts";
import type { PartyCommand, PartyView } from "../../shared/protocol/party.ts";
import type { RunTally } from "../../shared/stats/tally.ts";
import type { Frame } from "../frame.ts";

/** The ways into a room. `connect(serverUrl, entry)` turns one into a `Session`. */
export type Entry =
  | {
      readonly way: "solo";
      readonly name: string;
      readonly mode: RunMode;
      readonly difficulty: Difficulty;
      readonly isPublic: boolean;
    }
  | {
      readonly way: "host";
      readonly name: string;
      readonly mode: Mode;
      readonly difficulty: Difficulty;
      readonly isPublic: boolean;
    }
  | { readonly way: "quick"; readonly name: string }
  /** With the `seatToken` of an earlier session, it takes that seat back, even from another tab. */
  | { readonly way: "join"; readonly name: string; readonly code: string; readonly seatToken?: string }
  | { readonly way: "watch"; readonly code: string }
  | { readonly way: "watchBot"; readonly mode: Mode; readonly difficulty: Difficulty; readonly persona: PersonaName }
  /** The endless bot's fight behind the title, shared by all visitors. */
  | { readonly way: "demo" };

/** Why a room could not be entered, or was left against the player's will. */
export type Refusal =
  | "unreachable"
  | "wrongCode"
  | "expired"
  | "full"
  | "badName"
  | "removed"
  | "replaced"
  | "roomFailed"
  | "serverStopped";

export class RefusedError extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal);
  }
}

/** A stay in one room, as a player or a spectator. It reconnects by itself. Local times are `performance.now()`'s. */
export interface Session {
  readonly party: PartyView;
  /** Undefined for a spectator. */
  readonly seat: number | undefined;
  readonly seatToken: string | undefined;
  /** The server's tally of the run, once it has ended. */
  readonly result: RunTally | undefined;
  readonly reconnecting: boolean;
  /** Set when the session is over for good. */
  readonly refusal: Refusal | undefined;
  /** Calls back when any of the above changes. Returns the way to stop. */
  onChange(listener: () => void): () => void;
  /** The song time that this client plays at a local time. Undefined in the lobby and in a pause. */
  songMs(localMs: number): number | undefined;
  /** Asks the pilot for each tick that has come due, predicts it and sends it. */
  drive(localMs: number, pilot: Pilot): void;
  /** The picture runs `pictureLeadMs` ahead of the song, for a slow display. Undefined in the lobby. */
  frame(localMs: number, pictureLeadMs: number): Frame | undefined;
  send(command: PartyCommand): void;
  leave(): void;
}
