// The little of RFC 6455 that play needs. The `ws` package handles the rest: the handshake, control frames and errors.

/** The first byte of a frame that holds a whole binary message. */
const WHOLE_BINARY = 0x82;
const MASKED = 0x80;
/** A payload up to this long has its length in the frame's second byte. The next two values say that 2 or 8 bytes follow. */
const SHORT_BYTES = 125;
const MASK_BYTES = 4;
const SHORT_HEADER_BYTES = 2 + MASK_BYTES;

/** A server's frame for one binary message. */
export function frameOf(payload: Uint8Array): Buffer {
  const { length } = payload;
  const extraBytes = length <= SHORT_BYTES ? 0 : length <= 0xffff ? 2 : 8;
  const frame = Buffer.allocUnsafe(2 + extraBytes + length);
  frame[0] = WHOLE_BINARY;
  frame[1] = extraBytes === 0 ? length : SHORT_BYTES + (extraBytes === 2 ? 1 : 2);
  if (extraBytes === 2) frame.writeUInt16BE(length, 2);
  if (extraBytes === 8) frame.writeBigUInt64BE(BigInt(length), 2);
  frame.set(payload, 2 + extraBytes);
  return frame;
}

/**
 * Unmasks in place the short binary messages with which a client's `chunk` begins, and passes on where each starts and
 * ends. Returns the offset of the first frame that is of another kind or is cut off.
 */
export function readShortFrames(chunk: Buffer, onMessage: (chunk: Buffer, start: number, end: number) => void): number {
  let at = 0;
  while (chunk[at] === WHOLE_BINARY) {
    const length = (chunk[at + 1] ?? 0) - MASKED;
    const start = at + SHORT_HEADER_BYTES;
    if (length < 0 || length > SHORT_BYTES || start + length > chunk.length) break;
    for (let index = 0; index < length; index++)
      chunk[start + index] = (chunk[start + index] ?? 0) ^ (chunk[at + 2 + (index % MASK_BYTES)] ?? 0);
    at = start + length;
    onMessage(chunk, start, at);
    if (at === chunk.length) break;
  }
  return at;
}
