import type { Mixer } from "./mixer.ts";
import type { Note, Player, Voice } from "./note.ts";
import { SAMPLE_RATE } from "./synth/dsp.ts";
import { rateOf, renderSample, zoneOf } from "./synth/instruments.ts";

/** The time constant of a note's release, and how many of them pass before it is stopped. */
const RELEASE_SECONDS = 0.022;
const RELEASE_LENGTHS = 6;

/** Plays notes from samples that are each rendered once. A note costs a source, a gain and at most a panner. */
export class Sampler implements Player {
  private readonly buffers = new Map<string, AudioBuffer>();

  constructor(
    private readonly context: BaseAudioContext,
    private readonly mixer: Mixer,
  ) {}

  play(note: Note, time: number): Voice {
    const { context, mixer } = this;
    const buffer = this.bufferOf(note);
    const playbackRate = rateOf(note.pitch);
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
    const envelope = new GainNode(context, { gain: note.level });
    // A panner leaves a centred note 3 dB down in each ear, so every note passes one to be mixed alike.
    const panner = new StereoPannerNode(context, { pan: note.pan ?? 0 });
    source.connect(envelope).connect(panner).connect(mixer.channels[note.channel]);
    source.start(time);
    if (note.channel === "pulse") mixer.duckAt(time);

    let endTime = time + buffer.duration / playbackRate;
    const release = (at: number): void => {
      const silentTime = at + RELEASE_SECONDS * RELEASE_LENGTHS;
      if (silentTime >= endTime) return;
      endTime = silentTime;
      envelope.gain.setTargetAtTime(0, at, RELEASE_SECONDS);
      source.stop(silentTime);
    };
    if (note.hold !== undefined) release(time + note.hold);
    return {
      endTime,
      release,
      cancel: () => {
        source.stop();
        source.disconnect();
      },
    };
  }

  /** Renders the note's sample ahead of need. Returns false if it was ready. */
  prepare(note: Note): boolean {
    const known = this.buffers.size;
    this.bufferOf(note);
    return this.buffers.size > known;
  }

  private bufferOf({ instrument, pitch }: Note): AudioBuffer {
    const zone = zoneOf(pitch);
    const key = `${instrument} ${zone}`;
    let buffer = this.buffers.get(key);
    if (!buffer) {
      const samples = renderSample(instrument, zone);
      buffer = this.context.createBuffer(1, samples.length, SAMPLE_RATE);
      buffer.copyToChannel(samples, 0);
      this.buffers.set(key, buffer);
    }
    return buffer;
  }
}
