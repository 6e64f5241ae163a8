import { open, type FileHandle } from "node:fs/promises";
import type { RowFormat } from "../../shared/protocol/lab-rows.ts";
import type { RowSink } from "../balance/rows/row-writer.ts";
import { describeSystemError } from "../system-error.ts";

/**
 * A file that grows by whole rows. It is opened only for its first ones, so a command that fails before it has played a
 * run leaves an earlier file as it was.
 */
export class RowFile implements RowSink {
  /** Why the file could not be written, in the system's words. It takes nothing more after that. */
  failure: string | undefined;
  private handle: FileHandle | undefined;
  private bytes = 0;

  constructor(
    readonly path: string,
    readonly format: RowFormat,
    private readonly onFailure: () => void,
  ) {}

  async write(text: string): Promise<void> {
    if (this.failure !== undefined) return;
    try {
      this.handle ??= await open(this.path, "w");
      await this.handle.appendFile(text);
      this.bytes += Buffer.byteLength(text);
    } catch (error) {
      // A full disk may have taken part of a row. A pipe or a device cannot be cut back.
      await this.handle?.truncate(this.bytes).catch(() => undefined);
      this.fail(error);
    }
  }

  /** A network disk may report only now that it is full. */
  async close(): Promise<void> {
    await this.handle?.close().catch((error: unknown) => this.fail(error));
  }

  private fail(error: unknown): void {
    this.failure ??= describeSystemError(error);
    this.onFailure();
  }
}
