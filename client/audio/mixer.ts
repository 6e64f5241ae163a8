import { BEAT_MS } from "../../shared/time/ticks.ts";
import type { Channel } from "./note.ts";
import { decay, noise, ramp } from "./synth/dsp.ts";

/** A `DynamicsCompressorNode` looks ahead by delaying its signal this long, so everything is booked this much early. */
export const LIMITER_DELAY_SECONDS = 0.006;

const LIMITER: DynamicsCompressorOptions = { threshold: -4, knee: 0, ratio: 20, attack: 0.001, release: 0.08 };
/** Takes back most of the make-up gain that the compressor adds by itself, and leaves room for its overshoot. */
const OUTPUT_LEVEL = 0.82;
/** Each channel's level beside the kick. */
const TRIMS = { bass: 0.92, band: 0.85, lead: 0.9, effects: 0.82 };
/** Cues are cut below this, which leaves the deepest band to the kick. */
const EFFECTS_FLOOR_HERTZ = 85;
const ROOM_SECONDS = 1.3;
const ROOM_SENDS = { band: 0.7, lead: 0.85, effects: 0.35 };
const ECHO = { seconds: (0.75 * BEAT_MS) / 1000, send: 0.32, feedback: 0.45, hertz: 2800 };
/** The band dips to these levels under each kick. */
const DUCKING = { bass: 0.3, band: 0.6, lead: 0.75 };
const DUCK = { leadSeconds: 0.012, fallSeconds: 0.004, holdSeconds: 0.04, recoverySeconds: 0.045 };
const FADER_SECONDS = 0.03;

export interface Volumes {
  readonly master: number;
  readonly music: number;
  readonly effects: number;
}

/** Decaying noise that darkens as it goes, different in each ear. */
function roomResponse(context: BaseAudioContext): AudioBuffer {
  const buffer = context.createBuffer(2, Math.round(ROOM_SECONDS * context.sampleRate), context.sampleRate);
  for (const side of [0, 1]) {
    const white = noise(`room ${side}`);
    const samples = buffer.getChannelData(side);
    let smoothed = 0;
    for (let index = 0; index < samples.length; index++) {
      const t = index / context.sampleRate;
      smoothed += (white() - smoothed) * (0.08 + 0.5 * (1 - t / ROOM_SECONDS) ** 2);
      samples[index] = smoothed * ramp(t - 0.012, 0.02) * decay(t, ROOM_SECONDS / 5);
    }
  }
  return buffer;
}

/** The fixed part of the graph: channels, faders, one room, one echo and the limiter. */
export class Mixer {
  readonly channels: Record<Channel, AudioNode>;
  private readonly master: GainNode;
  private readonly faders: Record<"pulse" | "bass" | "band" | "lead" | "effects", GainNode>;
  private readonly ducks: (readonly [gain: AudioParam, depth: number])[] = [];

  constructor(private readonly context: BaseAudioContext) {
    const gain = (level: number): GainNode => new GainNode(context, { gain: level });
    const master = (this.master = gain(0));
    master
      .connect(new DynamicsCompressorNode(context, LIMITER))
      .connect(gain(OUTPUT_LEVEL))
      .connect(context.destination);

    const faders = (this.faders = { pulse: gain(0), bass: gain(0), band: gain(0), lead: gain(0), effects: gain(0) });
    for (const fader of Object.values(faders)) fader.connect(master);

    const roomInput = new BiquadFilterNode(context, {
      type: "highpass",
      frequency: 220,
      channelCount: 1,
      channelCountMode: "explicit",
    });
    roomInput.connect(new ConvolverNode(context, { buffer: roomResponse(context) })).connect(master);
    for (const name of ["band", "lead", "effects"] as const)
      faders[name].connect(gain(ROOM_SENDS[name])).connect(roomInput);
    faders.lead.connect(gain(ECHO.send)).connect(this.echoInto(master));

    const ducked = (name: keyof typeof DUCKING): GainNode => {
      const input = gain(1);
      input.connect(gain(TRIMS[name])).connect(faders[name]);
      this.ducks.push([input.gain, DUCKING[name]]);
      return input;
    };
    const effects = new BiquadFilterNode(context, { type: "highpass", frequency: EFFECTS_FLOOR_HERTZ, Q: -3 });
    effects.connect(gain(TRIMS.effects)).connect(faders.effects);
    this.channels = {
      pulse: faders.pulse,
      bass: ducked("bass"),
      band: ducked("band"),
      lead: ducked("lead"),
      effects,
      interface: master,
    };
  }

  /** A slider is squared, because equal steps of amplitude do not sound equal. */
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

  /** Dotted eighths that bounce from left to right. Returns its input. */
  private echoInto(output: AudioNode): AudioNode {
    const { context } = this;
    const input = new BiquadFilterNode(context, {
      frequency: ECHO.hertz,
      channelCount: 1,
      channelCountMode: "explicit",
    });
    const left = new DelayNode(context, { delayTime: ECHO.seconds });
    const right = new DelayNode(context, { delayTime: ECHO.seconds });
    const feedback = (): GainNode => new GainNode(context, { gain: ECHO.feedback });
    const sides = new ChannelMergerNode(context, { numberOfInputs: 2 });
    input.connect(left).connect(feedback()).connect(right).connect(feedback()).connect(left);
    left.connect(sides, 0, 0);
    right.connect(sides, 0, 1);
    sides.connect(output);
    return input;
  }
}
