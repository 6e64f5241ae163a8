import assert from "node:assert";
import {
  getEnvironmentData,
  MessageChannel,
  receiveMessageOnPort,
  setEnvironmentData,
  Worker,
  type MessagePort,
} from "node:worker_threads";
import type { ModuleSpec } from "../../bots/spec.ts";
import { workerEntry } from "../../paths.ts";
import type { Message, Request, ThreadData } from "./bot-worker.ts";
import { BotFault } from "./fault.ts";
import { ThreadState } from "./thread-state.ts";
import { CHECK_MS, Watchdog } from "./watchdog.ts";

const ALLOWED = "anchor: allowed bot module ";

/**
 * Lets this thread, and those that it starts from now on, run a module. Only a command's `--bot` calls it, so a server
 * runs none, whatever a request, a stored room or a queued job holds.
 */
export const allowModule = ({ moduleUrl }: ModuleSpec): void => setEnvironmentData(ALLOWED + moduleUrl, true);

const threads = new Map<string, BotThread>();

/**
 * The thread in which a user's module runs. Calls to it are synchronous, so that a run is stepped in the same way
 * whoever plays it. It does not keep the process alive.
 */
export class BotThread {
  private readonly state: ThreadState;
  private readonly port: MessagePort;
  private readonly worker: Worker;
  private answers = 0;
  private logParts: Uint8Array[] = [];

  /** The module's thread. A new one replaces one that has hung or exited. */
  static of(spec: ModuleSpec): BotThread {
    const thread = threads.get(spec.file) ?? new BotThread(spec);
    threads.set(spec.file, thread);
    return thread;
  }

  private constructor(private readonly spec: ModuleSpec) {
    assert(getEnvironmentData(ALLOWED + spec.moduleUrl), "Only a module that --bot named may be run");
    const { port1, port2: port } = new MessageChannel();
    const { filename, execArgv } = workerEntry("balance/modules/bot-worker.ts");
    this.state = new ThreadState(spec.file);
    this.port = port1;
    const workerData: ThreadData = { spec, port, memory: this.state.memory };
    this.worker = new Worker(filename, { execArgv, workerData, transferList: [port], stdout: true, stderr: true });
    // The watchdog has reported a thread that died by the time that this event is heard.
    this.worker.on("error", () => undefined).unref();
  }

  /** Throws a `BotFault`. */
  ask(request: Request): unknown {
    const { state, spec } = this;
    if (spec.importFault) throw new BotFault(spec.importFault);
    this.port.postMessage(request);
    for (const watchdog = new Watchdog(state); !state.waitForAnswer(this.answers, CHECK_MS);) {
      const cause = watchdog.check();
      if (cause === undefined) continue;
      this.receive();
      this.stop();
      throw state.faultOf(cause);
    }
    this.answers++;
    const answer = this.receive();
    assert(answer, "The bot's thread announced an answer that it had not sent");
    if (answer.type === "result") return answer.value;
    if (answer.hasExited) this.stop();
    throw new BotFault(answer.message);
  }

  /** The input log of the latest `play`, up to the last tick that it finished. */
  takeLog(): Uint8Array {
    return Buffer.concat([...this.logParts.splice(0), this.state.takeLog()]);
  }

  private receive(): Exclude<Message, { type: "log" }> | undefined {
    for (;;) {
      const message = receiveMessageOnPort(this.port)?.message as Message | undefined;
      if (message?.type !== "log") return message;
      this.logParts.push(message.bytes);
    }
  }

  private stop(): void {
    threads.delete(this.spec.file);
    void this.worker.terminate();
    this.worker.unref();
  }
}
