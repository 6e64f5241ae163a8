import type { AttackTiming } from "../../../shared/hero/context.ts";
import { reachAgainst } from "../../../shared/hero/melee.ts";
import type { AbilityId } from "../../../shared/protocol/growth.ts";
import type { Flight, Point, Position } from "../../../shared/protocol/view.ts";
import { exactDamage } from "../../../shared/rules/strength.ts";
import { directionBetween } from "../../../shared/space/flight.ts";
import { distanceBetween, isDirection } from "../../../shared/space/geometry.ts";
import { isCoverBetween } from "../../../shared/space/terrain.ts";
import { CombatResolver } from "../combat/combat-resolver.ts";
import { addVolley } from "../combat/volleys.ts";
import { isTouchableAt, placeAt, targetAt } from "../enemies/enemy.ts";
import type { Enemy, Hero, Run, Volley } from "../world.ts";
import type { Kit } from "./kit.ts";

/** An ability that fires all the time is shown no more often than this. */
const GLINT_TICKS = 30;

/** Where a shot starts and which way it goes. */
type Course = Pick<Flight, "x" | "y" | "z" | "dirX" | "dirY" | "climb">;

const place = { x: 0, y: 0, z: 0 };

/** What one ability can do through its hero. Enemies are where that hero sees them. */
export class Bearer {
  private readonly combat: CombatResolver;
  private glintTick = -GLINT_TICKS;

  constructor(
    private readonly ability: AbilityId,
    readonly hero: Hero,
    readonly kit: Kit,
    readonly run: Run,
  ) {
    this.combat = new CombatResolver(run);
  }

  get isMoving(): boolean {
    return this.kit.driftX !== 0 || this.kit.driftY !== 0;
  }

  placeOf(enemy: Enemy): Position {
    return targetAt(enemy, this.hero.tick);
  }

  /** Every enemy that can be hurt, wherever it stands. */
  get foes(): Enemy[] {
    return this.run.world.enemies.filter((enemy) => isTouchableAt(enemy, this.hero.tick));
  }

  /** Those that can be hurt, and that no cover hides from there. */
  near(centre: Point, radius: number): Enemy[] {
    return this.within(centre, radius).filter((enemy) => isTouchableAt(enemy, this.hero.tick));
  }

  /** The warded too. */
  within(centre: Point, radius: number): Enemy[] {
    const { world, rules } = this.run;
    return world.enemies.filter((enemy) => {
      placeAt(enemy, this.hero.tick, place);
      return (
        distanceBetween(centre, place) <= reachAgainst(enemy, radius, rules) &&
        !isCoverBetween(centre, place, world.terrain)
      );
    });
  }

  nearest(centre: Point, radius: number, except: readonly Enemy[]): Enemy | undefined {
    let [nearest, least]: [Enemy | undefined, number] = [undefined, Infinity];
    for (const enemy of this.near(centre, radius)) {
      placeAt(enemy, this.hero.tick, place);
      const distance = distanceBetween(centre, place);
      if (distance >= least || except.includes(enemy)) continue;
      [nearest, least] = [enemy, distance];
    }
    return nearest;
  }

  /** `share` is of the hero's attack. */
  harm(enemy: Enemy, share: number): void {
    this.combat.harmEnemy(this.hero, enemy, this.ability, share);
  }

  /** Exactly this much, whatever the hero's attack and the enemy's strength. */
  drain(enemy: Enemy, damage: number): void {
    this.combat.wound(this.hero, enemy, this.ability, exactDamage(damage));
  }

  blast(centre: Point, radius: number, share: number): void {
    this.show(centre, radius);
    for (const enemy of this.near(centre, radius)) this.harm(enemy, share);
  }

  /** Throws an enemy away from the hero on the next beat. A larger one goes less far. */
  shove(enemy: Enemy, distance: number): void {
    const apart = distanceBetween(this.hero, enemy);
    if (!isDirection(apart)) return;
    enemy.shoveX = ((enemy.x - this.hero.x) * distance) / (apart * enemy.size);
    enemy.shoveY = ((enemy.y - this.hero.y) * distance) / (apart * enemy.size);
  }

  /** From a place to an enemy, climbing or diving to its height. */
  courseTo(enemy: Enemy, from: Position): Course | undefined {
    const to = this.placeOf(enemy);
    const course = directionBetween(from, to);
    const middle = to.z + this.run.rules.enemies[enemy.kind].height / 2;
    return course && { ...course, z: from.z, climb: (middle - from.z) / distanceBetween(from, to) };
  }

  /** One shot, now, that is worth `share` of the whole of `burst`. */
  fire(burst: Flight, timing: AttackTiming, share: number, course: Course): Volley {
    const { hero } = this;
    const flight = { ...burst, ...course, count: 1, launchTick: hero.tick };
    const power = timing.power * burst.count * share;
    const volley = addVolley(this.run.world, flight, hero.id, "shoot", undefined, { power, judgement: undefined });
    volley.ability = this.ability;
    return volley;
  }

  show(at: Point = this.hero, radius = 0, to: Point = at): void {
    this.kit.show(this.ability, at, to, radius);
  }

  /** Shows that it is at work, for an ability that would otherwise flood the screen and the link. */
  glint(at: Point = this.hero): void {
    if (this.hero.tick - this.glintTick < GLINT_TICKS) return;
    this.glintTick = this.hero.tick;
    this.show(at);
  }

  /** Puts a whole number on the HUD. */
  count(value: number): void {
    const { hero, ability } = this;
    const shown = Math.floor(value);
    if (hero.counters?.[ability] !== shown) hero.counters = { ...hero.counters, [ability]: shown };
  }
}
