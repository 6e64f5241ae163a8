import { readSync } from "node:fs";
import type { Socket } from "node:net";

/** Node has no public way to stop watching a socket, or to get its descriptor. `sockets.test.ts` fails if these change. */
interface Internals {
  readonly _handle: { readonly fd: number; readStart(): number; readStop(): number } | null;
}

/** One poll reads this much at most, which is several seconds of a player's input. */
const POLL_BYTES = 4096;
const SLAB_BYTES = 16 * POLL_BYTES;
/** Polls read into consecutive parts of this buffer. A part is never written again, as its reader may hold on to it. */
let slab = Buffer.allocUnsafeSlow(SLAB_BYTES);
let slabOffset = 0;

const pollers = new WeakMap<Socket, SocketPoller>();

/** The bytes that have been read from a socket. Node's own count leaves out those that were polled. */
export const bytesReadFrom = (socket: Socket): number => socket.bytesRead + (pollers.get(socket)?.bytesRead ?? 0);

/**
 * Reads a TCP socket on demand. Whatever is unusual, such as an error or the end of the stream, is left to Node. So is
 * everything on Windows, where a socket has no descriptor.
 */
export class SocketPoller {
  bytesRead = 0;
  /** While this is set, data does not wake the process, and waits in the kernel for `poll`. */
  isPolled = false;
  private readonly fd: number;

  constructor(private readonly socket: Socket) {
    this.fd = this.handle?.fd ?? -1;
    pollers.set(socket, this);
  }

  setPolled(isPolled: boolean): void {
    if (isPolled === this.isPolled || !this.isOpen) return;
    // Data that Node has read and not yet passed on must not be overtaken.
    if (isPolled && (this.socket.isPaused() || this.socket.readableLength > 0)) return;
    this.isPolled = isPolled;
    if (isPolled) this.handle?.readStop();
    else this.handle?.readStart();
  }

  /** Returns what has arrived on a polled socket. If that is nothing, or more than one poll reads, Node takes over again. */
  poll(): Buffer | undefined {
    if (!this.isPolled || !this.isOpen) return undefined;
    if (slabOffset + POLL_BYTES > SLAB_BYTES) [slab, slabOffset] = [Buffer.allocUnsafeSlow(SLAB_BYTES), 0];
    let length = 0;
    try {
      length = readSync(this.fd, slab, slabOffset, POLL_BYTES, null);
    } catch {
      // Nothing has arrived, or the connection has failed.
    }
    if (length === 0 || length === POLL_BYTES) this.setPolled(false);
    this.bytesRead += length;
    return length === 0 ? undefined : slab.subarray(slabOffset, (slabOffset += length));
  }

  /** Once the socket is destroyed, its descriptor may be another file's. */
  private get isOpen(): boolean {
    return this.fd >= 0 && !this.socket.destroyed;
  }

  private get handle(): Internals["_handle"] {
    return (this.socket as unknown as Internals)._handle;
  }
}
