import { StringDecoder } from "node:string_decoder";

/** The longest request that makes sense has about 2,500. */
export const MAX_LINE_LENGTH = 65_536;

const isUtf16 = (start: Buffer): boolean => start[0] === 0xff && start[1] === 0xfe;

/**
 * The lines of some input, of which `read` gives the next bytes, or none at its end. A line that grows too long is
 * yielded at once, as undefined, and the rest of it is dropped. Node's `readline` would keep all of it.
 */
export function* linesOf(read: () => Buffer): Generator<string | undefined> {
  let bytes = read();
  const decoder = new StringDecoder(isUtf16(bytes) ? "utf16le" : "utf8");
  /** The line so far, or undefined while one is being dropped. */
  let line: string | undefined = "";
  for (; bytes.length > 0; bytes = read()) {
    const pieces = decoder.write(bytes).split("\n");
    for (const [index, piece] of pieces.entries()) {
      if (line !== undefined && (line += piece).length > MAX_LINE_LENGTH) yield (line = undefined);
      if (index === pieces.length - 1) break;
      // Trimming also drops a byte order mark.
      if (line !== undefined) yield line.trim();
      line = "";
    }
  }
  if (line?.trim()) yield line.trim();
}
