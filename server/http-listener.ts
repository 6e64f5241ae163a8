import { once } from "node:events";
import { createServer, type IncomingMessage, type RequestListener } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { setLogger } from "@colyseus/core/Logger";
import type { Logger } from "pino";
import { SOCKET_PATH } from "../shared/protocol/wire/messages.ts";
import type { Gate } from "./http/gate.ts";
import { Transport } from "./rooms/sockets/transport.ts";
import { describeSystemError } from "./system-error.ts";

/** The address cannot be listened on. Its message is one line for the user. */
export class ListenError extends Error {}

const SOCKET_URL = new RegExp(`^(/[\\w.~-]+)*${SOCKET_PATH}/[\\w-]+/[\\w-]+\\?[\\w&=-]+$`);
/** A whole request must arrive within this time. */
const REQUEST_MS = 15_000;
/**
 * After clients are told that the server is stopping, their sockets get this long to close before they are destroyed.
 */
const CLOSE_GRACE_MS = 500;

/** The server's single port, which serves HTTP requests and the rooms' WebSockets. */
export class HttpListener {
  private readonly http = createServer({ requestTimeout: REQUEST_MS, connectionsCheckingInterval: REQUEST_MS / 3 });
  private readonly sockets = new Set<Socket>();
  private transport: Transport | undefined;
  /** Requests that came before `serve` was called. */
  private readonly early: Parameters<RequestListener>[] = [];

  /** Rejects with a `ListenError`. Requests wait until `serve` is called. */
  static async open(port: number, host: string): Promise<HttpListener> {
    const listener = new HttpListener();
    const { http, sockets } = listener;
    http.on("connection", (socket) => sockets.add(socket.on("close", () => sockets.delete(socket))));
    http.on("request", (...exchange) => listener.early.push(exchange));
    try {
      await once(http.listen(port, host), "listening");
      return listener;
    } catch (error) {
      throw new ListenError(`Cannot listen on ${host}:${port}: ${describeSystemError(error)}`, { cause: error });
    }
  }

  get isLoopback(): boolean {
    const { address } = this.http.address() as AddressInfo;
    return address === "::1" || address.startsWith("127.");
  }

  get url(): string {
    const { address, family, port } = this.http.address() as AddressInfo;
    if (address === "0.0.0.0" || address === "::") return `http://localhost:${port}`;
    return `http://${family === "IPv6" ? `[${address}]` : address}:${port}`;
  }

  serve(gate: Gate, maxMessageBytes: number, onSocket: (socket: Socket) => void, log: Logger): void {
    // What Colyseus reports as errors are clients' faults, such as an oversized frame. Rooms log their own.
    const note = (message: unknown): void => log.debug({ colyseus: String(message) }, "Transport");
    setLogger({ debug: note, error: note, info: note, trace: note, warn: note });
    this.http.removeAllListeners("request");
    this.http.on("request", gate.onRequest).on("upgrade", ({ socket }) => onSocket(socket));
    for (const exchange of this.early.splice(0)) gate.onRequest(...exchange);
    this.transport = new Transport({
      noServer: true,
      maxPayload: maxMessageBytes,
      verifyClient: ({ req }: { req: IncomingMessage }, done: (isAccepted: boolean, status: number) => void) =>
        gate.onUpgrade(req, (isAdmitted) => done(isAdmitted && SOCKET_URL.test(req.url ?? ""), isAdmitted ? 401 : 429)),
    }).attachToServer(this.http);
  }

  /** Stops accepting connections, waits for `notifyClients`, and then destroys the sockets that are still open. */
  async close(notifyClients: () => Promise<unknown>): Promise<void> {
    const closed = once(this.http.close(), "close");
    await notifyClients();
    this.transport?.shutdown();
    const deadline = setTimeout(() => this.sockets.forEach((socket) => socket.destroy()), CLOSE_GRACE_MS);
    await closed;
    clearTimeout(deadline);
  }
}
