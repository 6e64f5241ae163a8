import { promisify } from "node:util";
import { gzip, gzipSync } from "node:zlib";
import type { RunSpec } from "../../shared/protocol/run-spec.ts";
import type { RunSummary } from "../../shared/protocol/runs.ts";
import {
  FORMAT,
  joinParts,
  partsNamed,
  splitParts,
  unpack,
  type Bytes,
  type PackedPart,
  type PartName,
} from "../../shared/replay/container.ts";
import { CHUNK_TICKS } from "../../shared/replay/recording.ts";
import { readSetup, type RecordedSetup } from "../../shared/replay/setup.ts";
import { Resimulation } from "./resimulation.ts";
import { SIMULATION_VERSION } from "./versions.ts";

// A run is stored as its setup and its inputs. Baking simulates it again, and adds the frames that a viewer plays.

const pack = (name: PartName, json: string): PackedPart => ({ name, gzip: gzipSync(json) });

/** A recording that has no frames yet. It is compressed off the calling thread. */
export async function unbaked(
  setup: Omit<RecordedSetup, "spec"> & { spec: RunSpec },
  inputs: Uint8Array,
): Promise<Bytes> {
  const packLater = async (name: PartName, data: string | Uint8Array): Promise<PackedPart> => ({
    name,
    gzip: await promisify(gzip)(data),
  });
  const parts = await Promise.all([packLater("setup", JSON.stringify(setup)), packLater("inputs", inputs)]);
  return joinParts({ format: FORMAT, parts });
}

/**
 * Adds the run's summary to a stored recording of either format, for download. The stored file has no summary, so that
 * a player's name is stored in one place only.
 */
export function withRun(file: Bytes, run: RunSummary): Bytes {
  const { format, parts } = splitParts(file);
  return joinParts({
    format,
    parts: [pack("run", JSON.stringify(run)), ...parts.filter(({ name }) => name !== "run")],
  });
}

/** Rejects with a `RecordingError` if the file is damaged. */
export async function readUnbaked(file: Bytes): Promise<{ setup: RecordedSetup; inputs: Bytes }> {
  const contents = splitParts(file);
  return { setup: await readSetup(contents), inputs: await unpack(partsNamed(contents, "inputs")[0]) };
}

/**
 * Bakes an unbaked recording of either format into a whole one of format 2. Rejects, with the cause, if the recording
 * is damaged or this simulation does not play the run as it was played.
 */
export async function bakeFrames(file: Bytes, run: RunSummary): Promise<Bytes> {
  const { setup, inputs } = await readUnbaked(file);
  const resimulation = new Resimulation(run, setup);
  const { simulation } = resimulation;
  const chunks: PackedPart[] = [];
  const frames: string[] = [];
  const closeChunk = (): number => chunks.push(pack("frames", `[${frames.splice(0).join()}]`));
  for (const events of resimulation.frames(inputs)) {
    if (simulation.view.tick % CHUNK_TICKS === 0 && frames.length > 0) closeChunk();
    frames.push(`[${resimulation.delta()},${JSON.stringify(events)}]`);
  }
  closeChunk();

  if (!resimulation.isSameRun)
    throw new Error(`simulation ${SIMULATION_VERSION} does not play it as ${setup.simulation} did`);
  const parts = [
    pack("setup", JSON.stringify(setup)),
    ...partsNamed(splitParts(file), "inputs"),
    pack("marks", JSON.stringify(resimulation.marks.all)),
    pack("base", JSON.stringify(resimulation.base)),
    ...chunks,
  ];
  const baked = joinParts({ format: FORMAT, parts });
  // This throws for a recording that is past the limits, which no viewer would open.
  splitParts(baked);
  return baked;
}
