import type { Choice, ChoiceRefusal } from "../../shared/protocol/growth.ts";
import type { InputSource } from "../../shared/protocol/input.ts";
import type { PartyCommand, PartyView, Refusal } from "../../shared/protocol/party.ts";
import type { RunTally } from "../../shared/stats/tally.ts";
import type { Frame } from "../frame.ts";

export { RefusedError, type Entry, type Refusal } from "../../shared/protocol/party.ts";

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
  /**
   * The song time that this client plays at a local time. Undefined in the lobby and in a pause.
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
