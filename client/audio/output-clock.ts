/** Just after a suspension, the output timestamp is still the one from before it. */
const STALE_TIMESTAMP_MS = 600;
/** Chromium rounds `outputLatency` to 8 ms, and a buffer can be rendered a little ahead of its turn. */
const SLACK_SECONDS = { under: 0.005, over: 0.02 };
/** `currentTime` moves a buffer at a time, by over 40 ms in some Firefoxes. A median over this long smooths it. */
const WINDOW_MS = 1000;
/** About what Firefox reports for PulseAudio's default buffers. */
const USUAL_LINUX_LATENCY_SECONDS = 0.03;

/** Safari has no `outputLatency` before 18.4. */
type Clocks = Pick<AudioContext, "state" | "currentTime" | "getOutputTimestamp"> &
  Partial<Pick<AudioContext, "baseLatency" | "outputLatency">>;

/**
 * Tells which moment of an audio context is leaving the speaker. The output timestamp is meant for that, and is exact in
 * Chromium. Gecko takes the latency off both of its times and WebKit off neither, and in older Safaris and WebKitGTK one
 * of the two runs at the wrong speed. So it is trusted only where it agrees with `currentTime` and `outputLatency`.
 */
export class OutputClock {
  /** Each reading's `zero` is its estimate of the context time that is heard at local time 0. */
  private readings: { readonly localMs: number; readonly zero: number }[] = [];
  /** On Linux, Firefox can deadlock as it asks PulseAudio for the latency or the timestamp, and the tab never recovers. */
  private readonly mustNotQuery = /X11.*\bGecko\/\d/.test(navigator.userAgent);

  constructor(private readonly context: Clocks) {}

  /** The context time that is heard at a local time. Undefined while audio is not flowing. */
  heardAt(localMs: number): number | undefined {
    const zero = this.read();
    if (zero === undefined) this.readings = [];
    return zero === undefined ? undefined : zero + localMs / 1000;
  }

  private read(): number | undefined {
    if (this.context.state !== "running") return undefined;
    if (this.mustNotQuery) return this.smoothed(this.rendered() - USUAL_LINUX_LATENCY_SECONDS);
    const { contextTime, performanceTime } = this.context.getOutputTimestamp();
    const { baseLatency = 0, outputLatency = 0 } = this.context;
    const rendered = this.rendered();
    if (!contextTime || !performanceTime) return undefined;
    if (performance.now() - performanceTime > STALE_TIMESTAMP_MS + outputLatency * 1000) return undefined;

    const stamped = contextTime - performanceTime / 1000;
    const beyondLatency = rendered - stamped - outputLatency;
    const agrees = beyondLatency >= -SLACK_SECONDS.under && beyondLatency <= baseLatency + SLACK_SECONDS.over;
    // A trusted reading is kept too, so that a stray one among them is outvoted.
    const smoothed = this.smoothed(agrees ? stamped : rendered - outputLatency);
    return agrees ? stamped : smoothed;
  }

  /** The context time that is being rendered at local time 0. */
  private rendered(): number {
    return this.context.currentTime - performance.now() / 1000;
  }

  /** Keeps a reading, and returns the median of the recent ones. */
  private smoothed(zero: number): number | undefined {
    const localMs = performance.now();
    this.readings = [...this.readings.filter((reading) => localMs - reading.localMs < WINDOW_MS), { localMs, zero }];
    return this.readings.toSorted((a, b) => a.zero - b.zero)[Math.floor(this.readings.length / 2)]?.zero;
  }
}
