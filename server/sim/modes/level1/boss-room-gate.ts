import { beatOf, beatToTick, NEVER, tickToMs } from "../../../../shared/time/ticks.ts";
import type { GateState } from "../../../../shared/protocol/names.ts";
import type { GateView } from "../../../../shared/protocol/view.ts";
import type { Mutable } from "../../../../shared/space/geometry.ts";
import type { Hero, Run } from "../../world.ts";

/** How far inside the room a hero who is drawn through is set down, in px. */
const DRAWN_IN = 80;

/** Sealed, then open, then locked behind the first hero to cross. It is cover whenever it is not open. */
export class BossRoomGate {
  readonly #run: Run;
  readonly #gate: Mutable<GateView>;

  constructor(run: Run) {
    this.#run = run;
    this.#gate = { x: run.rules.level1.gate, state: "sealed", stateTick: 0, drawTick: NEVER };
    run.world.gate = this.#gate;
    this.become("sealed");
  }

  get state(): GateState {
    return this.#gate.state;
  }

  open(): void {
    this.become("open");
  }

  /** Each tick. Returns true on the one tick when it locks. */
  watch(): boolean {
    const { world, rules } = this.#run;
    const gate = this.#gate;
    if (world.tick >= gate.drawTick) {
      gate.drawTick = NEVER;
      for (const hero of world.heroes) if (!this.isInside(hero)) hero.x = gate.x + DRAWN_IN;
    }
    if (gate.state !== "open" || !world.heroes.some((hero) => this.isInside(hero))) return false;
    if (world.heroes.length > 1) gate.drawTick = beatToTick(beatOf(world.tick) + rules.level1.drawThroughBeats);
    this.become("locked");
    return true;
  }

  private isInside(hero: Hero): boolean {
    return hero.x >= this.#gate.x + this.#run.rules.hero.radius;
  }

  private become(state: GateState): void {
    const { world } = this.#run;
    const { x } = this.#gate;
    const { top, bottom } = world.terrain;
    this.#gate.state = state;
    this.#gate.stateTick = world.tick;
    world.terrain = { ...world.terrain, cover: state === "open" ? [] : [{ left: x, right: x, top, bottom }] };
    this.#run.emit({ type: "gate", t: tickToMs(world.tick), state });
  }
}
