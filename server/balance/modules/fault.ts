import { channel } from "node:diagnostics_channel";

/** A user's bot threw, hung, exited or returned nonsense. The message is one line that names its file, the tick and the cause. */
export class BotFault extends Error {}

/** Does some work with a user's bot. Returns the fault's message, if one cut it short. */
export function faultIn(work: () => void): string | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof BotFault) return error.message;
    throw error;
  }
}

export interface FaultedRun {
  readonly seed: number;
  readonly fault: string;
}

/** Whoever takes a run's result from a worker publishes a `FaultedRun` here, so that every command reports them alike. */
export const faultedRuns = channel("anchor:faulted-run");
