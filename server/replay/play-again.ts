import { specOfRecording } from "../../content/recordings.ts";
import { orDamaged, RecordingError } from "../../shared/replay/error.ts";
import type { Recording } from "../../shared/replay/recording.ts";
import { checkLevel } from "../levels/check.ts";
import { repeatCalls } from "../sim/input-log.ts";
import type { RunObservers, Simulation } from "../sim/simulation.ts";
import { Resimulation } from "./resimulation.ts";

type StoredPlay = Pick<Recording, "run" | "setup">;

export interface PlayObservers extends RunObservers {
  /** It is called for every tick from 0, after that tick's calls. */
  readonly onTick: (simulation: Simulation) => void;
}

/** A recorded level may come from anybody, so it must be within the limits of a level file before it is played. */
export function resimulationOf({ run, setup }: StoredPlay, observers?: RunObservers): Resimulation {
  const { level } = specOfRecording(setup.spec, run.difficulty);
  if (level) orDamaged(() => checkLevel(level));
  return new Resimulation(run, setup, observers);
}

/**
 * Simulates a recording from its inputs, which gives every tick at full precision. Returns false if this version cannot
 * play it or plays it differently. What the observers saw is then worthless, and only the stored frames tell the run.
 */
export function playAgain(recording: StoredPlay, inputs: Uint8Array, observers: PlayObservers): boolean {
  try {
    const resimulation = resimulationOf(recording, observers);
    const { simulation } = resimulation;
    const ticks = repeatCalls(inputs, simulation);
    while (!orDamaged(() => ticks.next().done)) {
      if (simulation.view.tick > recording.setup.lastTick) return false;
      observers.onTick(simulation);
    }
    return resimulation.isSameRun;
  } catch (error) {
    if (error instanceof RecordingError) return false;
    throw error;
  }
}
