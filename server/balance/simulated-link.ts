import type { HeroState } from "../../shared/hero/context.ts";
import { stepHero } from "../../shared/hero/step.ts";
import type { HeroInput, InputSource } from "../../shared/protocol/input.ts";
import { silentContext } from "../bots/own-hero.ts";
import type { Simulation } from "../sim/simulation.ts";

/** The prediction is corrected as often as a room sends its state. */
const CORRECTION_TICKS = 3;

/** Models a player's link without sockets: inputs arrive late, and the bot steers a prediction of its own hero. */
export class SimulatedLink {
  private readonly inFlight: HeroInput[] = [];
  private predicted: HeroState | undefined;

  constructor(
    private readonly simulation: Simulation,
    private readonly heroId: number,
    private readonly lagTicks: number,
  ) {}

  /** Call this once after each tick of the world. */
  step(inputSource: InputSource): void {
    const { simulation, heroId, inFlight } = this;
    const { view } = simulation;
    const known = view.heroes.find((hero) => hero.id === heroId);
    if (!known || view.outcome) return;
    const context = silentContext(view, simulation.spec.rules, simulation.tempo);
    if (!this.predicted || view.tick % CORRECTION_TICKS === 0) {
      this.predicted = { ...known };
      for (const input of inFlight) stepHero(this.predicted, input, context);
    }
    const { predicted } = this;
    const heroes = view.heroes.map((hero) => (hero === known ? predicted : hero));
    const input = { ...inputSource.readInput({ ...view, heroes }, view.tick) };
    stepHero(predicted, input, context);
    inFlight.push(input);
    // The simulation idles a hero who trails by the whole lag cap, so an input must arrive the tick before that.
    const arrived = inFlight.length >= this.lagTicks ? inFlight.shift() : undefined;
    if (arrived) simulation.apply(heroId, view.tick - inFlight.length, arrived);
  }
}
