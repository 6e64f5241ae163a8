import { CATALOG, guardOf } from "../../content/catalog.ts";
import type { CombatContext, LiveVolley, VolleyVisitor } from "../../shared/combat/context.ts";
import { damageToEnemy, targetOf } from "../../shared/combat/hits-on-enemies.ts";
import { predictGuard } from "../../shared/combat/predicted-abilities.ts";
import type { Impact } from "../../shared/content/ability.ts";
import type { AttackTiming, HeroState, Target } from "../../shared/hero/context.ts";
import { canBeStaggered } from "../../shared/content/enemy.ts";
import { fieldPhaseAt } from "../../shared/hero/era-field.ts";
import type { HitMove } from "../../shared/protocol/names.ts";
import type { GameEvent } from "../../shared/protocol/events.ts";
import type { EnemyView, HeroView } from "../../shared/protocol/actors.ts";
import type { Flight, MeleeHitboxView, SeekerView } from "../../shared/protocol/attacks.ts";
import type { Point, Position, Terrain } from "../../shared/protocol/space.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { strengthIn } from "../../shared/rules/strength.ts";
import { isSpent } from "../../shared/space/flight.ts";
import type { Mutable } from "../../shared/space/geometry.ts";
import type { TempoMap } from "../../shared/time/tempo-map.ts";
import { NEVER, tickToMs } from "../../shared/time/ticks.ts";
import { byId } from "./by-id.ts";
import { ContactLog } from "./contact-log.ts";
import type { SnapshotBuffer } from "./snapshot-buffer.ts";

/** The local hero's volleys take their ids from their launch ticks, so one keeps its id when the server confirms it. */
const LOCAL_VOLLEY_IDS = 1_000_000;

/** What a prediction needs of its run. */
export interface PredictionSetup {
  readonly rules: Rules;
  readonly tempo: TempoMap;
  readonly snapshots: SnapshotBuffer;
}

type PlacedEnemy = Target & Pick<EnemyView, "born" | "kind">;

/**
 * The client's side of `resolveHits`, which decides who is hit. It reads the snapshots and keeps the results beside them.
 * Enemies' HP and deaths, Unison, and whatever only an ability's behaviour does all wait for the server.
 */
export class PredictedCombat implements CombatContext<HeroState, PlacedEnemy> {
  readonly rules: Rules;
  readonly tempo: TempoMap;
  readonly catalog = CATALOG;
  readonly terrain: Terrain;
  readonly flipTick: number;
  /** The local hero's volleys. Only those that this client fired have a `timing`, and so hit anything. */
  readonly volleys: Mutable<LiveVolley>[];
  readonly contacts: ContactLog;
  hitboxes: readonly MeleeHitboxView[];
  /** The seekers that hunt the local hero. */
  seekers: readonly Mutable<SeekerView>[];
  isHeroMoving = false;
  /** The events of the tick being stepped. */
  events: GameEvent[] = [];
  private readonly snapshots: SnapshotBuffer;
  /** Predicted damage by enemy id, so that an enemy is not hit again after its death. */
  private readonly damageDealt = new Map<number, number>();
  /** By enemy id, the tick from which the hero may have cancelled its attacks. Those are left to the server. */
  private readonly cancelTicks = new Map<number, number>();
  private placed: { readonly tick: number; readonly enemies: readonly PlacedEnemy[] } | undefined;

  constructor(
    private readonly hero: HeroView,
    setup: PredictionSetup,
    earlier: PredictedCombat | undefined,
  ) {
    ({ rules: this.rules, tempo: this.tempo, snapshots: this.snapshots } = setup);
    const { terrain, hitboxes, volleys, seekers } = setup.snapshots.newest;
    this.terrain = terrain;
    this.flipTick = setup.snapshots.newest.flipTick;
    this.hitboxes = hitboxes;
    this.seekers = seekers.filter(({ target }) => target === hero.id).map((seeker) => ({ ...seeker }));
    this.volleys = volleys
      .filter(({ source }) => source === hero.id)
      .map((volley) => {
        const id = volley.ability ? volley.id : LOCAL_VOLLEY_IDS + volley.launchTick;
        return { ...volley, id, timing: earlier?.volleys.find((other) => other.id === id)?.timing };
      });
    const isAlive = (id: number): boolean =>
      byId(volleys, id) !== undefined || this.volleys.some((own) => own.id === id);
    this.contacts = earlier?.contacts.rewound(hero.tick, isAlive) ?? new ContactLog();
  }

  /** The enemies that can be hit at the hero's tick. They are interpolated once a tick, however many shots ask. */
  get enemies(): readonly PlacedEnemy[] {
    const { tick } = this.hero;
    if (this.placed?.tick !== tick) {
      const enemies = this.snapshots.enemiesAt(tick, (enemy, position) =>
        tick >= enemy.invulnerableTick && this.isAlive(enemy.id)
          ? { ...targetOf(enemy, position), born: enemy.born, kind: enemy.kind }
          : undefined,
      );
      this.placed = { tick, enemies };
    }
    return this.placed.enemies;
  }

  get heroes(): readonly HeroView[] {
    const { hero } = this;
    return this.snapshots.before(hero.tick).heroes.map((each) => (each.id === hero.id ? hero : each));
  }

  addVolley(flight: Flight, timing: AttackTiming): void {
    const { id: source, modifiers } = this.hero;
    const origin = { source, move: "shoot", strength: undefined, damageSpec: undefined, ability: undefined };
    const id = LOCAL_VOLLEY_IDS + flight.launchTick;
    this.volleys.push({ ...flight, ...origin, id, pierces: modifiers.pierces, spent: 0, timing });
  }

  removeSeeker(seeker: SeekerView): void {
    this.seekers = this.seekers.filter((other) => other !== seeker);
  }

  forEachVolley(hero: HeroState, visit: VolleyVisitor): void {
    for (const volley of this.volleys) visit(hero, volley, this);
    for (const volley of this.snapshots.newest.volleys) {
      if (volley.damageSpec && volley.launchTick < (this.cancelTicks.get(volley.source) ?? NEVER))
        visit(hero, volley, this);
    }
  }

  contactsOf({ id }: LiveVolley): Readonly<Record<number, number>> {
    return this.contacts.of(id);
  }

  addContact({ id }: LiveVolley, bodyId: number, shotBits: number, tick: number): void {
    this.contacts.add({ volleyId: id, bodyId, shotBits, tick });
  }

  isShotGone({ spent }: LiveVolley, index: number): boolean {
    return isSpent(spent, index);
  }

  /** An enemy's volley belongs to a snapshot, which must not change. */
  spendShot(volley: Mutable<LiveVolley>, index: number, tick: number): void {
    if (volley.damageSpec) this.contacts.stop(volley.id, index, tick);
    else volley.spent |= 1 << index;
  }

  locate({ id, x, y, z }: PlacedEnemy, _tick: number, position: Mutable<Position>): boolean {
    [position.x, position.y, position.z] = [x, y, z];
    return !this.damageDealt.has(id) || this.isAlive(id);
  }

  findEnemy(
    _hero: HeroState,
    _shot: Point,
    _radius: number,
    accepts: (enemy: PlacedEnemy) => boolean,
  ): PlacedEnemy | undefined {
    return this.enemies.find(accepts);
  }

  isBlocking({ id }: PlacedEnemy, tick: number): boolean {
    const { enemies, phase } = this.snapshots.before(tick);
    const enemy = byId(enemies, id);
    return (enemy && guardOf(enemy, phase, this)?.blocksAt(tick)) ?? false;
  }

  hitEnemy(hero: HeroState, enemy: PlacedEnemy, { move, share }: { move: HitMove; share: number }): void {
    const { id: target, born } = enemy;
    const fieldPhase = fieldPhaseAt(this.heroes, enemy, enemy.floorZ, hero.tick);
    const strength = strengthIn({ born, fieldPhase }, this.snapshots.before(hero.tick).phase);
    const damage = damageToEnemy(hero, share, strength, this.rules);
    this.damageDealt.set(target, (this.damageDealt.get(target) ?? 0) + damage);
    const isStaggered = move === "slam" && this.catalog.enemies.find(enemy.kind)?.isStaggeredBySlam;
    if (isStaggered || !this.isAlive(target)) this.cancelAttacksOf(target);
    const t = tickToMs(hero.tick);
    this.emit({ type: "hit", t, source: hero.id, target, move, damage, interrupts: false, knockback: 0, strength });
  }

  riposte(hero: HeroState, enemy: PlacedEnemy, share: number): void {
    this.hitEnemy(hero, enemy, { move: "parry", share });
  }

  stagger(_hero: HeroState, { id, kind }: PlacedEnemy): void {
    const definition = this.catalog.enemies.find(kind);
    if (definition && canBeStaggered(definition)) this.cancelAttacksOf(id);
  }

  guard(hero: HeroState, impact: Impact): void {
    predictGuard(hero, impact, this.isHeroMoving, this);
  }

  hurt(): void {
    // What follows from a hit, such as the hero's `death` event, comes from the server.
  }

  emit(event: GameEvent): void {
    this.events.push(event);
  }

  private cancelAttacksOf(enemyId: number): void {
    if (this.cancelTicks.has(enemyId)) return;
    this.cancelTicks.set(enemyId, this.hero.tick);
    this.hitboxes = this.hitboxes.filter(({ source }) => source !== enemyId);
  }

  private isAlive(enemyId: number): boolean {
    return (byId(this.snapshots.newest.enemies, enemyId)?.hp ?? 0) > (this.damageDealt.get(enemyId) ?? 0);
  }
}
