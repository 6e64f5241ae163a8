import type { HeroContext, HeroState } from "../../shared/hero/context.ts";
import { stepHero } from "../../shared/hero/step.ts";
import type { HeroInput } from "../../shared/protocol/input.ts";
import type { WorldView } from "../../shared/protocol/view.ts";
import { MAX_LAG_TICKS, msToTicks } from "../../shared/time/ticks.ts";
import { silentContext } from "../bots/own-hero.ts";
import type { Simulation } from "../sim/simulation.ts";

/** The prediction is corrected as often as a room sends its state. */
const CORRECTION_TICKS = 3;
/** A networked client also plays one patch behind what it has received. */
export const PLAYBACK_DELAY_MS = 50;

/** Models a player's link without sockets: inputs arrive late, and the bot steers a prediction of its own hero. */
export class SimulatedLink {
  private readonly inFlight: HeroInput[] = [];
  private readonly lagTicks: number;
  private predicted: HeroState | undefined;
  private latestContext: HeroContext | undefined;

  constructor(
    private readonly simulation: Simulation,
    private readonly heroId: number,
    latencyMs: number,
  ) {
    this.lagTicks = Math.min(MAX_LAG_TICKS, msToTicks(latencyMs + PLAYBACK_DELAY_MS));
  }

  /** The world with the hero as its player predicts it. Call this and then `send` once after each tick of the world. */
  predict(): WorldView {
    const { view } = this.simulation;
    const known = view.heroes.find((hero) => hero.id === this.heroId);
    if (!known) return view;
    if (!this.predicted || view.tick % CORRECTION_TICKS === 0) {
      const context = this.context();
      this.predicted = { ...known };
      for (const input of this.inFlight) stepHero(this.predicted, input, context);
    }
    const { predicted } = this;
    return { ...view, heroes: view.heroes.map((hero) => (hero === known ? predicted : hero)) };
  }

  send(given: HeroInput): void {
    const { simulation, heroId, inFlight, predicted } = this;
    const { view } = simulation;
    if (!predicted || view.outcome) return;
    const { moveX, moveY, aimX, aimY, firing, jump, presses } = given;
    const input = { moveX, moveY, aimX, aimY, firing, jump, presses };
    stepHero(predicted, input, this.context());
    inFlight.push(input);
    // The simulation idles a hero who trails by the whole lag cap, so an input must arrive the tick before that.
    const arrived = inFlight.length >= this.lagTicks ? inFlight.shift() : undefined;
    if (arrived) simulation.apply(heroId, view.tick - inFlight.length, arrived);
  }

  private context(): HeroContext {
    const { view, spec, tempo } = this.simulation;
    if (this.latestContext?.terrain !== view.terrain) this.latestContext = silentContext(view, spec.rules, tempo);
    return this.latestContext;
  }
}
