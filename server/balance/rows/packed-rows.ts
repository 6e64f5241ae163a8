import { once } from "node:events";
import { createGzip } from "node:zlib";
import type { RowFormat } from "../../../shared/protocol/lab-rows.ts";
import type { RowSink } from "./row-writer.ts";

/** A job's rows in each format, gzipped and then in base64, as a save or Redis holds them. */
export type PackedRows = Readonly<Record<RowFormat, string>>;

/** Bounds what a server keeps of one job. The largest job stays far below it, unless it changes a thousand rules. */
const MAX_PACKED_BYTES = 8e6;

/** Compresses rows as they come, so that their text is never held whole. */
export class RowPacker implements RowSink {
  private readonly gzip = createGzip();
  private readonly chunks: Buffer[] = [];
  private bytes = 0;

  constructor(
    readonly format: RowFormat,
    private readonly maxBytes = MAX_PACKED_BYTES,
  ) {
    this.gzip.on("data", (chunk: Buffer) => {
      this.bytes += chunk.length;
      if (this.bytes <= maxBytes) this.chunks.push(chunk);
    });
  }

  async write(text: string): Promise<void> {
    if (this.bytes <= this.maxBytes && !this.gzip.write(text)) await once(this.gzip, "drain");
  }

  /** Undefined if the rows were too large to keep. */
  async end(): Promise<string | undefined> {
    await once(this.gzip.end(), "end");
    return this.bytes <= this.maxBytes ? Buffer.concat(this.chunks).toString("base64") : undefined;
  }
}
