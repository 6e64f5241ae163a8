import type { TempoMap } from "../../../shared/time/tempo-map.ts";
import { TIME_LIMIT_TICKS } from "../../../shared/time/ticks.ts";
import type { World } from "../state/world.ts";

/** The world's time, in whole ticks. Beats are computed from it by the tempo map, and never stored. */
export class BeatClock {
  constructor(
    private readonly world: World,
    private readonly tempo: TempoMap,
  ) {}

  advance(): void {
    this.world.tick++;
    if (this.world.upgradeStep) this.world.upgradeTicks++;
  }

  get beat(): number {
    return this.tempo.beatOf(this.world.tick);
  }

  /** Whether this tick holds a beat on which the world decides things, which is any after the count-in. */
  get isOnBeatOfPlay(): boolean {
    return this.tempo.isBeatTick(this.world.tick) && this.beat >= this.tempo.countInBeats;
  }

  isOutOfTime(limitTicks = TIME_LIMIT_TICKS): boolean {
    return this.world.tick - this.world.upgradeTicks >= limitTicks;
  }
}
