import { pingOf } from "../../client/net/ping.ts";
import { BotRun } from "../../server/balance/bot-run.ts";
import { rulesFor } from "../../server/tuning/tuning.ts";
import type { HeroInput } from "../../shared/protocol/input.ts";
import { MAX_HEROES } from "../../shared/protocol/names.ts";
import { Message } from "../../shared/protocol/wire/messages.ts";
import { TICKS_PER_SECOND, tickToMs } from "../../shared/time/ticks.ts";
import type { Build } from "../release/builds.ts";
import { ENDLESS } from "./host.ts";
import { messageFrame, PONG_FRAME } from "./scripted-client.ts";

const SECONDS = 400;
/** Colyseus's own transport pings every socket this often, and drops one that does not answer. */
const WEBSOCKET_PING_MS = 3000;

/** A frame, and the client's song time when it sends that. */
export interface ScriptedFrame {
  readonly atMs: number;
  readonly frame: Buffer;
}

/** Both builds get this build's pings. The release does not read their last byte. */
function pings(fromMs: number): ScriptedFrame[] {
  const frames: ScriptedFrame[] = [];
  for (let number = 0, atMs = fromMs; atMs < SECONDS * 1000; number++) {
    const { bytes, nextMs } = pingOf(number, true, 0);
    frames.push({ atMs, frame: messageFrame(Message.ping, bytes) });
    atMs += nextMs;
  }
  for (let atMs = fromMs; atMs < SECONDS * 1000; atMs += WEBSOCKET_PING_MS) frames.push({ atMs, frame: PONG_FRAME });
  return frames;
}

/** For each seat, what a build's client sends on a steady link while a `skilled` bot plays, in order of time. */
export function recordScripts({ InputBatcher }: Build): ScriptedFrame[][] {
  const scripts = Array.from({ length: MAX_HEROES }, (_, seat) => pings((seat * 1000) / MAX_HEROES));
  let tick = 0;
  const batchers = scripts.map(
    (script) =>
      new InputBatcher(1, (bytes) => script.push({ atMs: tickToMs(tick), frame: messageFrame(Message.input, bytes) })),
  );
  const ignore = (): void => undefined;
  const apply = (heroId: number, _lag: number, input: HeroInput): void => {
    batchers[heroId - 1]?.add(tick, structuredClone(input));
    batchers[heroId - 1]?.flushIfDue();
  };
  const bot = { persona: "skilled", restrictions: [] } as const;
  const rules = rulesFor("level1", "normal", [ENDLESS]);
  const setup = { mode: "level1", rules, seed: 1, bot, party: MAX_HEROES, latencyMs: 0 } as const;
  const run = new BotRun(setup, undefined, { begin: ignore, advance: ignore, command: ignore, apply });
  while (++tick <= SECONDS * TICKS_PER_SECOND) run.step();
  return scripts.map((script) => script.sort((a, b) => a.atMs - b.atMs));
}
