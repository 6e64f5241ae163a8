import { once } from "node:events";
import { connect } from "node:net";
import { join } from "node:path";
import { Service, type Exit } from "../../services/support/service.ts";
import { until } from "./wait.ts";

const COMMAND = join(import.meta.dirname, "../../../bin/anchor-game.cjs");
const TUNING = join(import.meta.dirname, "tuning.yaml");
const ADMIN_TOKEN = "open-sesame";

/** A built `serve`, which can be ended and started again on the same port and data. */
export class GameProcess {
  private earlierOutput = "";

  private constructor(
    readonly name: string,
    readonly service: Service,
  ) {}

  static async start(name: string, env: Record<string, string>): Promise<GameProcess> {
    const service = await Service.open((dir, port) => ({
      command: [process.execPath, COMMAND, "serve", "--tuning", TUNING],
      env: { PORT: `${port}`, DATA_DIR: join(dir, "data"), ADMIN_TOKEN, SHUTDOWN_SECONDS: "1", ...env },
      // Only the port is waited for, because a trap may kill the process as soon as it serves.
      async probe() {
        const socket = connect(port, "127.0.0.1");
        await once(socket, "connect").finally(() => socket.destroy());
      },
      stopSignal: "SIGKILL",
    }));
    return new GameProcess(name, service);
  }

  get url(): string {
    return `http://127.0.0.1:${this.service.port}`;
  }

  /** All that it has printed, over every restart. */
  get output(): string {
    return this.earlierOutput + this.service.output;
  }

  async isServing(): Promise<boolean> {
    const response = await fetch(`${this.url}/healthz`).catch(() => undefined);
    await response?.arrayBuffer();
    return response?.ok ?? false;
  }

  async metrics(): Promise<string> {
    return (await fetch(`${this.url}/metrics`, { headers: { Authorization: `Bearer ${ADMIN_TOKEN}` } })).text();
  }

  async holdsRooms(): Promise<boolean> {
    return /^anchor_clients\{.*\} [1-9]/m.test(await this.metrics());
  }

  /** Waits for a process that has been signalled to end. */
  async ended(): Promise<Exit | undefined> {
    await until(
      () => `${this.name} ends:\n${this.service.output}`,
      () => !this.service.isAlive,
    );
    const exit = await this.service.exit;
    await this.service.stop();
    return exit;
  }

  async restart(): Promise<void> {
    this.earlierOutput = this.output;
    await this.service.start();
  }
}
