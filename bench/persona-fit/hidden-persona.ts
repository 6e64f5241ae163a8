import type { Persona } from "../../server/bots/personas.ts";
import { Fitter } from "../../server/persona-fit/fitter.ts";
import type { Studiable } from "../../server/persona-fit/study.ts";
import { SIMULATION_VERSION } from "../../server/replay/versions.ts";
import type { FinishedRun } from "../../server/rooms/run-metadata.ts";
import { summaryOf } from "../../server/store/saves.ts";
import type { Mode } from "../../shared/protocol/names.ts";
import type { PersonaFit } from "../../shared/protocol/persona-fit.ts";
import type { RecordedSetup } from "../../shared/replay/setup.ts";
import { Random } from "../../shared/random.ts";
import { MAX_BPM, MIN_BPM } from "../../shared/time/tempo-map.ts";
import { playedRun, type RunPlan } from "../storage/played-run.ts";

const RECORDINGS = 20;

/** A run as a fit reads it. Baking its frames would cost more than playing and fitting it, and they would not be read. */
export function framelessRecording(run: FinishedRun): Studiable {
  const { setup: spec, lastTick, hash, inputs } = run;
  return {
    run: summaryOf(run),
    setup: { simulation: SIMULATION_VERSION, spec, lastTick, hash } as unknown as RecordedSetup,
    inputs: () => Promise.resolve(new Uint8Array(inputs)),
    chunkCount: 0,
    storedFrames: () => Promise.resolve([]),
  };
}

/** Has a bot play some runs, on the seeds from the plan's up, and fits a persona to them. */
export async function fitOfRuns(plan: RunPlan, count = RECORDINGS): Promise<PersonaFit | undefined> {
  const fitter = new Fitter();
  for (let index = 0; index < count; index++) {
    const run = playedRun({ ...plan, seed: (plan.seed ?? 1) + index });
    await fitter.add(run.id, () => Promise.resolve(framelessRecording(run)));
  }
  return fitter.finish().fit;
}

/** Each trait is drawn by itself, from a wider range than the four personas span. So are the tempo, the link and the party. */
export function hiddenPersona(mode: Mode, number: number): RunPlan & { readonly traits: Persona } {
  const random = new Random(number, `hidden ${mode}`);
  return {
    mode,
    seed: number * RECORDINGS,
    traits: {
      biasMs: random.between(-90, 60),
      deviationMs: random.between(5, 90),
      reactionMs: random.between(160, 520),
      aimError: random.between(2, 50),
      lapses: random.between(0, 0.25),
      judgement: random.between(0.4, 1),
    },
    tempo: random.chance(0.6) ? { bpm: Math.round(random.between(MIN_BPM, MAX_BPM)), beatsPerBar: 4 } : undefined,
    latencyMs: random.chance(0.4) ? Math.round(random.between(20, 250)) : 0,
    party: random.chance(0.15) ? 2 : 1,
  };
}
