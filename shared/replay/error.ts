import { MAX_CHUNK_BYTES, MAX_FILE_BYTES, MAX_UNPACKED_BYTES, MB } from "./limits.ts";

const FAULTS = {
  foreign: "this is not an Anchor recording",
  truncated: "the recording is cut short",
  damaged: "the recording is damaged",
  newer: "the recording is from a newer version of Anchor",
  oversized: `the recording is too large: the limit is ${MAX_FILE_BYTES / MB} MB, and once decompressed ${MAX_CHUNK_BYTES / MB} MB for 5 s of frames and ${MAX_UNPACKED_BYTES / MB} MB in all`,
};
export type RecordingFault = keyof typeof FAULTS;

/** Why a file cannot be read as a recording. Its message is one line for the user. */
export class RecordingError extends Error {
  constructor(
    readonly fault: RecordingFault,
    cause?: unknown,
  ) {
    super(FAULTS[fault], { cause });
  }
}

/** Runs a step that reads untrusted data, and reports any other error from it as damage. */
export function orDamaged<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof RecordingError ? error : new RecordingError("damaged", error);
  }
}
