import type { PartyState } from "../../shared/protocol/party.ts";
import type { LiveRun, SimulationDriver } from "./live-run.ts";

/** What a room puts on: a party's runs, or bots'. It knows nothing of sockets, and is told the time. */
export interface RoomController {
  readonly run: LiveRun<SimulationDriver> | undefined;
  describe(): Omit<PartyState, "spectators" | "loopbackOnly" | "publicUrl">;
  /** Called twice a second, and when a client comes. Returns false once the room has no reason to stay open. */
  update(nowMs: number, spectators: number): boolean;
}
