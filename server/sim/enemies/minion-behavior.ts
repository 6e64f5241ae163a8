import { LONG_AGO } from "../../../shared/time/ticks.ts";
import { isStanding } from "../../../shared/hero/status.ts";
import type { Point, Terrain } from "../../../shared/protocol/view.ts";
import { strengthIn } from "../../../shared/rules/strength.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import { nearestHero } from "../hero/party.ts";
import type { Enemy, Hero, Run } from "../world.ts";
import { EnemyBehavior, RANGE_SLACK } from "./enemy-behavior.ts";

/** What the two minion state machines share: a target, an entry walk and an attack interval. */
export abstract class MinionBehavior extends EnemyBehavior {
  #target: Hero | undefined;
  protected hasArrived = false;
  protected windUpBeat = LONG_AGO;

  constructor(
    run: Run,
    enemy: Enemy,
    ground: Terrain,
    /** Where its entry walk ends. */
    protected readonly post: Point,
  ) {
    super(run, enemy, ground);
  }

  protected get target(): Hero | undefined {
    return this.#target;
  }

  /** On the beat. In mid-attack it keeps the target that it has, or has none if that one is gone. */
  protected chooseTarget(): void {
    const { world } = this.run;
    if (!this.isMidAttack) this.#target = nearestHero(world, this.enemy);
    else if (this.#target && !(isStanding(this.#target) && world.heroes.includes(this.#target)))
      this.#target = undefined;
  }

  protected isWithin(point: Point, range: number): boolean {
    return distanceBetween(this.enemy, point) <= range + RANGE_SLACK;
  }

  protected isIntervalOver(beat: number): boolean {
    const { rules, world } = this.run;
    const { everyBeats } =
      strengthIn(this.enemy, world.phase) === "strong" ? rules.strength.strong : rules.strength.weak;
    return beat - this.windUpBeat >= everyBeats;
  }
}
