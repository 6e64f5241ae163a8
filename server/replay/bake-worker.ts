import type { RunSummary } from "../../shared/protocol/runs.ts";
import type { Bytes } from "../../shared/replay/container.ts";
import { bakeFrames } from "./bake.ts";

export interface BakeJob {
  readonly file: Bytes;
  readonly run: RunSummary;
}

export default ({ file, run }: BakeJob): Promise<Bytes> => bakeFrames(file, run);
