import assert from "node:assert";
import type { Rules } from "../../shared/rules/rules.ts";
import { MAX_LAG_TICKS, msToTicks } from "../../shared/time/ticks.ts";
import type { GameEvent } from "../../shared/protocol/events.ts";
import { heroIdOfSeat, type Outcome } from "../../shared/protocol/names.ts";
import { Bot } from "../bots/bot.ts";
import { isModule, type AnyBotSpec } from "../bots/spec.ts";
import { startRun } from "../game.ts";
import type { CallLog, Simulation } from "../sim/simulation.ts";
import type { RunChoice } from "./run-choice.ts";
import { SimulatedLink } from "./simulated-link.ts";

export interface BotRunSetup extends RunChoice {
  readonly rules: Rules;
  readonly seed: number;
  readonly bot: AnyBotSpec;
  readonly party: number;
  /** Round-trip time, from 0 to `MAX_LATENCY_MS`. */
  readonly latencyMs: number;
}

/** A networked client also plays one patch behind what it has received. */
export const PLAYBACK_DELAY_MS = 50;

/** One run played by bots, with no server. The same setup always gives the same run. */
export class BotRun {
  readonly simulation: Simulation;
  private readonly seats: { readonly heroId: number; readonly bot: Bot; readonly link: SimulatedLink | undefined }[];

  constructor(
    { mode, level, rules, tempo, loadout, seed, bot, party, latencyMs }: BotRunSetup,
    onEvent?: (event: GameEvent) => void,
    log?: CallLog,
  ) {
    assert(!isModule(bot));
    const heroIds = Array.from({ length: party }, (_, seat) => heroIdOfSeat(seat));
    const lagTicks = Math.min(MAX_LAG_TICKS, msToTicks(latencyMs + PLAYBACK_DELAY_MS));
    const loadouts = loadout && Object.fromEntries(heroIds.map((id) => [id, loadout]));
    const simulation = startRun({ mode, level, rules, tempo, seed, heroIds, loadouts, onEvent, log });
    this.simulation = simulation;
    this.seats = heroIds.map((heroId) => ({
      heroId,
      bot: new Bot({ heroId, rules, seed, spec: bot, tempo: simulation.tempo, level: simulation.spec.level }),
      link: latencyMs > 0 ? new SimulatedLink(simulation, heroId, lagTicks) : undefined,
    }));
  }

  /** Steps the world and every hero by one tick. */
  step(): void {
    const { simulation } = this;
    const { view } = simulation;
    simulation.advance();
    for (const { heroId, bot, link } of this.seats) {
      if (link) link.step(bot);
      else simulation.apply(heroId, view.tick, bot.readInput(view, view.tick));
      const choice = view.upgradeStep && bot.choose(view);
      if (choice) simulation.command({ type: "choose", heroId, choice });
    }
  }

  finish(): Outcome {
    const { view } = this.simulation;
    while (!view.outcome) this.step();
    return view.outcome;
  }
}
