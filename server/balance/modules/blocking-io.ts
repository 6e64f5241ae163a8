import { readSync, writeSync } from "node:fs";

const pause = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));

/** A standard stream that some process has made non-blocking fails with EAGAIN where another would wait. */
function patiently(call: () => number): number {
  for (;;) {
    try {
      return call();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
      Atomics.wait(pause, 0, 0, 1);
    }
  }
}

/** Waits for some bytes. Returns none at the end of the input. */
export const readSome = (fd: number, into: Buffer): Buffer =>
  into.subarray(
    0,
    patiently(() => readSync(fd, into)),
  );

/** Returns false if the reader has gone. */
export function writeAll(fd: number, data: string | Uint8Array): boolean {
  const bytes = Buffer.from(data);
  try {
    for (let at = 0; at < bytes.length;) at += patiently(() => writeSync(fd, bytes, at));
    return true;
  } catch (error) {
    if (["EPIPE", "ECONNRESET"].includes((error as NodeJS.ErrnoException).code ?? "")) return false;
    throw error;
  }
}
