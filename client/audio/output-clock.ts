/** Just after a suspension, the output timestamp is still the one from before it. */
const STALE_TIMESTAMP_MS = 600;
/** Chromium rounds `outputLatency` to 8 ms, and a buffer can be rendered a little ahead of its turn. */
const SLACK_SECONDS = { under: 0.005, over: 0.02 };
/** `currentTime` moves a buffer at a time, by over 40 ms in some Firefoxes. This long a median evens that out. */
const WINDOW_MS = 1000;

/** Safari has no `outputLatency` before 18.4. */
type Clocks = Pick<AudioContext, "state" | "currentTime" | "getOutputTimestamp"> &
  Partial<Pick<AudioContext, "baseLatency" | "outputLatency">>;

/**
 * Tells which moment of an audio context is leaving the speaker. The output timestamp is meant for that, and is exact in
 * Chromium. Gecko takes the latency off both of its times and WebKit off neither, and older Safaris divide its context
 * time by the sample rate. So it is trusted only where it agrees with `currentTime` and `outputLatency`.
 */
export class OutputClock {
  /** `zero` is the context time that is heard at local time 0, by that reading. */
  private readings: { readonly localMs: number; readonly zero: number }[] = [];

  constructor(private readonly context: Clocks) {}

  /** The context time that is heard at a local time. Undefined while audio is not flowing. */
  heardAt(localMs: number): number | undefined {
    const zero = this.read();
    if (zero === undefined) this.readings = [];
    return zero === undefined ? undefined : zero + localMs / 1000;
  }

  private read(): number | undefined {
    if (this.context.state !== "running") return undefined;
    const { contextTime, performanceTime } = this.context.getOutputTimestamp();
    const { currentTime, baseLatency = 0, outputLatency = 0 } = this.context;
    const localMs = performance.now();
    if (!contextTime || !performanceTime) return undefined;
    if (localMs - performanceTime > STALE_TIMESTAMP_MS + outputLatency * 1000) return undefined;

    const stamped = contextTime - performanceTime / 1000;
    const rendered = currentTime - localMs / 1000;
    const beyondLatency = Math.max(0, rendered - stamped) - outputLatency;
    const agrees = beyondLatency >= -SLACK_SECONDS.under && beyondLatency <= baseLatency + SLACK_SECONDS.over;
    this.readings = this.readings.filter((reading) => localMs - reading.localMs < WINDOW_MS);
    this.readings.push({ localMs, zero: agrees ? stamped : rendered - outputLatency });
    if (agrees) return stamped;
    return this.readings.map(({ zero }) => zero).toSorted((a, b) => a - b)[this.readings.length >> 1];
  }
}
