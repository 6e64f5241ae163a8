import type { EnemyView } from "../../../shared/protocol/actors.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import { guardOf } from "../../../content/catalog.ts";
import { FIGHT_HEIGHT } from "../../../shared/space/floors.ts";
import { isOnScreen, lengthOf } from "../../../shared/space/geometry.ts";
import { considersPhase, isStrong, isTarget, type BotPerception } from "../perception.ts";
import { isSpared, isUrgent } from "./links.ts";

/** A weak enemy is ranked as if it stood this much nearer, in px. */
const WEAK_BONUS = 600;
/** The current target is ranked as if it stood this much nearer, in px, so that the bot does not dither between two. */
const CURRENT_TARGET_BONUS = 80;
/** An enemy with a guard is ranked as if it stood this much further off, in px, since it can be hit less often. */
const GUARD_COST = 120;
/** A linked enemy is ranked as if it stood this much nearer while its partner is down, or further while it is spared. */
const LINK_WEIGHT = 1200;
/** Each px between two floors counts as so many along the lane. */
const CLIMB_COST = 3;
/** The target's velocity is extrapolated for this long at most. */
const MAX_LEAD_TICKS = 15;

/** Picks the enemy on screen that a bot attacks, and estimates its velocity. */
export class TargetTracker {
  enemy: EnemyView | undefined;
  private id = 0;
  private x = 0;
  private y = 0;
  private tick = 0;
  private stepX = 0;
  private stepY = 0;

  /** Call this first in each decision, because `enemy` is valid only until the view changes. */
  choose(perception: BotPerception): void {
    const { view, hero, rules } = perception;
    let best: EnemyView | undefined;
    let leastCost = Infinity;
    for (const enemy of view.enemies) {
      if (!isTarget(enemy, perception) || !isOnScreen(enemy, hero, rules)) continue;
      const climb = Math.abs(enemy.floorZ - hero.floorZ);
      if (climb > FIGHT_HEIGHT) continue;
      const bonus = considersPhase(perception) && !isStrong(enemy, perception) ? WEAK_BONUS : 0;
      const cost =
        lengthOf(hero.x - enemy.x, hero.y - enemy.y) +
        (guardOf(enemy, view.phase, perception) ? GUARD_COST : 0) +
        (isUrgent(enemy, perception) ? -LINK_WEIGHT : isSpared(enemy, perception) ? LINK_WEIGHT : 0) +
        CLIMB_COST * climb -
        bonus -
        (enemy.id === this.id ? CURRENT_TARGET_BONUS : 0);
      if (cost >= leastCost) continue;
      best = enemy;
      leastCost = cost;
    }
    this.enemy = best;
    if (best) this.track(best, perception.tick);
  }

  /** Where the bot believes that the target will be. */
  placeAt(tick: number, { rolls }: BotPerception): Point {
    const ticks = Math.min(tick - this.tick, MAX_LEAD_TICKS);
    return { x: this.x + this.stepX * ticks + rolls.aimErrorX, y: this.y + this.stepY * ticks + rolls.aimErrorY };
  }

  private track({ id, x, y }: EnemyView, tick: number): void {
    if (id !== this.id) {
      this.stepX = this.stepY = 0;
    } else if (tick > this.tick) {
      this.stepX = (x - this.x) / (tick - this.tick);
      this.stepY = (y - this.y) / (tick - this.tick);
    }
    this.id = id;
    this.x = x;
    this.y = y;
    this.tick = tick;
  }
}
