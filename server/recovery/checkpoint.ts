import { createHash } from "node:crypto";
import type { RunSpec } from "../../shared/protocol/run-spec.ts";
import type { Ending } from "../../shared/protocol/runs.ts";
import type { WorldView } from "../../shared/protocol/view.ts";
import { scoreOf } from "../replay/score.ts";
import { SIMULATION_VERSION } from "../replay/versions.ts";
import { BotRoomController, type BotRoomSnapshot } from "../rooms/bot-room-controller.ts";
import type { PartySnapshot } from "../rooms/party-snapshot.ts";
import { Party } from "../rooms/party.ts";
import type { RoomController } from "../rooms/room-controller.ts";
import type { FinishedRun, RunRecord } from "../rooms/run-metadata.ts";
import type { RunState } from "../sim/simulation.ts";
import { hashOfState } from "../sim/state-hash.ts";

/** Raise this with any change to a controller's snapshot that the code cannot read both before and after. */
export const SNAPSHOT_VERSION = 1;

export interface RunCheckpoint {
  readonly id: string;
  readonly simulation: string;
  readonly spec: RunSpec;
  readonly state: RunState;
  /** The length of the input log at this state. */
  readonly logBytes: number;
  readonly fingerprint: string;
}

/**
 * A room, as storage holds it. Every later version must be able to read all but `controller` and the run's `state`,
 * because that is what it takes to store a run which cannot be continued.
 */
export interface Checkpoint {
  readonly version: number;
  readonly controller: PartySnapshot | BotRoomSnapshot;
  readonly run: RunCheckpoint | undefined;
  /** Undefined for a run of a kind that is not stored. */
  readonly record: RunRecord | undefined;
  /** What the run is stored as if nobody comes back to it. */
  readonly ending: Ending;
}

/** A digest of what a player would notice. Unlike the state's hash, it does not change with the state's shape. */
export function fingerprintOf(view: WorldView): string {
  const heroes = view.heroes.map(({ id, x, y, hp, gold, build }) => [id, x, y, hp, gold, build?.abilities]);
  const enemies = view.enemies.map(({ kind, hp }) => [kind, hp]);
  const facts = [view.tick, view.phase, view.outcome, scoreOf(view), heroes, enemies];
  return createHash("sha256").update(JSON.stringify(facts)).digest("base64url");
}

/** The checkpoint shares the live state, so serialise it at once. */
export function checkpointOf(controller: RoomController, record: RunRecord | undefined, ending: Ending): Checkpoint {
  if (!(controller instanceof Party || controller instanceof BotRoomController)) throw new Error("Unknown controller");
  const { run } = controller;
  return {
    version: SNAPSHOT_VERSION,
    controller: controller.snapshot(),
    run: run && {
      id: run.id,
      simulation: SIMULATION_VERSION,
      spec: run.log.setup,
      state: run.driver.simulation.state,
      // A bots' run is restored by playing it again from the start, and its log must then come out the same.
      logBytes: controller instanceof Party ? run.log.mark() : run.log.length,
      fingerprint: fingerprintOf(run.driver.simulation.view),
    },
    record,
    ending,
  };
}

/** The run as of the checkpoint, if it has yet to be stored. This runs none of the simulation, so it cannot crash. */
export function unfinishedRunOf(
  { run, record }: Checkpoint,
  inputs: Uint8Array,
  ending: Ending,
): FinishedRun | undefined {
  if (!run || !record || record.isStored) return undefined;
  return {
    ...record,
    outcome: record.outcome ?? ending,
    endedAt: new Date().toISOString(),
    simulation: run.simulation,
    setup: run.spec,
    inputs: inputs.subarray(0, run.logBytes),
    hash: hashOfState(run.state),
  };
}
