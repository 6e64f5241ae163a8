/** About half a minute of pings: enough for a fast one each way, and too short for two clocks to drift apart. */
const WINDOW = 32;
/** Readings that disagree by more than this mean that one of the clocks has jumped, as after sleep. */
const CONTRADICTION_MS = 5;
/** A link is steady while its jitter, and that of each of its latest pings, is at most this. */
const STEADY_MS = 10;
const LATEST = 5;

/** One ping. `upMs` is a one-way time plus the offset between the clocks, and `downMs` is a one-way time minus it. */
interface Sample {
  readonly upMs: number;
  readonly downMs: number;
  /** As much as this of `upMs` was spent on the server, waiting to be read. */
  readonly waitedMs: number;
}

/**
 * The server's clock and the link's delay, from pings. Queues only ever add time, so the fastest trip up and the
 * fastest trip down are the truest, even if they belong to different pings, and a stall changes neither.
 */
export class ServerClock {
  /** Add it to a local time to get the server's. */
  offsetMs = 0;
  /** Half of the fastest round trip. */
  oneWayMs = 0;
  /** The 90th percentile of how much slower than the fastest a trip is. */
  jitterMs = 0;
  /** The median of the last five round trips. */
  roundTripMs = 0;
  /** Whether a few exactly timed pings are enough to follow the link. */
  isSteady = false;
  private samples: Sample[] = [];

  record(sentMs: number, serverMs: number, receivedMs: number, waitedMs = 0): void {
    const sample = { upMs: serverMs - sentMs, downMs: receivedMs - serverMs, waitedMs };
    const agreeing = this.samples.filter(
      ({ upMs, downMs }) => Math.min(upMs + sample.downMs, downMs + sample.upMs) > -CONTRADICTION_MS,
    );
    this.samples = [...agreeing, sample].slice(-WINDOW);
    const upMs = Math.min(...this.samples.map((each) => each.upMs));
    const downMs = Math.min(...this.samples.map((each) => each.downMs));
    this.offsetMs = (upMs - downMs) / 2;
    this.oneWayMs = Math.max(0, (upMs + downMs) / 2);
    const leastUpMs = (each: Sample): number => Math.max(upMs, each.upMs - each.waitedMs);
    const delays = this.samples.map((each) => Math.max(leastUpMs(each) - upMs, each.downMs - downMs));
    const latestDelayMs = Math.max(...delays.slice(-LATEST));
    this.jitterMs = quantile(delays, 0.9);
    this.isSteady = delays.length >= LATEST && Math.max(this.jitterMs, latestDelayMs) <= STEADY_MS;
    this.roundTripMs = quantile(
      this.samples.slice(-LATEST).map((each) => leastUpMs(each) + each.downMs),
      0.5,
    );
  }
}

const quantile = (values: number[], share: number): number =>
  values.sort((a, b) => a - b)[Math.floor((values.length - 1) * share)] ?? 0;
