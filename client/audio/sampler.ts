import type { Mixer } from "./mixer.ts";
import type { Note, NotePlayer, Voice } from "./note.ts";
import type { SampleBank } from "./sample-bank.ts";
import { rateOf } from "./synth/instruments.ts";

/** The time constant of a note's release, and how many of them pass before it is stopped. */
const RELEASE_SECONDS = 0.022;
const RELEASE_LENGTHS = 6;

/** Plays notes from the bank's samples. A note costs a source, a gain and a panner. */
export class Sampler implements NotePlayer {
  constructor(
    private readonly context: BaseAudioContext,
    private readonly mixer: Mixer,
    private readonly bank: SampleBank,
  ) {}

  play(note: Note, time: number): Voice {
    const { context, mixer } = this;
    const buffer = this.bank.bufferOf(note);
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
}
