import { Transform } from "node:stream";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

/** The longest request that makes sense has about 2,500. */
export const MAX_LINE_LENGTH = 65_536;

/**
 * A stream that writes one line of JSON for each line that it reads. A line that grows too long is answered at once, as
 * undefined, and the rest of it is dropped. Node's `readline` would keep all of it.
 */
export function answerLines(answer: (line: string | undefined) => unknown): Transform {
  let decoder: TextDecoder | undefined;
  /** The line so far, or undefined while one is being dropped. */
  let line: string | undefined = "";
  const reply = (to: string | undefined): string => `${JSON.stringify(answer(to))}\n`;

  return new Transform({
    transform(bytes: Buffer, _encoding, done) {
      decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? "utf-8");
      const pieces = decoder.decode(bytes, { stream: true }).split("\n");
      for (const [index, piece] of pieces.entries()) {
        if (line !== undefined && (line += piece).length > MAX_LINE_LENGTH) this.push(reply((line = undefined)));
        if (index === pieces.length - 1) break;
        if (line !== undefined) this.push(reply(line));
        line = "";
      }
      done();
    },
    flush: (done) => done(null, line?.trim() ? reply(line) : undefined),
  });
}
