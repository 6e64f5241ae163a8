import type { Response } from "express";
import { RECORDING_EXTENSION } from "../../shared/replay/container.ts";
import { FairQueue } from "../fair-queue.ts";
import type { Archive } from "../store/archive.ts";
import type { RecordingStart } from "../store/download.ts";
import { addressOf } from "./middleware.ts";

/** Resolves once the connection has taken the bytes, or has closed. */
const write = (response: Response, bytes: Uint8Array): Promise<unknown> =>
  new Promise((resolve) => {
    response.once("close", resolve).write(bytes, () => resolve(response.off("close", resolve)));
  });

/** Streams recordings as they are stored. A download holds one piece in memory at a time, however slow its reader. */
export class ReplaySender {
  /** An address waits for one bake at a time, so it cannot fill the replay thread's queue against others. */
  private readonly bakes = new FairQueue({ concurrency: Infinity, share: Infinity, leastChargeMs: 0 });

  constructor(private readonly archive: Archive) {}

  /** Resolves to false, having sent nothing, if there is no recording. */
  async send(id: string, response: Response): Promise<boolean> {
    const address = addressOf(response.req);
    const start = await this.startOf(id, address, response);
    if (!start) return response.destroyed;
    response.attachment(`${id}${RECORDING_EXTENSION}`).type("bin").set("Content-Length", `${start.size}`);
    let left = response.req.method === "HEAD" ? 0 : start.size;
    while (left > 0 && !response.destroyed) {
      left -= start.piece.length;
      await write(response, start.piece);
      if (left === 0 || response.destroyed) break;
      // If the recording is removed or the database fails, the client finds the answer shorter than was stated.
      const next = await this.archive
        .askFor(address)("recordingPiece", id, left)
        .catch(() => undefined);
      if (next?.length) start.piece = next;
      else response.destroy();
    }
    response.end();
    return true;
  }

  private async startOf(id: string, address: string, response: Response): Promise<RecordingStart | undefined> {
    const ask = this.archive.askFor(address);
    let start = await ask("recordingStart", id);
    if (start === "unbaked") {
      const turn = await this.bakes.take(address);
      await (response.destroyed ? Promise.resolve() : this.archive.bake(id)).finally(() => turn.end());
      start = await ask("recordingStart", id);
    }
    return start === "unbaked" || response.destroyed ? undefined : start;
  }
}
