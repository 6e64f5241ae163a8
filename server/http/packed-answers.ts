import { subtle } from "node:crypto";
import { pipeline } from "node:stream/promises";
import { promisify } from "node:util";
import { createGunzip, gzip } from "node:zlib";
import type { Response } from "express";
import { LRUCache } from "lru-cache";

/** The most that one cache holds, with both forms of each answer counted. */
const CACHE_BYTES = 32e6;

export interface PackedAnswer {
  /** An answer that came compressed may be too large to hold as text. */
  readonly plain: Buffer | undefined;
  readonly gzipped: Buffer;
  readonly etag: string;
}

/** An answer as text, or as bytes that are already gzipped. */
type Content = string | Uint8Array;

async function pack(content: Content): Promise<PackedAnswer> {
  const isText = typeof content === "string";
  const bytes = isText ? Buffer.from(content) : Buffer.from(content.buffer, content.byteOffset, content.length);
  const gzipped = isText ? await promisify(gzip)(bytes) : bytes;
  // Web Crypto hashes off this thread.
  const digest = Buffer.from(await subtle.digest("SHA-1", gzipped));
  return { plain: isText ? bytes : undefined, gzipped, etag: `W/"${digest.toString("base64url")}"` };
}

type Load = () => Content | undefined | Promise<Content | undefined>;

/** Answers that never change. Each is made and compressed once, and all of its readers share that one copy. */
export class PackedAnswers {
  private readonly cache = new LRUCache<string, PackedAnswer, Load>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ plain, gzipped }) => (plain?.length ?? 0) + gzipped.length,
    ignoreFetchAbort: true,
    fetchMethod: async (_key, _stale, { context: load }) => {
      const content = await load();
      return content === undefined ? undefined : pack(content);
    },
  });

  /**
   * Sends the answer with this key, as a download if there is a `fileName`. If there is none and `load` gives none, it
   * sends nothing and resolves to false.
   */
  async send(response: Response, type: string, key: string, load: Load, fileName?: string): Promise<boolean> {
    const answer = await this.cache.fetch(key, { context: load });
    if (!answer) return false;
    if (fileName) response.attachment(fileName);
    response.type(type).vary("Accept-Encoding").set("ETag", answer.etag);
    if (response.req.acceptsEncodings("gzip")) response.set("Content-Encoding", "gzip").send(answer.gzipped);
    else if (answer.plain) response.send(answer.plain);
    // The only error is that the reader has left.
    else await pipeline([answer.gzipped], createGunzip(), response).catch(() => undefined);
    return true;
  }
}
