import { RefusedError } from "./session.ts";

/** A takeover or a restart is over within this long, so until then attempts come quickly. */
const QUICK_MS = 15_000;
const SHORTEST_PAUSE_MS = 600;
/** Half the time for which a restored co-op run waits for the rest of its players. */
const LONGEST_PAUSE_MS = 5000;
/** A browser opens six connections to a host, and the page needs some for other requests. */
const MAX_IN_FLIGHT = 4;

/** The time from one attempt to the next. `jitter`, from 0 to 1, keeps a server's clients from asking in step. */
export function pauseAfter(waitedMs: number, jitter: number): number {
  const backoffMs = SHORTEST_PAUSE_MS + Math.max(0, waitedMs - QUICK_MS) / 10;
  return Math.min(backoffMs, LONGEST_PAUSE_MS) * (1 - jitter / 3);
}

export interface RetryPolicy {
  /** Whether a later attempt may succeed where this one failed. */
  isTemporary(error: RefusedError): boolean;
  /** Asked before each further attempt. Requests that have been sent are still waited for. */
  keepsTrying(waitedMs: number): boolean;
  /** Ends every request and timer at once. */
  readonly signal: AbortSignal;
}

/** A series of attempts to reach a server that may be dead, frozen or starting. It keeps time by the monotonic clock. */
export class Retry {
  private readonly sinceMs = performance.now();

  constructor(private readonly policy: RetryPolicy) {}

  /** Passes the first answer to `use`, and starts again if that fails. Rejects with the last `RefusedError`. */
  async run<Answer>(
    request: (signal: AbortSignal) => Promise<Answer>,
    use: (answer: Answer) => Promise<void>,
  ): Promise<void> {
    let failure: RefusedError | undefined;
    for (;;) {
      const answer = await this.firstAnswer(request, failure);
      try {
        return await use(answer);
      } catch (error) {
        if (!this.isTemporary(error)) throw error;
        failure = error;
      }
    }
  }

  private isTemporary(error: unknown): error is RefusedError {
    return error instanceof RefusedError && this.policy.isTemporary(error);
  }

  /**
   * Requests leave on schedule whether or not the last has been answered. So one that went to a frozen process delays
   * nothing, and one on a slow link is not cut short.
   */
  private firstAnswer<Answer>(
    request: (signal: AbortSignal) => Promise<Answer>,
    earlierFailure: RefusedError | undefined,
  ): Promise<Answer> {
    const { policy } = this;
    const inFlight = new Set<AbortController>();
    const settled = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    let failure = earlierFailure ?? new RefusedError("unreachable");
    let isGivingUp = false;
    return new Promise<Answer>((resolve, reject) => {
      const attempt = (): void => {
        const [oldest] = inFlight;
        if (oldest && inFlight.size >= MAX_IN_FLIGHT && inFlight.delete(oldest)) oldest.abort();
        const sent = new AbortController();
        inFlight.add(sent);
        request(sent.signal).then(resolve, (error: Error) => {
          if (!inFlight.delete(sent)) return;
          if (!this.isTemporary(error)) return reject(error);
          failure = error;
          if (isGivingUp && inFlight.size === 0) reject(failure);
        });
        pause();
      };
      const pause = (): void => {
        timer = setTimeout(resume, pauseAfter(performance.now() - this.sinceMs, Math.random()));
      };
      const resume = (): void => {
        isGivingUp = !policy.keepsTrying(performance.now() - this.sinceMs);
        if (!isGivingUp) attempt();
        else if (inFlight.size === 0) reject(failure);
      };
      policy.signal.addEventListener("abort", () => reject(failure), { signal: settled.signal });
      if (policy.signal.aborted) reject(failure);
      else if (earlierFailure) pause();
      else attempt();
    }).finally(() => {
      clearTimeout(timer);
      for (const each of [settled, ...inFlight]) each.abort();
    });
  }
}
