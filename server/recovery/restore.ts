import { specOfRecording } from "../../content/recordings.ts";
import type { Difficulty } from "../../shared/protocol/names.ts";
import type { RunSpec } from "../../shared/protocol/run-spec.ts";
import type { RecordedSpec } from "../../shared/replay/setup.ts";
import { BotRun } from "../balance/bot-run.ts";
import { startRun } from "../game.ts";
import { rulesVersionOf, SIMULATION_VERSION } from "../replay/versions.ts";
import { BotRoomController } from "../rooms/bot-room-controller.ts";
import type { Limits } from "../rooms/limits.ts";
import { Party } from "../rooms/party.ts";
import type { RoomController, RunToRestore } from "../rooms/room-controller.ts";
import type { RunRecord } from "../rooms/run-metadata.ts";
import { repeatCalls } from "../sim/input-log.ts";
import type { RunState } from "../sim/simulation.ts";
import type { Tuning } from "../tuning/tuning.ts";
import { fingerprintOf, SNAPSHOT_VERSION, type Checkpoint, type RunCheckpoint } from "./checkpoint.ts";
import { inSlices } from "./slices.ts";

export interface RestoreOptions {
  readonly tunings: readonly Tuning[];
  readonly limits: Limits;
}

/**
 * Another version's state cannot be read, but most changes leave most runs as they were. So the run is played again from
 * its start, and goes on if it reaches the same position and belongs to the same board.
 */
async function replayedState(
  run: RunCheckpoint,
  record: RunRecord | undefined,
  spec: RunSpec,
  inputs: Uint8Array,
): Promise<RunState> {
  const changed = new Error(`simulation ${SIMULATION_VERSION} does not play it as ${run.simulation} did`);
  if (record && record.board.rulesVersion !== rulesVersionOf(run.spec, record.board.variant)) throw changed;
  const simulation = startRun(spec);
  await inSlices(repeatCalls(inputs.subarray(0, run.logBytes), simulation));
  if (fingerprintOf(simulation.view) !== run.fingerprint) throw changed;
  return simulation.state;
}

async function runToRestore(
  { run, record }: Checkpoint,
  difficulty: Difficulty,
  inputs: Uint8Array,
): Promise<RunToRestore | undefined> {
  if (!run) return undefined;
  if (inputs.length < run.logBytes) throw new Error("part of its input log is missing");
  const spec = specOfRecording(run.spec as unknown as RecordedSpec, difficulty);
  const state = run.simulation === SIMULATION_VERSION ? run.state : await replayedState(run, record, spec, inputs);
  return { id: run.id, storedSpec: run.spec, spec, state, logBytes: run.logBytes, inputs };
}

/** Rebuilds a room's controller as of the end of its input log. Rejects, with the cause, if this version cannot. */
export async function restoreController(
  checkpoint: Checkpoint,
  inputs: Uint8Array,
  { tunings, limits }: RestoreOptions,
): Promise<RoomController> {
  const { version, controller: saved } = checkpoint;
  if (version !== SNAPSHOT_VERSION) throw new Error(`its checkpoint is of version ${version}`);
  const now = (): number => performance.now();
  if (saved.kind === "bots") {
    const bots = new BotRoomController(BotRun, saved.setup, saved.options, now());
    await inSlices(bots.restore(saved, await runToRestore(checkpoint, saved.setup.difficulty, inputs), now));
    return bots;
  }
  const party = new Party(saved.settings, tunings, limits);
  const { difficulty } = saved.run?.settings ?? saved.settings;
  await inSlices(party.restore(saved, await runToRestore(checkpoint, difficulty, inputs), now));
  return party;
}
