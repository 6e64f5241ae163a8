import type { PartyState } from "../../shared/protocol/party.ts";
import type { RunSpec } from "../../shared/protocol/run-spec.ts";
import type { RunState } from "../sim/simulation.ts";
import type { LiveRun, SimulationDriver } from "./live-run.ts";

/** Decides what a room plays: a party's runs, or bots' runs. It knows nothing of sockets, and reads no clock itself. */
export interface RoomController {
  readonly run: LiveRun<SimulationDriver> | undefined;
  /** Rises with each change that the run's input log does not hold. */
  readonly revision: number;
  describe(): Omit<PartyState, "spectators" | "loopbackOnly" | "publicUrl">;
  /** Checks time-outs, twice a second and when a client joins. Returns false once the room should close. */
  update(nowMs: number, spectators: number): boolean;
  /** Leaves the time for which the process was stalled out of every time-out. */
  skipStall(stallMs: number, nowMs: number): void;
}

/** What a controller needs, besides its own snapshot, to go on with a stored run. */
export interface RunToRestore {
  readonly id: string;
  /** The spec as it was stored, and the same spec fitted to this version's content. */
  readonly storedSpec: RunSpec;
  readonly spec: RunSpec;
  /** The state after the first `logBytes` of the input log. */
  readonly state: RunState;
  readonly logBytes: number;
  readonly inputs: Uint8Array;
}
