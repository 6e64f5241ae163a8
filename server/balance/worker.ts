import { recordRun, type RunRecord, type Setup } from "./run-record.ts";

export interface Batch {
  readonly setup: Setup;
  readonly firstSeed: number;
  readonly runs: number;
}

export default function playBatch({ setup, firstSeed, runs }: Batch): RunRecord[] {
  return Array.from({ length: runs }, (_, index) => recordRun(setup, firstSeed + index));
}
