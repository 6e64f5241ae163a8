import { LATE_SOUNDS } from "./content-sounds.ts";
import type { Note } from "./note.ts";
import { lateNotesToPreload, notesToPreload } from "./preload.ts";
import { isSustained, rendererOf, zoneOf } from "./synth/instruments.ts";
import { SAMPLE_RATE, type SampleRenderer } from "./synth/sample-renderer.ts";
import { addSustainLoop, type SustainLoop } from "./synth/sustain-loop.ts";

/** Rendering this many frames takes about a tenth of a millisecond. */
const SLICE_FRAMES = 1024;

export interface AudioSample {
  readonly buffer: AudioBuffer;
  readonly sustainLoop: SustainLoop | undefined;
}

export const sampleKeyOf = ({ instrument, pitch }: Note): string => `${instrument} ${zoneOf(pitch)}`;

/**
 * Renders and caches one sample for each instrument and pitch zone. No sample depends on the tempo. The bank needs no
 * audio context, so it can fill while the browser still blocks sound.
 */
export class SampleBank {
  private readonly samples = new Map<string, AudioSample>();
  private readonly inProgress = new Map<string, SampleRenderer>();
  private readonly queue = notesToPreload();
  private lateQueue = lateNotesToPreload();
  /** How many sounds had been loaded on demand when that queue was begun. */
  private lateSounds = 0;
  private next = this.queue.next().value;

  /** Renders the sample at once if `preload` has not reached it. */
  sampleOf(note: Note): AudioSample {
    const key = sampleKeyOf(note);
    let sample = this.samples.get(key);
    if (!sample) {
      const data = this.rendererOf(note).finish();
      const sustainLoop = isSustained(note.instrument) ? addSustainLoop(data) : undefined;
      sample = { buffer: new AudioBuffer({ length: data.length, sampleRate: SAMPLE_RATE }), sustainLoop };
      sample.buffer.copyToChannel(data, 0);
      this.samples.set(key, sample);
      this.inProgress.delete(key);
    }
    return sample;
  }

  /** Spends about this long on rendering the samples that a run will need. */
  preload(budgetMs: number): void {
    const endMs = performance.now() + budgetMs;
    const lateSounds = LATE_SOUNDS.themes.length + LATE_SOUNDS.pieces.length;
    if (lateSounds !== this.lateSounds) [this.lateQueue, this.lateSounds] = [lateNotesToPreload(), lateSounds];
    this.next ??= this.takeNote();
    while (this.next && performance.now() < endMs) {
      if (this.samples.has(sampleKeyOf(this.next))) this.next = this.takeNote();
      else if (this.rendererOf(this.next).advance(SLICE_FRAMES)) this.sampleOf(this.next);
    }
  }

  private takeNote(): Note | undefined {
    return this.lateQueue.next().value ?? this.queue.next().value;
  }

  private rendererOf(note: Note): SampleRenderer {
    const key = sampleKeyOf(note);
    const renderer = this.inProgress.get(key) ?? rendererOf(note.instrument, zoneOf(note.pitch));
    this.inProgress.set(key, renderer);
    return renderer;
  }
}
