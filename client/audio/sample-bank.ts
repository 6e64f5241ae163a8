import type { Note } from "./note.ts";
import { repertoire } from "./preload.ts";
import { rendererOf, zoneOf } from "./synth/instruments.ts";
import { SAMPLE_RATE, type SampleRenderer } from "./synth/sample-renderer.ts";

/** About a tenth of a millisecond's work. */
const SLICE_FRAMES = 1024;

const keyOf = ({ instrument, pitch }: Note): string => `${instrument} ${zoneOf(pitch)}`;

/** Every sample, rendered once. It needs no audio context, so it can fill while the browser still blocks sound. */
export class SampleBank {
  private readonly buffers = new Map<string, AudioBuffer>();
  private readonly begun = new Map<string, SampleRenderer>();
  private readonly upcoming = repertoire();
  private next = this.upcoming.next().value;

  /** Renders on the spot whatever `prepare` has not reached. */
  bufferOf(note: Note): AudioBuffer {
    const key = keyOf(note);
    let buffer = this.buffers.get(key);
    if (!buffer) {
      const samples = this.rendererOf(note).finish();
      buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
      buffer.copyToChannel(samples, 0);
      this.buffers.set(key, buffer);
      this.begun.delete(key);
    }
    return buffer;
  }

  /** Works on the samples that a fight will need, for about this long. */
  prepare(budgetMs: number): void {
    const endMs = performance.now() + budgetMs;
    while (this.next && performance.now() < endMs) {
      if (this.buffers.has(keyOf(this.next))) this.next = this.upcoming.next().value;
      else if (this.rendererOf(this.next).advance(SLICE_FRAMES)) this.bufferOf(this.next);
    }
  }

  private rendererOf(note: Note): SampleRenderer {
    const key = keyOf(note);
    const rendering = this.begun.get(key) ?? rendererOf(note.instrument, zoneOf(note.pitch));
    this.begun.set(key, rendering);
    return rendering;
  }
}
