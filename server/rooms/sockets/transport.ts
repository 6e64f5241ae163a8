import type { Socket } from "node:net";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { bytesReadFrom } from "./socket-poller.ts";

interface Liveness {
  bytesRead: number;
  /** How many checks in a row have found nothing new. */
  silentChecks: number;
}

/**
 * Colyseus's transport, but it pings only the sockets that have gone quiet. It counts checks and not time, so neither a
 * stall nor a step of the clock makes a client seem dead.
 */
export class Transport extends WebSocketTransport {
  private readonly liveness = new WeakMap<object, Liveness>();

  protected override autoTerminateUnresponsiveClients(intervalMs: number, unansweredPings: number): void {
    this.pingInterval = setInterval(() => this.checkSockets(unansweredPings), intervalMs);
  }

  private checkSockets(unansweredPings: number): void {
    for (const ws of this.wss.clients) {
      const bytesRead = bytesReadFrom((ws as unknown as { _socket: Socket })._socket);
      const before = this.liveness.get(ws);
      const silentChecks = before?.bytesRead === bytesRead ? before.silentChecks + 1 : 0;
      this.liveness.set(ws, { bytesRead, silentChecks });
      if (silentChecks > unansweredPings) ws.terminate();
      else if (silentChecks > 0) ws.ping();
    }
  }
}
