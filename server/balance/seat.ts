import type { Choice } from "../../shared/protocol/growth.ts";
import type { HeroInput, InputSource } from "../../shared/protocol/input.ts";
import type { WorldView } from "../../shared/protocol/view.ts";
import type { Simulation } from "../sim/simulation.ts";
import { SimulatedLink } from "./simulated-link.ts";

/** Whatever plays one hero: the built-in bot, or a user's module. */
export interface Controller extends InputSource {
  /** This is called on each tick of an upgrade step. */
  choose(view: WorldView): Choice | undefined;
}

/** One hero's way into a simulation with no server, over a modelled link if it has any latency. */
export class Seat {
  private readonly link: SimulatedLink | undefined;

  constructor(
    private readonly simulation: Simulation,
    readonly heroId: number,
    latencyMs: number,
  ) {
    this.link = latencyMs > 0 ? new SimulatedLink(simulation, heroId, latencyMs) : undefined;
  }

  /** What its player has to decide on. Call this and then `send` once after each tick of the world. */
  look(): WorldView {
    return this.link ? this.link.predict() : this.simulation.view;
  }

  send(input: HeroInput): void {
    const { link, simulation } = this;
    if (link) link.send(input);
    else simulation.apply(this.heroId, simulation.view.tick, input);
  }

  /** Does both for a controller, and makes its choice in an upgrade step. */
  play(controller: Controller): void {
    const { simulation, heroId } = this;
    const { view } = simulation;
    this.send(controller.readInput(this.look(), view.tick));
    const choice = view.upgradeStep && controller.choose(view);
    if (choice) simulation.command({ type: "choose", heroId, choice });
  }
}
