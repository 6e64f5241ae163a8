import assert from "node:assert";
import { workerData, type MessagePort } from "node:worker_threads";
import type { Observation } from "../../../shared/bot-api.d.ts";
import type { ModuleSpec } from "../../bots/spec.ts";
import { InputLog } from "../../sim/input-log.ts";
import { seatParty, type BotRunSetup } from "../bot-run.ts";
import { quoted } from "./answers.ts";
import { writeAll } from "./blocking-io.ts";
import { BotFault } from "./fault.ts";
import { LoadedModule } from "./loaded-module.ts";
import { ModuleController, type HeroSetup, type ModuleBot } from "./module-controller.ts";
import { ThreadState } from "./thread-state.ts";
import { ownThreadId } from "./watchdog.ts";

// The thread in which a user's module runs. `BotThread` is its other end.

export interface ThreadData {
  readonly spec: ModuleSpec;
  readonly port: MessagePort;
  readonly memory: SharedArrayBuffer;
}

export type Request =
  | { readonly type: "load" }
  | { readonly type: "play"; readonly setup: BotRunSetup }
  | { readonly type: "open"; readonly key: string; readonly setup: HeroSetup }
  | { readonly type: "act" | "choose"; readonly key: string; readonly observation: Observation };

export type Message =
  | { readonly type: "log"; readonly bytes: Uint8Array }
  | { readonly type: "result"; readonly value: unknown }
  | { readonly type: "fault"; readonly message: string; readonly hasExited: boolean };

const STANDARD_ERROR = 2;

const { spec, port, memory } = workerData as ThreadData;
const state = new ThreadState(spec.file, memory);
const module = new LoadedModule(spec.moduleUrl, state);
const bots = new Map<string, ModuleBot>();

const send = (message: Message): void => port.postMessage(message);

function answer(message: Message): void {
  state.enter("idle");
  send(message);
  state.announceAnswer();
}

/** A worker's own streams go through the thread that is waiting for it, and standard output is the command's result. */
function print(chunk: string | Uint8Array, ...rest: unknown[]): boolean {
  state.isPrinting = true;
  writeAll(STANDARD_ERROR, chunk);
  state.isPrinting = false;
  rest.find((each): each is () => void => typeof each === "function")?.();
  return true;
}

async function play(setup: BotRunSetup): Promise<void> {
  const { rules, seed } = setup;
  const log = new InputLog();
  const { simulation, seats } = seatParty(setup, { log });
  const players = [];
  for (const seat of seats) {
    const hero = { heroId: seat.heroId, rules, seed, tempo: simulation.tempo };
    players.push({
      seat,
      controller: new ModuleController(await module.open(hero), { level: simulation.spec.level, ...hero }),
    });
  }
  while (!simulation.view.outcome) {
    const start = log.length;
    simulation.advance();
    for (const { seat, controller } of players) seat.play(controller);
    while (!state.appendLog(log.since(start))) send({ type: "log", bytes: state.takeLog() });
  }
}

async function resultOf(request: Request): Promise<unknown> {
  if (request.type === "load") return module.refusal();
  if (request.type === "play") return play(request.setup);
  if (request.type === "open") return void bots.set(request.key, await module.open(request.setup));
  const bot = bots.get(request.key);
  assert(bot, "That bot has not been opened");
  return bot[request.type](request.observation);
}

let hasWarned = false;

/** An error in a timer or a stray promise belongs to no run, so it ends none. */
function warnOnce(error: unknown): void {
  if (!hasWarned) print(`warning: ${spec.file}: outside its calls, it ${module.describe(error)}\n`);
  hasWarned = true;
}

state.threadId = ownThreadId();
process.stdout.write = process.stderr.write = print;
Math.random = () => module.random.next();
process.on("uncaughtException", warnOnce).on("exit", (code) => {
  answer({ type: "fault", message: state.faultOf(`called process.exit(${quoted(code)})`).message, hasExited: true });
});
port.on("message", (request: Request) => {
  resultOf(request).then(
    (value) => answer({ type: "result", value }),
    (error: unknown) => {
      const { message } = error instanceof BotFault ? error : module.faultOf(error);
      answer({ type: "fault", message, hasExited: false });
    },
  );
});
