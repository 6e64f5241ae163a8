import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { RecordingError } from "../../shared/replay/error.ts";
import { MAX_FILE_BYTES } from "../../shared/replay/limits.ts";
import type { Recording } from "../../shared/replay/recording.ts";
import { describeSystemError } from "../system-error.ts";
import { UsageError } from "./flags.ts";

export const describeFileError = (error: unknown): string =>
  error instanceof RecordingError ? error.message : describeSystemError(error);

/** Rejects with a `RecordingError`, or with the system's error. */
export async function openRecordingFile(path: string): Promise<Recording> {
  const { Recording } = await import("../../shared/replay/recording.ts");
  // One byte past the limit is enough to refuse a file of any size.
  return Recording.open(await buffer(createReadStream(path, { end: MAX_FILE_BYTES })));
}

/** A recording is unpacked as it is used, so a fault that `use` meets is bad input too. */
export const withRecordingFile = (path: string, use: (recording: Recording) => Promise<void>): Promise<void> =>
  openRecordingFile(path)
    .then(use)
    .catch((error: unknown) => {
      throw new UsageError(`${path}: ${describeFileError(error)}`);
    });
