/** About half a minute of pings: enough for a fast one each way, and too short for two clocks to drift apart. */
const WINDOW = 32;
/** Readings that disagree by more than this mean that one of the clocks has jumped, as after sleep. */
const CONTRADICTION_MS = 5;

/** One ping. `upMs` is a one-way time plus the offset between the clocks, and `downMs` is a one-way time minus it. */
interface Sample {
  readonly upMs: number;
  readonly downMs: number;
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
  private samples: Sample[] = [];

  record(sentMs: number, serverMs: number, receivedMs: number): void {
    const sample = { upMs: serverMs - sentMs, downMs: receivedMs - serverMs };
    const agreeing = this.samples.filter(
      ({ upMs, downMs }) => Math.min(upMs + sample.downMs, downMs + sample.upMs) > -CONTRADICTION_MS,
    );
    this.samples = [...agreeing, sample].slice(-WINDOW);
    const upMs = Math.min(...this.samples.map((each) => each.upMs));
    const downMs = Math.min(...this.samples.map((each) => each.downMs));
    this.offsetMs = (upMs - downMs) / 2;
    this.oneWayMs = Math.max(0, (upMs + downMs) / 2);
    this.jitterMs = quantile(
      this.samples.map((each) => Math.max(each.upMs - upMs, each.downMs - downMs)),
      0.9,
    );
    this.roundTripMs = quantile(
      this.samples.slice(-5).map((each) => each.upMs + each.downMs),
      0.5,
    );
  }
}

const quantile = (values: number[], share: number): number =>
  values.sort((a, b) => a - b)[Math.floor((values.length - 1) * share)] ?? 0;
