import type { Observation } from "../../../shared/bot-api.d.ts";
import { Bot, type BotSetup } from "../../bots/bot.ts";
import { isModule, type AnyBotSpec, type ModuleSpec } from "../../bots/spec.ts";
import type { Controller } from "../seat.ts";
import type { CheckedChoice, CheckedInput } from "./answers.ts";
import { BotThread } from "./bot-thread.ts";
import { ModuleController, type HeroSetup, type ModuleBot } from "./module-controller.ts";

/** A module's bot that is asked one tick at a time, for a run in which others play too. */
class ThreadedBot implements ModuleBot {
  private thread: BotThread | undefined;

  constructor(
    private readonly spec: ModuleSpec,
    private readonly setup: HeroSetup,
    private readonly key: string,
  ) {}

  act(observation: Observation): CheckedInput {
    return this.opened().ask({ type: "act", key: this.key, observation }) as CheckedInput;
  }

  choose(observation: Observation): CheckedChoice | undefined {
    return this.opened().ask({ type: "choose", key: this.key, observation }) as CheckedChoice | undefined;
  }

  /** If another hero's bot has taken their thread down, this one starts afresh in the next. */
  private opened(): BotThread {
    const thread = BotThread.of(this.spec);
    if (thread !== this.thread) thread.ask({ type: "open", key: this.key, setup: this.setup });
    return (this.thread = thread);
  }
}

/** A controller for any kind of bot. A module's bot replaces the last one that was made with the same `key`. */
export function controllerOf(spec: AnyBotSpec, setup: Omit<BotSetup, "spec">, key: string): Controller {
  if (!isModule(spec)) return new Bot({ spec, ...setup });
  const { heroId, rules, seed } = setup;
  return new ModuleController(new ThreadedBot(spec, { heroId, rules, seed }, key), setup);
}
