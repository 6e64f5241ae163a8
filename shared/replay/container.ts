import { orDamaged, RecordingError } from "./error.ts";
import { partNameAt } from "./format-1.ts";
import {
  MAX_CHUNK_BYTES,
  MAX_FILE_BYTES,
  MAX_INPUT_BYTES,
  MAX_PART_VALUES,
  MAX_PARTS,
  MAX_SETUP_BYTES,
  MAX_SETUP_VALUES,
  MAX_SUMMARY_BYTES,
  MAX_UNPACKED_BYTES,
} from "./limits.ts";

// A recording's file is a signature, the format, a table of parts, and then the parts, each gzipped by itself.

export const FORMAT = 2;
export const RECORDING_EXTENSION = ".anchor";

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
const SIGNATURE = encoder.encode("ANCHOREC");
const TABLE_START = SIGNATURE.length + 8;
/** The size of gzip's own header and trailer. */
const LEAST_PART_BYTES = 18;
const [COMMA, BRACE, BRACKET] = encoder.encode(",{[");

export type Bytes = Uint8Array<ArrayBuffer>;

/** The parts that this version reads. It skips any other, so a new part needs no new format. */
export type PartName = "run" | "setup" | "inputs" | "marks" | "base" | "frames";

export interface PackedPart {
  /** ASCII, of at most 8 characters. */
  readonly name: string;
  readonly gzip: Bytes;
}

export interface RecordingFile {
  readonly format: number;
  readonly parts: readonly PackedPart[];
}

export const dataOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** A row of the table is a part's length, and then its name padded with zeros. Format 1 has no names. */
const rowBytes = (format: number): number => (format === 1 ? 4 : 12);

/** The unpacked size that a part's gzip trailer states. `unpack` fails if the part holds more. */
const statedSize = ({ gzip }: PackedPart): number => dataOf(gzip).getUint32(gzip.length - 4, true);

const SIZE_LIMITS = new Map<string, number>([
  ["run", MAX_SUMMARY_BYTES],
  ["marks", MAX_SUMMARY_BYTES],
  ["setup", MAX_SETUP_BYTES],
  ["inputs", MAX_INPUT_BYTES],
]);
const sizeLimitOf = ({ name }: PackedPart): number => SIZE_LIMITS.get(name) ?? MAX_CHUNK_BYTES;

export const partsNamed = ({ parts }: RecordingFile, name: PartName): PackedPart[] =>
  parts.filter((part) => part.name === name);

export function joinParts({ format, parts }: RecordingFile): Bytes {
  let at = TABLE_START + rowBytes(format) * parts.length;
  const file = new Uint8Array(parts.reduce((size, { gzip }) => size + gzip.length, at));
  const data = dataOf(file);
  file.set(SIGNATURE);
  data.setUint32(SIGNATURE.length, format);
  data.setUint32(SIGNATURE.length + 4, parts.length);
  parts.forEach(({ name, gzip }, index) => {
    const row = TABLE_START + rowBytes(format) * index;
    data.setUint32(row, gzip.length);
    encoder.encodeInto(name, file.subarray(row + 4, row + rowBytes(format)));
    file.set(gzip, at);
    at += gzip.length;
  });
  return file;
}

/** Checks the file's structure and stated sizes, without unpacking anything. Throws a `RecordingError`. */
export function splitParts(file: Bytes): RecordingFile {
  const isSigned = file.subarray(0, SIGNATURE.length).every((byte, index) => byte === SIGNATURE[index]);
  if (!isSigned || file.length === 0) throw new RecordingError("foreign");
  if (file.length > MAX_FILE_BYTES) throw new RecordingError("oversized");
  if (file.length < TABLE_START) throw new RecordingError("truncated");
  const data = dataOf(file);
  const [format, count] = [data.getUint32(SIGNATURE.length), data.getUint32(SIGNATURE.length + 4)];
  if (format > FORMAT) throw new RecordingError("newer");
  if (format === 0 || count > MAX_PARTS) throw new RecordingError("damaged");
  let at = TABLE_START + rowBytes(format) * count;
  if (at > file.length) throw new RecordingError("truncated");
  const parts = Array.from({ length: count }, (_, index): PackedPart => {
    const row = TABLE_START + rowBytes(format) * index;
    const storedName = decoder.decode(file.subarray(row + 4, row + rowBytes(format))).replaceAll("\0", "");
    return {
      name: format === 1 ? partNameAt(index) : storedName,
      gzip: file.subarray(at, (at += data.getUint32(row))),
    };
  });
  if (at > file.length) throw new RecordingError("truncated");
  if (at < file.length || parts.some(({ gzip }) => gzip.length < LEAST_PART_BYTES)) throw new RecordingError("damaged");
  const unpackedBytes = parts.reduce((sum, part) => sum + statedSize(part), 0);
  if (unpackedBytes > MAX_UNPACKED_BYTES || parts.some((part) => statedSize(part) > sizeLimitOf(part)))
    throw new RecordingError("oversized");
  return { format, parts };
}

/** Rejects with a `RecordingError`, also if the part is missing. */
export async function unpack(part: PackedPart | undefined): Promise<Bytes> {
  if (!part) throw new RecordingError("damaged");
  const bytes = new Uint8Array(statedSize(part));
  let at = 0;
  // Writing past the stated size throws, which stops the stream.
  const write = (piece: Bytes): void => bytes.set(piece, (at += piece.length) - piece.length);
  try {
    const unpacked = new Blob([part.gzip]).stream().pipeThrough(new DecompressionStream("gzip"));
    await unpacked.pipeTo(new WritableStream({ write }));
  } catch (error) {
    throw new RecordingError("damaged", error);
  }
  return bytes;
}

/** An upper bound on how many values the JSON holds. */
function countValues(json: Bytes): number {
  let count = 0;
  for (let at = 0; at < json.length; at++)
    if (json[at] === COMMA || json[at] === BRACE || json[at] === BRACKET) count++;
  return count;
}

/** Unpacks a part of JSON, and checks it with `parse`. Rejects with a `RecordingError`. */
export async function unpackJson<Value>(part: PackedPart | undefined, parse: (json: unknown) => Value): Promise<Value> {
  const json = await unpack(part);
  if (countValues(json) > (part?.name === "setup" ? MAX_SETUP_VALUES : MAX_PART_VALUES))
    throw new RecordingError("oversized");
  return orDamaged(() => parse(JSON.parse(decoder.decode(json))));
}
