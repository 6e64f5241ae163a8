import type { GateState } from "../../../shared/protocol/names.ts";
import type { Terrain } from "../../../shared/protocol/view.ts";
import { terrainOf } from "../../../shared/space/terrain.ts";
import { NEVER, tickToMs } from "../../../shared/time/ticks.ts";
import { teleport } from "../heroes/hero-timeline.ts";
import type { Run } from "../state/run.ts";
import type { Hero } from "../state/world.ts";

/** How far inside the room a hero who is drawn through is set down, in px. */
const DRAWN_IN = 80;

/** A gate is sealed, then open, and then locked behind the first hero to cross. It is cover whenever it is not open. */
export class BossRoomGate {
  /** `terrain` is the level's, without the gate. */
  constructor(
    private readonly run: Run,
    private readonly terrain: Terrain,
    private readonly x: number,
    private readonly drawThroughBeats: number,
  ) {}

  set(state: GateState, drawTick = NEVER): void {
    const { run, terrain, x } = this;
    const { world } = run;
    const bars = state === "open" ? [] : [{ left: x, right: x, top: terrain.top, bottom: terrain.bottom }];
    world.gate = { x, state, stateTick: world.tick, drawTick };
    world.terrain = terrainOf(terrain, [...terrain.cover, ...bars]);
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
    const x = Math.min(this.x + DRAWN_IN, this.terrain.right);
    for (const hero of this.run.world.heroes) if (!this.isInside(hero)) teleport(hero, { x, y: hero.y });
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
