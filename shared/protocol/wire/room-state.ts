import type { Rules } from "../../rules/rules.ts";
import type { RunTally } from "../../stats/tally.ts";
import type { GameEvent } from "../events.ts";
import type { PartyView } from "../party.ts";
import type { WorldView } from "../view.ts";
import { json } from "./codecs.ts";
import { eventList } from "./event-list.ts";
import { record } from "./mirror.ts";
import { worldState } from "./world-state.ts";

/** Ticks between patches. It divides a beat, so whatever is decided on a beat leaves at once. */
export const PATCH_TICKS = 3;

export interface SongView {
  /** The server's clock at song time 0. It moves when a pause ends. */
  readonly originMs: number;
  /** The beat at which the latest count-in ends. */
  readonly playBeat: number;
}

export interface RunResult {
  readonly tally: RunTally;
  /** The simulation's final hash. */
  readonly hash: string;
}

/** Everything that a room synchronises. All but `party` are undefined until its first run starts. */
export interface RoomView {
  readonly party: PartyView;
  readonly rules: Rules | undefined;
  readonly song: SongView | undefined;
  readonly world: WorldView | undefined;
  /** The latest batch. A client takes a new array for new events, and ignores the one that it finds on joining. */
  readonly events: readonly GameEvent[] | undefined;
  readonly result: RunResult | undefined;
}

export const roomState = record<RoomView>("Room", {
  party: json<PartyView>(),
  rules: json<Rules>(),
  song: json<SongView>(),
  world: worldState,
  events: eventList,
  result: json<RunResult>(),
});
