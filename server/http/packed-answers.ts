import { createHash } from "node:crypto";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { Response } from "express";
import { LRUCache } from "lru-cache";

/** The most that one cache holds, with both forms of each answer counted. */
const CACHE_BYTES = 32e6;

export interface PackedAnswer {
  readonly plain: Buffer;
  readonly gzipped: Buffer;
  readonly etag: string;
}

async function pack(text: string): Promise<PackedAnswer> {
  const plain = Buffer.from(text);
  const gzipped = await promisify(gzip)(plain);
  return { plain, gzipped, etag: `W/"${createHash("sha1").update(gzipped).digest("base64url")}"` };
}

type Load = () => string | undefined | Promise<string | undefined>;

/** Answers that never change. Each is made and compressed once, and all of its readers share that one copy. */
export class PackedAnswers {
  private readonly cache = new LRUCache<string, PackedAnswer, Load>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ plain, gzipped }) => plain.length + gzipped.length,
    ignoreFetchAbort: true,
    fetchMethod: async (_key, _stale, { context: load }) => {
      const text = await load();
      return text === undefined ? undefined : pack(text);
    },
  });

  /** Sends the answer with this key. If there is none and `load` gives none, it sends nothing and resolves to false. */
  async send(response: Response, type: string, key: string, load: Load): Promise<boolean> {
    const answer = await this.cache.fetch(key, { context: load });
    if (!answer) return false;
    response.type(type).vary("Accept-Encoding").set("ETag", answer.etag);
    if (response.req.acceptsEncodings("gzip")) response.set("Content-Encoding", "gzip").send(answer.gzipped);
    else response.send(answer.plain);
    return true;
  }
}
