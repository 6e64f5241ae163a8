import { faultedRuns, type FaultedRun } from "../balance/modules/fault.ts";
import { printOneLine } from "./one-line.ts";

/** A bot that fails once often fails in every run, and hundreds of lines would bury the result. */
const MOST_PRINTED = 5;

let faults = 0;

/** Says that a user's bot ended a run. The command goes on, and exits 1. */
export function reportFault(message: string): void {
  process.exitCode ||= 1;
  if (++faults <= MOST_PRINTED) printOneLine(`error: ${message}`);
  else if (faults === MOST_PRINTED + 1) printOneLine("error: a bot has failed again. Further faults are not printed");
}

/** Reports the faults among the runs that workers play, as they come in. */
export function reportFaultedRuns(): void {
  faultedRuns.subscribe((run) => {
    const { seed, fault } = run as FaultedRun;
    reportFault(`seed ${seed} counts as lost: ${fault}`);
  });
}
