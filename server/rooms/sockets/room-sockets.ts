import type { Client } from "@colyseus/core";
import { PATCH_TICKS } from "../../../shared/protocol/wire/room-state.ts";
import { tickToMs } from "../../../shared/time/ticks.ts";
import { ClientSocket, type SocketListener } from "./client-socket.ts";

/** Sockets are polled only if the next poll is this near, so that no message waits longer than for a patch. */
const LONGEST_POLL_MS = tickToMs(PATCH_TICKS + 1);

/** The sockets of one room's clients. */
export class RoomSockets {
  private readonly sockets = new Map<Client, ClientSocket>();

  add(client: Client, messagesPerSecond: number, listener: SocketListener): void {
    this.sockets.set(client, new ClientSocket(client, messagesPerSecond, listener));
  }

  /** The socket is watched again, for the end of its closing handshake. */
  remove(client: Client): void {
    this.sockets.get(client)?.planPoll(Infinity);
    this.sockets.delete(client);
  }

  /** Handles the messages that have been waiting. */
  poll(nowMs: number): void {
    for (const socket of this.sockets.values()) socket.poll(nowMs);
  }

  /** Says when `poll` will next be called. If that is soon, the players' input waits for it. */
  planPoll(atMs: number, nowMs: number): void {
    const pollMs = atMs - nowMs <= LONGEST_POLL_MS ? atMs : Infinity;
    for (const socket of this.sockets.values()) socket.planPoll(pollMs);
  }

  /** Terminates each client that has stopped reading, which then counts as dropped. Returns how many there were. */
  dropSlow(maxBytes: number): number {
    const stuck = [...this.sockets.values()].filter(({ queuedBytes }) => queuedBytes > maxBytes);
    for (const socket of stuck) socket.terminate();
    return stuck.length;
  }
}
