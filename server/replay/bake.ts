import { promisify } from "node:util";
import { gzip, gzipSync } from "node:zlib";
import type { RunSummary } from "../../shared/protocol/runs.ts";
import { joinParts, splitParts, unpack, type Bytes } from "../../shared/replay/container.ts";
import { CHUNK_TICKS, type RecordedSetup } from "../../shared/replay/recording.ts";
import { Resimulation } from "./resimulation.ts";
import { SIMULATION_VERSION } from "./versions.ts";

const pack = (value: unknown): Uint8Array => gzipSync(JSON.stringify(value));

/**
 * A recording with no pictures yet. It is packed off the calling thread. Who played is left out until `withRun`, so
 * that a name is stored in one place.
 */
export async function unbaked(mode: RunSummary["mode"], setup: RecordedSetup, inputs: Uint8Array): Promise<Bytes> {
  const parts = [JSON.stringify({ mode }), JSON.stringify(setup), inputs];
  return joinParts(await Promise.all(parts.map((part) => promisify(gzip)(part))));
}

export const withRun = (file: Bytes, run: RunSummary): Bytes => joinParts([pack(run), ...splitParts(file).slice(1)]);

/** Throws if the file is damaged. */
export async function readUnbaked(file: Bytes): Promise<{ setup: RecordedSetup; inputs: Bytes }> {
  const [, setup, inputs] = splitParts(file);
  const text = new TextDecoder().decode(await unpack(setup));
  return { setup: JSON.parse(text) as RecordedSetup, inputs: await unpack(inputs) };
}

/**
 * Simulates an `unbaked` recording again, and adds what a spectator saw. Rejects, with the cause, if the recording is
 * damaged or this simulation does not play the run as it was played.
 */
export async function bakeFrames(file: Bytes, run: RunSummary): Promise<Bytes> {
  const { setup, inputs } = await readUnbaked(file);
  const resimulation = new Resimulation(run, setup);
  const { simulation } = resimulation;
  const chunks: Uint8Array[] = [];
  const frames: string[] = [];
  const closeChunk = (): number => chunks.push(gzipSync(`[${frames.splice(0).join()}]`));
  for (const events of resimulation.frames(inputs)) {
    if (simulation.view.tick % CHUNK_TICKS === 0 && frames.length > 0) closeChunk();
    frames.push(`[${resimulation.delta()},${JSON.stringify(events)}]`);
  }
  closeChunk();

  // Another version's hash differs whenever the state has changed shape, so there the results decide.
  const isSameRun =
    simulation.hash() === setup.hash ||
    (setup.simulation !== SIMULATION_VERSION && Object.values(resimulation.results()).every(([was, is]) => was === is));
  if (!isSameRun) throw new Error(`simulation ${SIMULATION_VERSION} does not play it as ${setup.simulation} did`);
  const baked = joinParts([...splitParts(file), pack(resimulation.marks), ...chunks]);
  // This throws for a recording that no viewer would open.
  splitParts(baked);
  return baked;
}
