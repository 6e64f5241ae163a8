import { MAX_PRESSES_PER_TICK, type HeroInput, type Press } from "../../shared/protocol/input.ts";
import type { InputBatch } from "../../shared/protocol/wire/input-batch.ts";
import type { Simulation } from "../sim/simulation.ts";

/**
 * Holds one player's input until the simulation reaches its tick. Each tick is accepted once, and only after the song
 * has reached it, so repeating, hurrying or flooding gains nothing.
 */
export class InputBuffer {
  /** The latest tick accepted. */
  lastTick = 0;
  private readonly waiting: { readonly tick: number; readonly input: HeroInput }[] = [];
  /** Presses that arrived after their ticks were idled. They join the next tick, where too old a timestamp is a Miss. */
  private late: readonly Press[] = [];

  constructor(private readonly heroId: number) {}

  receive({ firstTick, inputs }: InputBatch, songTick: number): void {
    inputs.forEach((input, index) => {
      const tick = firstTick + index;
      if (tick <= this.lastTick || tick > songTick) return;
      this.lastTick = tick;
      this.waiting.push({ tick, input });
    });
  }

  /** Applies the input for every tick that the world has reached. */
  deliver(simulation: Simulation): void {
    for (let next = this.waiting[0]; next && next.tick <= simulation.view.tick; next = this.waiting[0]) {
      this.waiting.shift();
      const { tick, input } = next;
      const merged =
        this.late.length === 0
          ? input
          : { ...input, presses: [...this.late, ...input.presses].slice(-MAX_PRESSES_PER_TICK) };
      if (!simulation.apply(this.heroId, tick, merged)) this.late = merged.presses;
      else if (this.late.length > 0) this.late = [];
    }
  }
}
