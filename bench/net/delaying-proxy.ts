import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";
import { Random } from "../../shared/random.ts";

export interface LinkShape {
  readonly roundTripMs: number;
  /** Each chunk, in each direction, is up to this much early or late. Order is kept, as by TCP. */
  readonly jitterMs: number;
}

/** A slow link to a server on loopback, which can also stall or break. */
export class DelayingProxy {
  url = "";
  /** Everything sent toward clients, framing included. */
  bytesDown = 0;
  /** While set, new connections are turned away. */
  isDown = false;
  private stalledUntilMs = 0;
  private readonly sockets = new Set<Socket>();
  private readonly random = new Random(1, "jitter");
  private readonly server = createServer({ noDelay: true }, (client) => this.accept(client));

  private constructor(
    private readonly port: number,
    private readonly shape: LinkShape,
  ) {}

  static async open(serverUrl: string, shape: LinkShape): Promise<DelayingProxy> {
    const proxy = new DelayingProxy(Number(new URL(serverUrl).port), shape);
    await once(proxy.server.listen(0, "127.0.0.1"), "listening");
    proxy.url = `http://127.0.0.1:${(proxy.server.address() as AddressInfo).port}`;
    return proxy;
  }

  /** Nothing is delivered for this long, and then all of it is. */
  stall(ms: number): void {
    this.stalledUntilMs = performance.now() + ms;
  }

  cut(): void {
    for (const socket of this.sockets) socket.destroy();
  }

  close(): void {
    this.server.close();
    this.cut();
  }

  private accept(client: Socket): void {
    if (this.isDown) return void client.resetAndDestroy();
    const server = connect({ port: this.port, host: "127.0.0.1", noDelay: true });
    server.on("data", (chunk) => (this.bytesDown += chunk.length));
    this.carry(client, server);
    this.carry(server, client);
  }

  private carry(from: Socket, to: Socket): void {
    const { roundTripMs, jitterMs } = this.shape;
    const queue: { readonly dueMs: number; readonly deliver: () => void }[] = [];
    const drain = (): void => {
      for (let [next] = queue; next; [next] = queue) {
        const waitMs = Math.max(next.dueMs, this.stalledUntilMs) - performance.now();
        if (waitMs > 0) return void setTimeout(drain, waitMs).unref();
        queue.shift()?.deliver();
      }
    };
    const delay = (deliver: () => void): void => {
      const dueMs = performance.now() + roundTripMs / 2 + this.random.between(-jitterMs, jitterMs);
      if (queue.push({ dueMs, deliver }) === 1) drain();
    };
    this.sockets.add(from);
    from.on("data", (chunk) => delay(() => to.write(chunk)));
    from.on("error", () => to.destroy());
    from.on("close", () => {
      this.sockets.delete(from);
      delay(() => to.end());
    });
  }
}
