import { SHOT_RADIUS } from "../../../shared/hero/aim.ts";
import type { AttackTiming } from "../../../shared/hero/context.ts";
import { reachAgainst } from "../../../shared/hero/melee.ts";
import type { AbilityId } from "../../../shared/protocol/growth.ts";
import type { Flight } from "../../../shared/protocol/attacks.ts";
import type { Point, Position } from "../../../shared/protocol/space.ts";
import { abilityRules, type Rules } from "../../../shared/rules/rules.ts";
import { exactDamage } from "../../../shared/rules/strength.ts";
import { directionBetween, flightFrom, flightOf } from "../../../shared/space/flight.ts";
import { distanceBetween, isDirection, lengthOf } from "../../../shared/space/geometry.ts";
import { isCoverBetween } from "../../../shared/space/terrain.ts";
import { addVolley } from "../combat/volleys.ts";
import type { AbilityBehavior } from "../state/ability-behavior.ts";
import type { Run } from "../state/run.ts";
import type { AbilityState, Enemy, Hero, Volley } from "../state/world.ts";
import { isMoving } from "../world/party.ts";
import { isHittableAt, positionAt, targetAt } from "../world/position-history.ts";

/** An ability that fires all the time is shown no more often than this. */
export const SHOW_GAP_TICKS = 30;

/** Where a shot starts and which way it goes. */
type Course = Pick<Flight, "x" | "y" | "z" | "dirX" | "dirY" | "climb">;

const position = { x: 0, y: 0, z: 0 };

const isFarFrom = (enemy: Enemy, x: number, y: number, reach: number): boolean =>
  (enemy.x - x) * (enemy.x - x) + (enemy.y - y) * (enemy.y - y) > (reach + 1) * (reach + 1);

/** Gives a behaviour the types of its definition's rules and of its own memory. */
export const defineAbilityBehavior = <OwnRules, Memory = undefined>(
  _definition: { rulesIn(rules: Rules): OwnRules },
  behavior: AbilityBehavior<AbilityContext<NoInfer<OwnRules>, NoInfer<Memory>>, Memory>,
): AbilityBehavior => behavior;

/** What one ability can do through its hero. Enemies are where that hero sees them. */
export class AbilityContext<OwnRules = unknown, Memory = unknown> {
  /** The ability's own figures. */
  readonly rules: OwnRules;
  /** It is part of the run's state, so it must stay JSON. */
  readonly memory: Memory;

  constructor(
    readonly id: AbilityId,
    readonly hero: Hero,
    readonly run: Run,
    private readonly state: AbilityState,
  ) {
    this.rules = abilityRules(run.rules, id) as OwnRules;
    this.memory = state.memory as Memory;
  }

  get isMoving(): boolean {
    return isMoving(this.hero);
  }

  /** The tick so many beats after the hero's own. */
  tickAfter(beats: number): number {
    return this.run.tempo.tickAfter(this.hero.tick, beats);
  }

  positionOf(enemy: Enemy): Position {
    return targetAt(enemy, this.hero.tick);
  }

  /** Every enemy that can be hurt, wherever it stands. */
  get enemies(): Enemy[] {
    return this.run.world.enemies.filter((enemy) => isHittableAt(enemy, this.hero.tick));
  }

  /** The enemies in a circle that no cover hides from its centre, even those that cannot be hurt. */
  allWithin(centre: Point, radius: number): Enemy[] {
    const { enemies, terrain, tick } = this.run.world;
    const { x, y } = centre;
    const found: Enemy[] = [];
    for (const enemy of enemies) {
      // A hero who does not trail sees enemies where they are, which rules most out at once.
      if (tick === this.hero.tick && isFarFrom(enemy, x, y, reachAgainst(enemy, radius))) continue;
      positionAt(enemy, this.hero.tick, position);
      const isInReach = lengthOf(x - position.x, y - position.y) <= reachAgainst(enemy, radius);
      if (isInReach && !isCoverBetween(centre, position, terrain)) found.push(enemy);
    }
    return found;
  }

  /** Those of `allWithin` that can be hurt. */
  within(centre: Point, radius: number): Enemy[] {
    return this.allWithin(centre, radius).filter((enemy) => isHittableAt(enemy, this.hero.tick));
  }

  nearest(centre: Point, radius: number, except: readonly Enemy[]): Enemy | undefined {
    const { x, y } = centre;
    let nearest: Enemy | undefined;
    let least = Infinity;
    for (const enemy of this.within(centre, radius)) {
      positionAt(enemy, this.hero.tick, position);
      const distance = lengthOf(x - position.x, y - position.y);
      if (distance >= least || except.includes(enemy)) continue;
      nearest = enemy;
      least = distance;
    }
    return nearest;
  }

  /** `share` is of the hero's attack. */
  damage(enemy: Enemy, share: number): void {
    this.run.combat.damageByShare(this.hero, enemy, this.id, share);
  }

  /** Deals exactly this much, whatever the hero's attack and the enemy's strength. */
  damageExactly(enemy: Enemy, damage: number): void {
    this.run.combat.damage(this.hero, enemy, this.id, exactDamage(damage));
  }

  /** Shows a circle, and damages the enemies in it. */
  blast(centre: Point, radius: number, share: number): void {
    this.show(centre, radius);
    for (const enemy of this.within(centre, radius)) this.damage(enemy, share);
  }

  /** Returns the HP that there was no room for. */
  heal(hp: number): number {
    return this.run.abilitiesOf(this.hero).heal(hp);
  }

  /** Throws an enemy away from the hero on the next beat. A larger one goes less far. */
  shove(enemy: Enemy, distance: number): void {
    const apart = distanceBetween(this.hero, enemy);
    if (!isDirection(apart)) return;
    enemy.shoveX = ((enemy.x - this.hero.x) * distance) / (apart * enemy.size);
    enemy.shoveY = ((enemy.y - this.hero.y) * distance) / (apart * enemy.size);
  }

  /** The course from a position to an enemy, climbing or diving to the middle of its body. */
  courseTo(enemy: Enemy, from: Position): Course | undefined {
    const to = this.positionOf(enemy);
    const course = directionBetween(from, to);
    return course && { z: from.z, climb: (to.z + enemy.height / 2 - from.z) / distanceBetween(from, to), ...course };
  }

  /** Fires one shot now, which is worth `share` of the whole of `burst`. A ray or a blast gives a plain shot. */
  fire(burst: Flight, timing: AttackTiming, share: number, course: Course): Volley {
    const { hero } = this;
    const { speed, range } = hero.stats.gun;
    const like =
      burst.shape === "shots" ? flightOf(burst) : flightFrom(burst, { z: burst.z, speed, range, radius: SHOT_RADIUS });
    const flight = Object.assign(like, course, { count: 1, launchTick: hero.tick });
    const power = timing.power * burst.count * share;
    const origin = { source: hero.id, move: "shoot", ability: this.id, timing: { power, judgement: undefined } };
    return addVolley(this.run.world, flight, origin);
  }

  /** Raises the event from which clients draw and sound the ability. */
  show(at: Point = this.hero, radius = 0, to: Point = at): void {
    this.run.abilitiesOf(this.hero).show(this.id, at, to, radius);
  }

  /** Shows it at most twice a second, for an ability that would otherwise flood the screen and the link. */
  showSparingly(at: Point = this.hero): void {
    if (this.hero.tick - this.state.shownTick < SHOW_GAP_TICKS) return;
    this.state.shownTick = this.hero.tick;
    this.show(at);
  }

  /** Puts a whole number beside its icon on the HUD. */
  setCounter(value: number): void {
    const { hero, id } = this;
    const shown = Math.floor(value);
    if (hero.counters?.[id] !== shown) hero.counters = { ...hero.counters, [id]: shown };
  }
}
