import type { TempoMap } from "../../shared/time/tempo-map.ts";
import { tickToMs } from "../../shared/time/ticks.ts";
import { STEPS_PER_BEAT } from "./score/notation.ts";

/** The beat at 60 BPM. A sound that is shorter than a beat is not slowed any further on a longer one. */
export const SLOWEST_BEAT_SECONDS = 1;
/** Absorbs the rounding error of a conversion from beats to ms and back. */
const EPSILON_STEPS = 1e-6;

export const roundUp = (step: number, unit: number): number => Math.ceil(step / unit) * unit;

/** A tempo map divided into steps, which are sixteenth notes. Step 0 is beat 0, and times are song times. */
export class StepGrid {
  readonly beatsPerBar: number;
  readonly stepsPerBar: number;

  constructor(private readonly tempo: TempoMap) {
    this.beatsPerBar = tempo.beatsPerBar;
    this.stepsPerBar = tempo.beatsPerBar * STEPS_PER_BEAT;
  }

  /** The first step after the count-in. */
  get firstPlayStep(): number {
    return this.tempo.countInBeats * STEPS_PER_BEAT;
  }

  secondsAt(step: number): number {
    return this.tempo.msAt(step / STEPS_PER_BEAT) / 1000;
  }

  /** The length in seconds of so many steps, counted from `step`. */
  secondsFrom(step: number, steps: number): number {
    return this.secondsAt(step + steps) - this.secondsAt(step);
  }

  /** The fractional step at a song time. */
  stepAt(songMs: number): number {
    return this.tempo.beatAt(songMs) * STEPS_PER_BEAT;
  }

  /** The first step that is not before a song time. */
  nextStep(songMs: number): number {
    return Math.ceil(this.stepAt(songMs) - EPSILON_STEPS);
  }

  /** The step of something that the simulation does on a tick. Beats fall between ticks, so a beat's tick gives that beat. */
  stepOfTick(tick: number): number {
    const beat = this.tempo.beatOf(tick);
    return this.tempo.tickOf(beat) === tick ? beat * STEPS_PER_BEAT : this.nextStep(tickToMs(tick));
  }
}
