import { CONTENT_ID } from "../protocol/names.ts";
import { MAX_CHUNK_BYTES, MAX_FILE_BYTES, MAX_UNPACKED_BYTES, MB } from "./limits.ts";

const MAX_LISTED_IDS = 5;

const FAULTS = {
  foreign: "this is not an Anchor recording",
  truncated: "the recording is cut short",
  damaged: "the recording is damaged",
  newer: "the recording is from a newer version of Anchor",
  missingContent: "the recording needs content that this version of Anchor lacks",
  oversized: `the recording is too large: the limit is ${MAX_FILE_BYTES / MB} MB, and once decompressed ${MAX_CHUNK_BYTES / MB} MB for 5 s of frames and ${MAX_UNPACKED_BYTES / MB} MB in all`,
};
export type RecordingFault = keyof typeof FAULTS;

/** Why a file cannot be read as a recording. Its message is one line for the user. */
export class RecordingError extends Error {
  constructor(
    readonly fault: RecordingFault,
    cause?: unknown,
    /** For `missingContent`, the first few ids that are missing. */
    readonly missing: readonly string[] = [],
  ) {
    super(missing.length > 0 ? `${FAULTS[fault]}: ${missing.join(", ")}` : FAULTS[fault], { cause });
  }

  /** The ids come from the file, so a file in which they are not ids is damaged, and its text is not repeated. */
  static lacking(ids: readonly unknown[]): RecordingError {
    const listed = [...new Set(ids)].slice(0, MAX_LISTED_IDS);
    return listed.every((id): id is string => typeof id === "string" && CONTENT_ID.test(id))
      ? new RecordingError("missingContent", undefined, listed)
      : new RecordingError("damaged");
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
