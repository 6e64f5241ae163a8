import { recordRun, type RunRecord, type SeriesSetup } from "./run-record.ts";

export { playTrials } from "./exploits/trial.ts";

export interface Batch {
  readonly setup: SeriesSetup;
  readonly firstSeed: number;
  readonly runs: number;
}

export default function playBatch({ setup, firstSeed, runs }: Batch): RunRecord[] {
  return Array.from({ length: runs }, (_, index) => recordRun(setup, firstSeed + index));
}
