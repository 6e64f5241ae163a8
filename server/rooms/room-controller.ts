import type { PartyState } from "../../shared/protocol/party.ts";
import type { LiveRun, SimulationDriver } from "./live-run.ts";

/** Decides what a room plays: a party's runs, or bots' runs. It knows nothing of sockets, and reads no clock itself. */
export interface RoomController {
  readonly run: LiveRun<SimulationDriver> | undefined;
  describe(): Omit<PartyState, "spectators" | "loopbackOnly" | "publicUrl">;
  /** Checks time-outs, twice a second and when a client joins. Returns false once the room should close. */
  update(nowMs: number, spectators: number): boolean;
}
