/** A recording's file: a signature, the format, a table of lengths, and then parts that are each gzipped. */
const SIGNATURE = new TextEncoder().encode("ANCHOREC");
const FORMAT = 1;
export const RECORDING_EXTENSION = ".anchor";

const MB = 1_000_000;
export const MAX_FILE_BYTES = 64 * MB;
/** What the run, the setup, the inputs and the marks may unpack to. docs/replays.md has what real runs need. */
const MAX_OPENING_BYTES = [MB, MB, 32 * MB, MB];
export const MAX_CHUNK_BYTES = 8 * MB;
const MAX_UNPACKED_BYTES = 500 * MB;
const MAX_PARTS = 4096;
const TABLE_START = SIGNATURE.length + 8;
/** Gzip's own header and trailer. */
const LEAST_PART_BYTES = 18;

export type Bytes = Uint8Array<ArrayBuffer>;

const FAULTS = {
  foreign: "this is not an Anchor recording",
  truncated: "the recording is cut short",
  damaged: "the recording is damaged",
  newer: "the recording is from a newer version of Anchor",
  oversized: `the recording is too large: the limit is ${MAX_FILE_BYTES / MB} MB, and once decompressed ${MAX_CHUNK_BYTES / MB} MB for 5 s of pictures and ${MAX_UNPACKED_BYTES / MB} MB in all`,
};
export type RecordingFault = keyof typeof FAULTS;

export class RecordingError extends Error {
  constructor(
    readonly fault: RecordingFault,
    cause?: unknown,
  ) {
    super(FAULTS[fault], { cause });
  }
}

export const dataOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** What the part's gzip trailer says that it unpacks to. `unpack` holds it to that. */
const statedSize = (part: Bytes): number => dataOf(part).getUint32(part.length - 4, true);

export function joinParts(parts: readonly Uint8Array[]): Bytes {
  let at = TABLE_START + 4 * parts.length;
  const file = new Uint8Array(parts.reduce((size, part) => size + part.length, at));
  const data = dataOf(file);
  file.set(SIGNATURE);
  data.setUint32(SIGNATURE.length, FORMAT);
  data.setUint32(SIGNATURE.length + 4, parts.length);
  parts.forEach((part, index) => {
    data.setUint32(TABLE_START + 4 * index, part.length);
    file.set(part, at);
    at += part.length;
  });
  return file;
}

/** The parts, still packed. Throws a `RecordingError`. */
export function splitParts(file: Bytes): Bytes[] {
  const isSigned = file.subarray(0, SIGNATURE.length).every((byte, index) => byte === SIGNATURE[index]);
  if (!isSigned || file.length === 0) throw new RecordingError("foreign");
  if (file.length > MAX_FILE_BYTES) throw new RecordingError("oversized");
  if (file.length < TABLE_START) throw new RecordingError("truncated");
  const data = dataOf(file);
  const [format, count] = [data.getUint32(SIGNATURE.length), data.getUint32(SIGNATURE.length + 4)];
  if (format > FORMAT) throw new RecordingError("newer");
  if (format === 0 || count > MAX_PARTS) throw new RecordingError("damaged");
  let at = TABLE_START + 4 * count;
  if (at > file.length) throw new RecordingError("truncated");
  const parts = Array.from({ length: count }, (_, index) =>
    file.subarray(at, (at += data.getUint32(TABLE_START + 4 * index))),
  );
  if (at > file.length) throw new RecordingError("truncated");
  if (at < file.length || parts.some(({ length }) => length < LEAST_PART_BYTES)) throw new RecordingError("damaged");
  const sizes = parts.map(statedSize);
  const hasLargePart = sizes.some((size, index) => size > (MAX_OPENING_BYTES[index] ?? MAX_CHUNK_BYTES));
  if (hasLargePart || sizes.reduce((sum, size) => sum + size, 0) > MAX_UNPACKED_BYTES)
    throw new RecordingError("oversized");
  return parts;
}

/** Rejects with a `RecordingError`. */
export async function unpack(part: Bytes | undefined): Promise<Bytes> {
  if (!part) throw new RecordingError("damaged");
  const bytes = new Uint8Array(statedSize(part));
  let at = 0;
  // Writing past the stated size throws, which stops the stream.
  const write = (piece: Bytes): void => bytes.set(piece, (at += piece.length) - piece.length);
  try {
    await new Blob([part]).stream().pipeThrough(new DecompressionStream("gzip")).pipeTo(new WritableStream({ write }));
  } catch (error) {
    throw new RecordingError("damaged", error);
  }
  return bytes;
}
