import type { PersonaName } from "../../shared/protocol/names.ts";
import type { InputBatch } from "../../shared/protocol/wire/input-batch.ts";
import { Bot } from "../bots/bot.ts";
import { Simulation, type RunSetup } from "../sim/simulation.ts";
import { Inbox } from "./inbox.ts";

/** A simulation, and who holds each hero's controls: a player over the network, or a bot. */
export class Crew {
  readonly simulation: Simulation;
  private readonly inboxes = new Map<number, Inbox>();
  private readonly bots = new Map<number, Bot>();

  constructor(private readonly setup: RunSetup) {
    this.simulation = new Simulation(setup);
  }

  /** The latest tick for which any player has sent input. */
  get lastInputTick(): number {
    return Math.max(0, ...Array.from(this.inboxes.values(), (inbox) => inbox.lastTick));
  }

  /** Gives a hero to a bot, or with no persona to its player. A hero that is not in the run joins it. */
  assign(heroId: number, persona: PersonaName | undefined): void {
    const { rules, seed } = this.setup;
    this.simulation.command({ type: "join", heroId });
    if (persona) {
      this.inboxes.delete(heroId);
      if (!this.bots.has(heroId))
        this.bots.set(heroId, new Bot({ heroId, rules, seed, spec: { persona, restriction: undefined } }));
    } else {
      this.bots.delete(heroId);
      if (!this.inboxes.has(heroId)) this.inboxes.set(heroId, new Inbox(heroId));
    }
  }

  dismiss(heroId: number): void {
    this.inboxes.delete(heroId);
    this.bots.delete(heroId);
    this.simulation.command({ type: "leave", heroId });
  }

  receive(heroId: number, batch: InputBatch, songTick: number): void {
    this.inboxes.get(heroId)?.receive(batch, songTick);
  }

  /** One tick. Input that is waiting goes in first, so that the lag cap never idles a hero past it. */
  step(): void {
    const { simulation } = this;
    const { view } = simulation;
    for (const inbox of this.inboxes.values()) inbox.deliver(simulation);
    simulation.advance();
    for (const [heroId, bot] of this.bots) simulation.apply(heroId, view.tick, bot.steer(view, view.tick));
  }
}
