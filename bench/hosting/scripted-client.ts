import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { writeSync } from "node:fs";
import { get } from "node:http";
import type { Socket } from "node:net";
import { Protocol } from "@colyseus/core";
import { SocketPoller } from "../../server/rooms/sockets/socket-poller.ts";
import type { Admission } from "../../shared/protocol/wire/messages.ts";

const BINARY = 0x82;
const PONG = 0x8a;
const MASK = [0x5a, 0x13, 0xc7, 0x6e];

/** A client's WebSocket frame for a payload of up to 125 bytes. */
const frameOf = (first: number, payload: readonly number[]): Buffer =>
  Buffer.from([first, 0x80 | payload.length, ...MASK, ...payload.map((byte, at) => byte ^ (MASK[at % 4] ?? 0))]);

export const messageFrame = (type: number, body: Uint8Array): Buffer =>
  frameOf(BINARY, [Protocol.ROOM_DATA_BYTES, type, ...body]);

/** The answer to a WebSocket ping. */
export const PONG_FRAME = frameOf(PONG, []);

/** A seat in a room that sends ready-made frames and discards what it receives, for far less than a server spends on it. */
export class ScriptedClient {
  private readonly poller: SocketPoller;

  private constructor(private readonly socket: Socket) {
    this.poller = new SocketPoller(socket);
  }

  static async join(socketUrl: string, reservation: Admission["reservation"]): Promise<ScriptedClient> {
    const headers = {
      Connection: "Upgrade",
      Upgrade: "websocket",
      "Sec-WebSocket-Version": "13",
      "Sec-WebSocket-Key": randomBytes(16).toString("base64"),
    };
    const { processId = "", roomId, sessionId } = reservation;
    const request = get(`${socketUrl}/${processId}/${roomId}?sessionId=${sessionId}`, { headers, agent: false });
    const signal = AbortSignal.timeout(30_000);
    const [, socket, head] = (await once(request, "upgrade", { signal })) as [unknown, Socket, Buffer];
    socket.on("error", () => undefined).setNoDelay();
    if (head.length === 0) await once(socket, "data", { signal });
    socket.resume().write(frameOf(BINARY, [Protocol.JOIN_ROOM]));
    return new ScriptedClient(socket);
  }

  /** Node's own write costs as much again, which the one core that drives every client cannot spare. */
  send(frame: Buffer): void {
    const fd = (this.socket as unknown as { _handle: { fd: number } | null })._handle?.fd ?? -1;
    if (fd >= 0) writeSync(fd, frame);
    else this.socket.write(frame);
  }

  /** From the first call on, what arrives is read only here, so that it wakes nobody, as with a client on another machine. */
  drain(): void {
    this.poller.poll();
    this.poller.setPolled(true);
  }

  leave(): void {
    this.poller.setPolled(false);
    this.socket.end(frameOf(BINARY, [Protocol.LEAVE_ROOM]));
  }

  destroy(): void {
    this.socket.destroy();
  }
}
