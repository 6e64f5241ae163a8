import type { Choice, ChoiceRefusal } from "../../shared/protocol/growth.ts";
import type { InputSource } from "../../shared/protocol/input.ts";
import type { PartyCommand, PartyView, Refusal } from "../../shared/protocol/party.ts";
import type { RunTally } from "../../shared/stats/tally.ts";
import type { Frame } from "../frame.ts";

export { RefusedError, type Entry, type Refusal } from "../../shared/protocol/party.ts";

/** Long enough for a host to reboot. */
export const DEFAULT_PATIENCE_MS = 5 * 60_000;

export interface SessionOptions {
  /** A solo run's count-in waits for `drive`. */
  readonly awaitsInput?: boolean;
  /** How long to go on trying to reach a room. With 0, a lost connection ends the session. */
  readonly patienceMs?: number | undefined;
  /**
   * What a first entry by code waits for. `room` waits while the server answers that it cannot give the room yet, and
   * `server` also while nothing answers.
   */
  readonly waitsFor?: "room" | "server";
  /** Ends that wait by returning false. */
  readonly isWanted?: () => boolean;
  /** The room's secret code, if it is known. That wait asks with it in place of the entry's own. */
  readonly seatCode?: string | undefined;
  /** Given the build of the process that holds the room. False refuses the entry as `outdated`. */
  readonly acceptsBuild?: (build: string) => boolean;
}

/** A client's time in one room, as a player or a spectator. It reconnects by itself. Local times are `performance.now()`'s. */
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
  /** Calls back when any of the above changes. Returns a function that unsubscribes. */
  onChange(listener: () => void): () => void;
  /** Changes with each run, and whenever the run goes back in time, as after a crash of its server. */
  readonly runKey: string;
  /**
   * The song time that this client plays at a local time. Undefined in the lobby, in a pause and while reconnecting.
   * It is negative for a moment before a run's count-in, and goes back by a bar for the count-in after a pause.
   */
  songMs(localMs: number): number | undefined;
  /** Reads the input for each tick that has come due, predicts its effects and sends it. */
  drive(localMs: number, inputSource: InputSource): void;
  /** The picture runs `pictureLeadMs` ahead of the song, for a slow display. Undefined in the lobby. */
  frame(localMs: number, pictureLeadMs: number): Frame | undefined;
  send(command: PartyCommand): void;
  /** A choice in an upgrade step. Once it is made, the hero's `build` and `gold` in the frames show it. */
  choose(choice: Choice): void;
  /** Calls back with the reason for each choice that is refused. Returns a function that unsubscribes. */
  onRefusal(listener: (refusal: ChoiceRefusal) => void): () => void;
  /** With `keepsSeat`, the seat can be taken back as after a reload. */
  leave(keepsSeat?: boolean): void;
}
