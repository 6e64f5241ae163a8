import { MAX_LAG_TICKS, msToTicks } from "../../shared/time/ticks.ts";
import type { GameEvent } from "../../shared/protocol/events.ts";
import { heroIdOfSeat, type Outcome, type Mode } from "../../shared/protocol/names.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { Bot } from "../bots/bot.ts";
import type { BotSpec } from "../bots/spec.ts";
import { Simulation, type CallLog } from "../sim/simulation.ts";
import { SimulatedLink } from "./simulated-link.ts";

export interface BotRunSetup {
  readonly mode: Mode;
  readonly rules: Rules;
  readonly seed: number;
  readonly bot: BotSpec;
  readonly party: number;
  /** Round-trip time, from 0 to `MAX_LATENCY_MS`. */
  readonly latencyMs: number;
}

/** A networked client also plays one patch behind what it has received. */
const PLAYBACK_DELAY_MS = 50;

/** One run played by bots, with no server. The same setup always gives the same run. */
export class BotRun {
  readonly simulation: Simulation;
  private readonly seats: { readonly heroId: number; readonly bot: Bot; readonly link: SimulatedLink | undefined }[];

  constructor(
    { mode, rules, seed, bot, party, latencyMs }: BotRunSetup,
    onEvent?: (event: GameEvent) => void,
    log?: CallLog,
  ) {
    const heroIds = Array.from({ length: party }, (_, seat) => heroIdOfSeat(seat));
    const lagTicks = Math.min(MAX_LAG_TICKS, msToTicks(latencyMs + PLAYBACK_DELAY_MS));
    this.simulation = new Simulation({ mode, rules, seed, heroIds, onEvent, log });
    this.seats = heroIds.map((heroId) => ({
      heroId,
      bot: new Bot({ heroId, rules, seed, spec: bot }),
      link: latencyMs > 0 ? new SimulatedLink(this.simulation, heroId, rules, lagTicks) : undefined,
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
