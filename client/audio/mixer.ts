import { Echo } from "./echo.ts";
import type { MixerChannel } from "./note.ts";
import { decay, noise, ramp } from "./synth/dsp.ts";

/** A `DynamicsCompressorNode` looks ahead by delaying its signal this long, so everything is scheduled this much early. */
export const LIMITER_DELAY_SECONDS = 0.006;

const LIMITER: DynamicsCompressorOptions = { threshold: -4, knee: 0, ratio: 20, attack: 0.001, release: 0.08 };
/** Takes back most of the make-up gain that the compressor adds by itself, and leaves room for its overshoot. */
const OUTPUT_LEVEL = 0.82;
/** Each channel's gain relative to the kick. */
const TRIMS = { bass: 0.92, backing: 0.85, lead: 0.9, effects: 0.82 };
/** Cues are cut below this, which leaves the deepest band to the kick. */
const EFFECTS_FLOOR_HERTZ = 85;
const REVERB_SECONDS = 1.3;
const REVERB_SENDS = { backing: 0.7, lead: 0.85, effects: 0.35 };
const ECHO_SEND = 0.32;
/** Sidechain ducking: these channels dip to these gains under each kick. */
const DUCKING = { bass: 0.3, backing: 0.6, lead: 0.75 };
const DUCK = { leadSeconds: 0.012, fallSeconds: 0.004, holdSeconds: 0.04, recoverySeconds: 0.045 };
const FADER_SECONDS = 0.03;

export interface Volumes {
  readonly master: number;
  readonly music: number;
  readonly effects: number;
}

/** The reverb's impulse response: decaying noise that loses its highs, and differs in each ear. */
function reverbImpulse(context: BaseAudioContext): AudioBuffer {
  const buffer = context.createBuffer(2, Math.round(REVERB_SECONDS * context.sampleRate), context.sampleRate);
  for (const side of [0, 1]) {
    const white = noise(`room ${side}`);
    const samples = buffer.getChannelData(side);
    let smoothed = 0;
    for (let index = 0; index < samples.length; index++) {
      const t = index / context.sampleRate;
      smoothed += (white() - smoothed) * (0.08 + 0.5 * (1 - t / REVERB_SECONDS) ** 2);
      samples[index] = smoothed * ramp(t - 0.012, 0.02) * decay(t, REVERB_SECONDS / 5);
    }
  }
  return buffer;
}

/** The fixed part of the graph: channels, faders, one reverb, one echo and the limiter. */
export class Mixer {
  readonly channels: Record<MixerChannel, AudioNode>;
  readonly echo: Echo;
  private readonly master: GainNode;
  private readonly faders: Record<"kick" | "bass" | "backing" | "lead" | "effects", GainNode>;
  private readonly ducks: (readonly [gain: AudioParam, depth: number])[] = [];

  constructor(private readonly context: BaseAudioContext) {
    const gain = (level: number): GainNode => new GainNode(context, { gain: level });
    const master = (this.master = gain(0));
    master
      .connect(new DynamicsCompressorNode(context, LIMITER))
      .connect(gain(OUTPUT_LEVEL))
      .connect(context.destination);

    const faders = (this.faders = { kick: gain(0), bass: gain(0), backing: gain(0), lead: gain(0), effects: gain(0) });
    for (const fader of Object.values(faders)) fader.connect(master);

    const reverbInput = new BiquadFilterNode(context, {
      type: "highpass",
      frequency: 220,
      channelCount: 1,
      channelCountMode: "explicit",
    });
    reverbInput.connect(new ConvolverNode(context, { buffer: reverbImpulse(context) })).connect(master);
    for (const name of ["backing", "lead", "effects"] as const)
      faders[name].connect(gain(REVERB_SENDS[name])).connect(reverbInput);
    this.echo = new Echo(context, master);
    faders.lead.connect(gain(ECHO_SEND)).connect(this.echo.input);

    const ducked = (name: keyof typeof DUCKING): GainNode => {
      const input = gain(1);
      input.connect(gain(TRIMS[name])).connect(faders[name]);
      this.ducks.push([input.gain, DUCKING[name]]);
      return input;
    };
    const effects = new BiquadFilterNode(context, { type: "highpass", frequency: EFFECTS_FLOOR_HERTZ, Q: -3 });
    effects.connect(gain(TRIMS.effects)).connect(faders.effects);
    this.channels = {
      kick: faders.kick,
      bass: ducked("bass"),
      backing: ducked("backing"),
      lead: ducked("lead"),
      effects,
      interface: master,
    };
  }

  /** A slider's value is squared, because equal steps of amplitude do not sound equal. */
  setVolumes({ master, music, effects }: Volumes): void {
    const fade = ({ gain }: GainNode, volume: number): void => {
      gain.setTargetAtTime(volume ** 2, this.context.currentTime, FADER_SECONDS);
    };
    fade(this.master, master);
    for (const [name, fader] of Object.entries(this.faders)) fade(fader, name === "effects" ? effects : music);
  }

  duckAt(time: number): void {
    for (const [gain, depth] of this.ducks) {
      gain.setTargetAtTime(depth, Math.max(0, time - DUCK.leadSeconds), DUCK.fallSeconds);
      gain.setTargetAtTime(1, time + DUCK.holdSeconds, DUCK.recoverySeconds);
    }
  }
}
