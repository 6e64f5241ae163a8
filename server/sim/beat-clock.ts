import { beatOf, COUNT_IN_BEATS, isBeatTick, msToTicks } from "../../shared/time/ticks.ts";
import type { World } from "./world.ts";

const TIME_LIMIT_TICKS = msToTicks(30 * 60_000);

/** The world's time, in whole ticks. Beats are computed from it and never stored. */
export class BeatClock {
  constructor(private readonly world: World) {}

  advance(): void {
    this.world.tick++;
    if (this.world.upgradeStep) this.world.restedTicks++;
  }

  get beat(): number {
    return beatOf(this.world.tick);
  }

  /** A beat on which the world decides things: any after the count-in. */
  get isOnBeatOfPlay(): boolean {
    return isBeatTick(this.world.tick) && this.beat >= COUNT_IN_BEATS;
  }

  get isOutOfTime(): boolean {
    return this.world.tick - this.world.restedTicks >= TIME_LIMIT_TICKS;
  }
}
