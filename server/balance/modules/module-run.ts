import type { ModuleSpec } from "../../bots/spec.ts";
import { repeatCalls } from "../../sim/input-log.ts";
import type { Simulation } from "../../sim/simulation.ts";
import type { BotRunSetup } from "../bot-run.ts";
import { BotThread } from "./bot-thread.ts";
import { BotFault, faultIn } from "./fault.ts";

/**
 * Has a module play a whole run in its own thread, on a simulation of its own, and then makes the same calls on this
 * one, a tick for each `next`. So no tick waits for another thread, and only inputs and choices come from the module.
 * It throws a `BotFault` at the tick that the module did not finish.
 */
export function* repeatModuleRun(spec: ModuleSpec, setup: BotRunSetup, simulation: Simulation): Generator<undefined> {
  const thread = BotThread.of(spec);
  const fault = faultIn(() => thread.ask({ type: "play", setup }));
  const ticks = repeatCalls(thread.takeLog(), simulation);
  // Its first pause comes before the first tick.
  ticks.next();
  yield* ticks;
  if (simulation.view.outcome) return;
  throw new BotFault(
    fault ?? `${spec.file}: by tick ${simulation.view.tick}, it had changed the game's code in its thread`,
  );
}
