import { STEPS_PER_BEAT } from "./score/notation.ts";
import { SLOWEST_BEAT_SECONDS, type StepGrid } from "./step-grid.ts";

/** A dotted eighth. */
const DELAY_BEATS = 0.75;
const FEEDBACK = 0.45;
const LOW_PASS_HERTZ = 2800;
/** The echo follows the median of this many beats around the present, so one odd beat in a list does not move it. */
const MEDIAN_BEATS = 5;
/** A delay that is wrong by less than this share is left alone. */
const TOLERANCE = 0.04;
/** Sliding a delay would bend its pitch, so the echo is muted, set, and brought back. */
const MUTE = { fadeSeconds: 0.005, setAfterSeconds: 0.04 };

/** The delay that suits the tempo around a step. A beat that is slower than 60 BPM is halved until it is not. */
export function echoSecondsAt(grid: StepGrid, step: number): number {
  const middle = Math.floor(MEDIAN_BEATS / 2);
  const firstBeat = Math.floor(step / STEPS_PER_BEAT) - middle;
  const lengths = Array.from({ length: MEDIAN_BEATS }, (_, index) =>
    grid.secondsFrom((firstBeat + index) * STEPS_PER_BEAT, STEPS_PER_BEAT),
  );
  let beatSeconds = lengths.sort((a, b) => a - b)[middle] ?? SLOWEST_BEAT_SECONDS;
  while (beatSeconds > SLOWEST_BEAT_SECONDS * (1 + TOLERANCE)) beatSeconds /= 2;
  return DELAY_BEATS * beatSeconds;
}

/** A tempo-synced ping-pong delay. */
export class Echo {
  readonly input: AudioNode;
  private readonly taps: readonly { readonly delay: DelayNode; readonly mute: GainNode }[];
  private seconds = NaN;

  constructor(
    private readonly context: BaseAudioContext,
    output: AudioNode,
  ) {
    const tap = (): Echo["taps"][number] => ({
      delay: new DelayNode(context),
      mute: new GainNode(context, { gain: 0 }),
    });
    const feedback = (): GainNode => new GainNode(context, { gain: FEEDBACK });
    const [left, right] = (this.taps = [tap(), tap()] as const);
    const sides = new ChannelMergerNode(context, { numberOfInputs: 2 });
    this.input = new BiquadFilterNode(context, {
      frequency: LOW_PASS_HERTZ,
      channelCount: 1,
      channelCountMode: "explicit",
    });
    this.input.connect(left.delay).connect(left.mute).connect(feedback()).connect(right.delay);
    right.delay.connect(right.mute).connect(feedback()).connect(left.delay);
    left.mute.connect(sides, 0, 0);
    right.mute.connect(sides, 0, 1);
    sides.connect(output);
  }

  setDelay(seconds: number): void {
    if (Math.abs(seconds / this.seconds - 1) < TOLERANCE) return;
    this.seconds = seconds;
    const now = this.context.currentTime;
    for (const { delay, mute } of this.taps) {
      mute.gain.setTargetAtTime(0, now, MUTE.fadeSeconds);
      delay.delayTime.setValueAtTime(seconds, now + MUTE.setAfterSeconds);
      mute.gain.setTargetAtTime(1, now + MUTE.setAfterSeconds, MUTE.fadeSeconds);
    }
  }
}
