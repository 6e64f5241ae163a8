import type { Bytes } from "../../shared/replay/container.ts";

/**
 * A download is read in pieces of this size. It differs from the stored file only in its table of parts (49 kB at most)
 * and the run's summary, which both lie in the first piece. So the others are read from the stored file as they are.
 */
export const PIECE_BYTES = 256 * 1024;

export interface RecordingStart {
  /** The size of the whole download. */
  readonly size: number;
  piece: Bytes;
}

/** The piece is a copy, because passing a view to another thread would copy the whole file. */
export const startOf = (file: Bytes): RecordingStart => ({ size: file.length, piece: file.slice(0, PIECE_BYTES) });
