import type { CombatContext, HeroHit, VolleyVisitor } from "../../../shared/combat/context.ts";
import { Guard } from "../../../shared/combat/guard.ts";
import { damageToEnemy } from "../../../shared/combat/hits-on-enemies.ts";
import type { Impact } from "../../../shared/content/ability.ts";
import { canBeStaggered } from "../../../shared/content/enemy.ts";
import { fieldPhaseAt, hasField } from "../../../shared/hero/era-field.ts";
import type { Catalog } from "../../../shared/content/catalog.ts";
import type { AttackTiming } from "../../../shared/hero/context.ts";
import type { GameEvent } from "../../../shared/protocol/events.ts";
import type { HitMove, Strength } from "../../../shared/protocol/names.ts";
import type { SeekerView } from "../../../shared/protocol/attacks.ts";
import type { Point, Position, Terrain } from "../../../shared/protocol/space.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import { strengthIn } from "../../../shared/rules/strength.ts";
import type { Mutable } from "../../../shared/space/geometry.ts";
import type { TempoMap } from "../../../shared/time/tempo-map.ts";
import { NEVER, tickToMs } from "../../../shared/time/ticks.ts";
import type { EnemyDamage, Run } from "../state/run.ts";
import { lagBeatsOf } from "../state/spatial-grid.ts";
import type { Enemy, Hero, MeleeHitbox, Seeker, Volley, World } from "../state/world.ts";
import { phaseAt } from "../world/phase.ts";
import { isHittableAt, positionAt, targetAt } from "../world/position-history.ts";
import { killEnemy, takeHp } from "./kill-enemy.ts";
import { NearbyVolleys } from "./nearby-volleys.ts";
import { VolleyBounds } from "./volley-bounds.ts";
import { spendShot } from "./volleys.ts";

/**
 * The server's side of `resolveHits`, which decides who is hit. This keeps the results in the world. Every hit
 * happens at its hero's own tick.
 */
export class CombatResolver implements CombatContext<Hero, Enemy, Volley>, EnemyDamage {
  readonly rules: Rules;
  readonly tempo: TempoMap;
  readonly catalog: Catalog;
  private readonly world: World;
  /** By hero id. */
  private readonly nearbyVolleys: NearbyVolleys[] = [];
  private volleyBounds: VolleyBounds | undefined;

  /** `staggerEnemy` is given, since enemies' code imports this folder and not the other way round. */
  constructor(
    private readonly run: Run,
    private readonly staggerEnemy: (run: Run, enemy: Enemy, tick: number, beats: number) => void,
  ) {
    ({ world: this.world, rules: this.rules, tempo: this.tempo, content: this.catalog } = run);
  }

  get terrain(): Terrain {
    return this.world.terrain;
  }

  get flipTick(): number {
    return this.world.flipTick;
  }

  get hitboxes(): readonly MeleeHitbox[] {
    return this.world.hitboxes;
  }

  get seekers(): readonly Seeker[] {
    return this.world.seekers;
  }

  get enemies(): readonly Enemy[] {
    return this.world.enemies;
  }

  get heroes(): readonly Hero[] {
    return this.world.heroes;
  }

  emit(event: GameEvent): void {
    this.run.emit(event);
  }

  removeSeeker(seeker: SeekerView): void {
    this.world.seekers = this.world.seekers.filter((other) => other !== seeker);
  }

  forEachVolley(hero: Hero, visit: VolleyVisitor): void {
    if (this.world.volleys.length === 0) return;
    if (!this.volleyBounds?.isCurrent) this.volleyBounds = new VolleyBounds(this.world);
    let nearby = this.nearbyVolleys[hero.id];
    if (nearby?.hero !== hero) nearby = this.nearbyVolleys[hero.id] = new NearbyVolleys(hero, this);
    nearby.forEach(this.volleyBounds, visit);
  }

  contactsOf(volley: Volley): Volley["contacts"] {
    return volley.contacts;
  }

  addContact({ contacts }: Volley, bodyId: number, shotBits: number): void {
    contacts[bodyId] = (contacts[bodyId] ?? 0) | shotBits;
  }

  isShotGone(volley: Volley, index: number, tick: number): boolean {
    return tick >= (volley.spentTicks[index] ?? NEVER);
  }

  spendShot(volley: Volley, index: number, tick: number): void {
    spendShot(volley, index, tick);
  }

  locate(enemy: Enemy, tick: number, position: Mutable<Position>): boolean {
    if (!isHittableAt(enemy, tick)) return false;
    positionAt(enemy, tick, position);
    return true;
  }

  findEnemy(hero: Hero, shot: Point, radius: number, accepts: (enemy: Enemy) => boolean): Enemy | undefined {
    return this.run.grid.find(shot, radius + hero.stats.gun.assistRadius, hero.tick, accepts);
  }

  guard(hero: Hero, impact: Impact): void {
    this.run.abilitiesOf(hero).guard(impact);
  }

  hurt(hero: Hero, damage: number): void {
    this.run.abilitiesOf(hero).hurt(damage);
    if (hero.hp > 0) return;
    hero.groove = 0;
    this.run.emit({ type: "death", t: tickToMs(hero.tick), id: hero.id });
  }

  isBlocking(enemy: Enemy, tick: number): boolean {
    const definition = this.run.content.enemies.get(enemy.kind);
    return Guard.of(definition, enemy, phaseAt(this.world, tick), this)?.blocksAt(tick) ?? false;
  }

  hitEnemy(hero: Hero, enemy: Enemy, hit: HeroHit<Volley>): void {
    const { run } = this;
    if (hit.volley?.ability) return this.damageByShare(hero, enemy, hit.volley.ability, hit.share);
    const isUnison = hit.isFirstOnEnemy && this.completesUnison(hero, enemy, hit.timing);
    this.damageByShare(hero, enemy, hit.move, hit.share);
    if (isUnison) this.damageByShare(hero, enemy, "unison", run.rules.coop.unison);
    if (enemy.hp > 0 && hit.isFirstOnEnemy && !enemy.isInert)
      run.content.enemyBehavior(enemy.kind).struck?.(run, enemy, hero.tick, hit.move);
    run.abilitiesOf(hero).hit(enemy, hit);
  }

  riposte(hero: Hero, enemy: Enemy, share: number): void {
    this.damageByShare(hero, enemy, "parry", share);
  }

  stagger(hero: Hero, enemy: Enemy, beats: number): void {
    const { run } = this;
    if (enemy.hp > 0 && !enemy.isInert && canBeStaggered(run.content.enemies.get(enemy.kind)))
      this.staggerEnemy(run, enemy, hero.tick, beats);
  }

  damageByShare(hero: Hero, enemy: Enemy, move: HitMove, share: number): void {
    this.damage(hero, enemy, move, damageToEnemy(hero, share, this.strengthAt(hero, enemy), this.rules));
  }

  damage(hero: Hero, enemy: Enemy, move: HitMove, damage: number): void {
    const { run } = this;
    const before = enemy.hp;
    if (before <= 0) return;
    const strength = this.strengthAt(hero, enemy);
    takeHp(run, enemy, { source: hero.id, move, damage, strength }, hero.tick);
    run.abilitiesOf(hero).damaged(before - enemy.hp);
    if (enemy.hp > 0) return;
    killEnemy(run, enemy, hero.tick);
    run.abilitiesOf(hero).killed({ kind: enemy.kind, strength, overkill: damage - before });
  }

  /** The enemy's own `fieldPhase` is for the world's tick, which the hero may trail. */
  private strengthAt({ tick }: Hero, enemy: Enemy): Strength {
    const { heroes } = this.world;
    const fieldPhase = heroes.some(hasField)
      ? fieldPhaseAt(heroes, targetAt(enemy, tick), enemy.floorZ, tick)
      : undefined;
    return strengthIn({ born: enemy.born, fieldPhase }, phaseAt(this.world, tick));
  }

  /** Hits arrive out of order from timelines that trail by different amounts, so earlier beats are remembered too. */
  private completesUnison(hero: Hero, enemy: Enemy, { judgement }: AttackTiming): boolean {
    if (judgement?.grade !== "perfect" || this.world.heroes.length === 1) return false;
    const { beat } = judgement;
    const oldestBeat = beat - 1 - lagBeatsOf(this.tempo);
    const isUnison = enemy.perfects.some((other) => other.beat === beat && other.heroId !== hero.id);
    enemy.perfects = [...enemy.perfects.filter((other) => other.beat >= oldestBeat), { heroId: hero.id, beat }];
    return isUnison;
  }
}
