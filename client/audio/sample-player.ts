import type { Mixer } from "./mixer.ts";
import type { Note, NotePlayer, Voice } from "./note.ts";
import type { SampleBank } from "./sample-bank.ts";
import { rateOf } from "./synth/instruments.ts";

/** The time constant of a note's release, and how many of them pass before its source is stopped. */
const RELEASE_SECONDS = 0.022;
const RELEASE_LENGTHS = 6;
/** A stretched sample is slowed by an octave at most. If it would still end too soon, it starts late. */
const SLOWEST_STRETCH_RATE = 0.5;

/** Plays notes from the bank's samples. Each note costs a source, a gain and a panner. */
export class SamplePlayer implements NotePlayer {
  constructor(
    private readonly context: BaseAudioContext,
    private readonly mixer: Mixer,
    private readonly bank: SampleBank,
  ) {}

  play(note: Note, time: number): Voice {
    const { context, mixer } = this;
    const { hold, stretch } = note;
    const { buffer, sustainLoop } = this.bank.sampleOf(note);
    const playbackRate = stretch ? Math.max(SLOWEST_STRETCH_RATE, buffer.duration / stretch) : rateOf(note.pitch);
    const seconds = buffer.duration / playbackRate;
    const startTime = time + Math.max(0, (stretch ?? 0) - seconds);
    const loop = sustainLoop !== undefined && hold !== undefined && hold + RELEASE_SECONDS * RELEASE_LENGTHS > seconds;
    const source = new AudioBufferSourceNode(context, {
      buffer,
      playbackRate,
      ...(loop && { loop, ...sustainLoop }),
    });
    const envelope = new GainNode(context, { gain: note.level });
    // A panner leaves a centred note 3 dB down in each ear, so every note passes through one to be mixed alike.
    const panner = new StereoPannerNode(context, { pan: note.pan ?? 0 });
    source.connect(envelope).connect(panner).connect(mixer.channels[note.channel]);
    source.start(startTime);
    if (note.channel === "kick") mixer.duckAt(time);

    let endTime = loop ? Infinity : startTime + seconds;
    const release = (at: number): void => {
      const silentTime = at + RELEASE_SECONDS * RELEASE_LENGTHS;
      if (silentTime >= endTime) return;
      endTime = silentTime;
      envelope.gain.setTargetAtTime(0, at, RELEASE_SECONDS);
      source.stop(silentTime);
    };
    if (hold !== undefined) release(time + hold);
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
