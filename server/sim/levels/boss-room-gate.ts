import { INSIDE_GATE, type LevelLayout } from "../../../shared/levels/level-layout.ts";
import type { GateState } from "../../../shared/protocol/names.ts";
import { NEVER, tickToMs } from "../../../shared/time/ticks.ts";
import { teleport } from "../heroes/hero-timeline.ts";
import type { Run } from "../state/run.ts";
import type { Hero } from "../state/world.ts";

/** A gate is sealed, then open, and then locked behind the first hero to cross. It is cover whenever it is not open. */
export class BossRoomGate {
  /** `onChange` makes the terrain agree with the gate. */
  constructor(
    private readonly run: Run,
    private readonly layout: LevelLayout,
    private readonly x: number,
    private readonly drawThroughBeats: number,
    private readonly onChange: () => void,
  ) {}

  set(state: GateState, drawTick = NEVER): void {
    const { run, x } = this;
    const { world } = run;
    world.gate = { x, state, stateTick: world.tick, drawTick };
    this.onChange();
    run.emit({ type: "gate", t: tickToMs(world.tick), state });
  }

  /** Called on each tick. Returns true on the one tick when the gate locks. */
  watch(): boolean {
    const { gate, tick } = this.run.world;
    if (gate && tick >= gate.drawTick) {
      gate.drawTick = NEVER;
      this.drawThrough();
    }
    return gate?.state === "open" && this.tryLock();
  }

  private drawThrough(): void {
    const x = Math.min(this.x + INSIDE_GATE, this.layout.terrain.right);
    for (const hero of this.run.world.heroes)
      if (!this.isInside(hero)) teleport(hero, { x, y: hero.y, z: this.layout.gateZ });
  }

  private tryLock(): boolean {
    const { world, tempo } = this.run;
    const { heroes, tick } = world;
    if (!heroes.some((hero) => this.isInside(hero))) return false;
    this.set("locked", heroes.length > 1 ? tempo.tickOf(tempo.beatOf(tick) + this.drawThroughBeats) : NEVER);
    return true;
  }

  private isInside(hero: Hero): boolean {
    return hero.x >= this.x + hero.stats.radius;
  }
}
