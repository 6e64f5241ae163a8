import { LONG_AGO, msToTicks, NEVER, TICKS_PER_SECOND } from "../../../shared/time/ticks.ts";
import { distanceBetween, isOnScreen } from "../../../shared/space/geometry.ts";
import { launchShots, level1Force } from "../combat/enemy-attacks.ts";
import { nearestHero } from "../hero/party.ts";
import type { Hero } from "../world.ts";
import { HitLog } from "./hit-log.ts";
import { MinionBehavior } from "./minion-behavior.ts";

/** Clears a hero's head, in px. */
const LEAP_HEIGHT = 130;

/** Entry → Hold ⇄ Retreat, and Escape. After its entry it only ever moves away. */
export class RangedMinion extends MinionBehavior {
  private readonly rules = this.run.rules.enemies.ranged;
  private readonly hits = new HitLog(Math.max(this.rules.escape.hits, this.rules.retreat.hits));
  private crowdedSinceTick = NEVER;
  private retreatTick = LONG_AGO;

  decide(beat: number): void {
    const { enemy, rules } = this;
    const { world } = this.run;
    this.chooseTarget();
    if (enemy.act === "bolt") this.fire();
    if (this.isTravelling) return;
    if (enemy.state === "entry" && !this.hasArrived) return;

    const nearest = nearestHero(world, enemy);
    if (nearest && this.hits.hasInARow(rules.escape.hits, rules.escape.gapMs, world.tick)) {
      this.escape(nearest);
      return;
    }
    this.setState("hold");
    if (nearest && this.wantsRoom) this.retreat(nearest);
    else this.aim(beat);
  }

  struck(tick: number): void {
    this.hits.add(tick);
  }

  override move(): void {
    super.move();
    const { world } = this.run;
    const nearest = nearestHero(world, this.enemy);
    const crowded = nearest !== undefined && this.isWithin(nearest, this.rules.retreat.crowdRange);
    this.crowdedSinceTick = crowded ? Math.min(this.crowdedSinceTick, world.tick) : NEVER;
  }

  protected walk(): void {
    if (this.enemy.state !== "entry" || this.hasArrived) return;
    const nearest = nearestHero(this.run.world, this.enemy);
    this.hasArrived =
      (nearest !== undefined && this.isWithin(nearest, this.rules.stopDistance)) ||
      this.approach(this.post, this.rules.speed, 0);
  }

  private canShoot(hero: Hero): boolean {
    return this.isWithin(hero, this.rules.attackRange) && isOnScreen(this.enemy, hero, this.run.rules);
  }

  private aim(beat: number): void {
    const { target } = this;
    if (!target || !this.isWithin(target, this.rules.alertRange)) return;
    if (this.canShoot(target) && this.isIntervalOver(beat)) {
      this.windUpBeat = beat;
      this.windUp("bolt", 1, target);
    } else if (!this.isMidAttack) {
      this.face(target);
    }
  }

  /** The shot is held back if its target has left range or view during the wind-up. */
  private fire(): void {
    if (this.target && this.canShoot(this.target)) {
      launchShots(this.run, this.enemy, "bolt", level1Force(this.run, "bolt"));
      this.release("bolt");
    } else {
      this.setAct("none");
    }
  }

  private get wantsRoom(): boolean {
    const { tick } = this.run.world;
    const { cooldownMs, crowdMs, hits, hitsWithinMs } = this.rules.retreat;
    if (this.crowdedSinceTick === NEVER || tick - this.retreatTick < msToTicks(cooldownMs)) return false;
    return tick - this.crowdedSinceTick >= msToTicks(crowdMs) || this.hits.hasWithin(hits, hitsWithinMs, tick);
  }

  private retreat(from: Hero): void {
    this.retreatTick = this.run.world.tick;
    this.flee("retreat", from);
  }

  private escape(from: Hero): void {
    const { tick } = this.run.world;
    this.hits.clear();
    this.enemy.invulnerableFromTick = tick;
    this.enemy.invulnerableTick = tick + msToTicks(this.rules.escape.blinkMs);
    this.flee("escape", from);
  }

  private flee(state: "retreat" | "escape", from: Hero): void {
    const { distance, speed } = this.rules[state];
    const refuge = this.refugeFrom(from, distance);
    const ticks = (distanceBetween(this.enemy, refuge) * TICKS_PER_SECOND) / (this.rules.speed * speed);
    const leaps = state === "escape" || refuge.isPastHero;
    this.setState(state, this.travelTo(refuge, ticks, leaps ? LEAP_HEIGHT : 0));
  }
}
