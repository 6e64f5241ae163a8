import type { Loadout } from "../../shared/content/catalog.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import type { GameEvent } from "../../shared/protocol/events.ts";
import { heroIdOfSeat, type Outcome } from "../../shared/protocol/names.ts";
import { Bot } from "../bots/bot.ts";
import { isModule, type AnyBotSpec } from "../bots/spec.ts";
import { startRun } from "../game.ts";
import type { CallLog, RunObservers, Simulation } from "../sim/simulation.ts";
import { repeatModuleRun } from "./modules/module-run.ts";
import type { RunChoice } from "./run-choice.ts";
import { Seat, type Controller } from "./seat.ts";

export interface BotRunSetup extends RunChoice {
  readonly rules: Rules;
  readonly seed: number;
  readonly bot: AnyBotSpec;
  readonly party: number;
  /** For a mixed party, each seat's own, in place of `loadout`. */
  readonly seatLoadouts?: readonly Loadout[] | undefined;
  /** Round-trip time, from 0 to `MAX_LATENCY_MS`. */
  readonly latencyMs: number;
}

/** Starts a run with its whole party seated, and nobody at the controls. */
export function seatParty(
  { mode, level, startGoal, rules, tempo, loadout, seatLoadouts, seed, party, latencyMs }: Omit<BotRunSetup, "bot">,
  observers: RunObservers,
): { simulation: Simulation; seats: Seat[] } {
  const heroIds = Array.from({ length: party }, (_, seat) => heroIdOfSeat(seat));
  const loadouts =
    (seatLoadouts ?? loadout) && Object.fromEntries(heroIds.map((id, seat) => [id, seatLoadouts?.[seat] ?? loadout]));
  const simulation = startRun({ mode, level, startGoal, rules, tempo, seed, heroIds, loadouts, ...observers });
  return { simulation, seats: heroIds.map((heroId) => new Seat(simulation, heroId, latencyMs)) };
}

/** One run played by bots, with no server. The same setup always gives the same run. */
export class BotRun {
  readonly simulation: Simulation;
  private readonly players: { readonly seat: Seat; readonly controller: Controller }[] = [];
  /** A user's module plays in a thread of its own, and this run repeats what it did there. */
  private readonly moduleTicks: Iterator<undefined> | undefined;

  constructor(setup: BotRunSetup, onEvent?: (event: GameEvent) => void, log?: CallLog) {
    const { simulation, seats } = seatParty(setup, { onEvent, log });
    const { rules, seed, bot: spec } = setup;
    const {
      tempo,
      spec: { level },
    } = simulation;
    this.simulation = simulation;
    if (isModule(spec)) this.moduleTicks = repeatModuleRun(spec, setup, simulation);
    else
      this.players = seats.map((seat) => ({
        seat,
        controller: new Bot({ heroId: seat.heroId, rules, seed, spec, tempo, level }),
      }));
  }

  /** Steps the world and every hero by one tick. Throws a `BotFault` at the tick on which a user's module failed. */
  step(): void {
    if (this.moduleTicks) return void this.moduleTicks.next();
    this.simulation.advance();
    for (const { seat, controller } of this.players) seat.play(controller);
  }

  finish(): Outcome {
    const { view } = this.simulation;
    while (!view.outcome) this.step();
    return view.outcome;
  }
}
