import type { Judgement } from "../../shared/time/grading.ts";
import { beatOf, tickToMs } from "../../shared/time/ticks.ts";
import type { AttackTiming, HeroContext, HeroState, Target } from "../../shared/hero/context.ts";
import { extraRadius, isSwungAt, swingShare, type Swing } from "../../shared/hero/melee.ts";
import { stepHero } from "../../shared/hero/step.ts";
import type { GameEvent } from "../../shared/protocol/events.ts";
import type { HeroInput } from "../../shared/protocol/input.ts";
import type { Action, HeroAct, HeroAttack } from "../../shared/protocol/names.ts";
import type { EnemyView, Flight, HeroView, Terrain, VolleyView } from "../../shared/protocol/view.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { damageTakenFactor, exactDamage, strengthIn } from "../../shared/rules/strength.ts";
import { blankShot, isSpent, placeShot, shotTouches } from "../../shared/space/flight.ts";
import type { Mutable } from "../../shared/space/geometry.ts";
import { canTake } from "../../shared/space/pickup.ts";
import { isCoverBetween, isLane } from "../../shared/space/terrain.ts";
import { byId } from "./by-id.ts";
import { empowered, piercesOf } from "./foreseen-build.ts";
import { Perils } from "./perils.ts";
import type { SnapshotBuffer } from "./snapshot-buffer.ts";

/** The own hero's volleys are known by their launch, so that one keeps its id when the server confirms it. */
const OWN_VOLLEY_IDS = 1_000_000;
const shot = blankShot();

type Foe = Target & Pick<EnemyView, "born">;

/** One of the hero's own bursts, with the enemies that each of its shots has touched. */
interface Burst {
  readonly power: number;
  readonly touches: { readonly index: number; readonly enemyId: number; readonly tick: number }[];
}

/**
 * The own hero, stepped on from the server's latest word by the server's own code, with the hits that it is sure
 * to give and take. It decides nothing: enemies' HP, deaths and Unison wait for the server.
 */
export class PredictedWorld implements HeroContext {
  readonly hero: HeroState;
  readonly terrain: Terrain;
  readonly volleys: Mutable<VolleyView>[];
  readonly perils: Perils;
  /** The ids of the pickups that the hero has reached. */
  readonly taken = new Set<number>();
  /** The due tick of an anchor that the hero has held. */
  heldTick: number | undefined;
  /** When a spent Barrier is charged again. */
  barrierTick: number | undefined;
  private events: GameEvent[] = [];
  /** Damage foreseen, by enemy id, so that an enemy is not hit again after its death. */
  private readonly wounds = new Map<number, number>();
  private readonly bursts = new Map<number, Burst>();
  private foes: { readonly tick: number; readonly all: Foe[] } | undefined;

  constructor(
    known: HeroView,
    readonly rules: Rules,
    private readonly snapshots: SnapshotBuffer,
    earlier: PredictedWorld | undefined,
  ) {
    const { terrain, volleys } = snapshots.newest;
    this.hero = { ...known };
    this.terrain = terrain;
    this.volleys = volleys
      .filter(({ source }) => source === known.id)
      .map((volley) => ({ ...volley, id: volley.ability ? volley.id : OWN_VOLLEY_IDS + volley.launchTick }));
    this.perils = new Perils(this.hero, snapshots.newest, rules, earlier?.perils);
    this.heldTick = earlier?.heldTick;
    this.barrierTick = earlier?.barrierTick;
    for (const { id } of this.volleys) {
      const burst = earlier?.bursts.get(id);
      if (burst) this.bursts.set(id, { ...burst, touches: burst.touches.filter(({ tick }) => tick <= known.tick) });
    }
  }

  /** Returns the tick's events. */
  step(input: HeroInput): readonly GameEvent[] {
    this.events = [];
    const { x, y } = this.hero;
    stepHero(this.hero, input, this);
    if (this.hero.tick === this.barrierTick) this.hero.counters = { ...this.hero.counters, barrier: 1 };
    for (const volley of this.volleys) this.fly(volley);
    this.perils.meet(this.events, x === this.hero.x && y === this.hero.y);
    this.gather();
    return this.events;
  }

  /** Placed once a tick, however many shots ask. */
  targets({ tick }: HeroView): readonly Foe[] {
    if (this.foes?.tick !== tick) {
      const all = this.snapshots.enemiesAt(tick, ({ id, kind, size, born, invulnerableTick }, { x, y, z }) =>
        tick >= invulnerableTick && this.isAlive(id) ? { id, kind, size, born, x, y, z } : undefined,
      );
      this.foes = { tick, all };
    }
    return this.foes.all;
  }

  judged({ id, tick }: HeroView, action: Action, { beat, grade, errorMs }: Judgement): void {
    const t = tickToMs(tick);
    this.events.push({ type: "judge", t, id, action, grade, errorMs });
    const { anchor } = this.snapshots.before(tick);
    if (action !== "anchor" || grade === "miss" || !anchor || beat !== beatOf(anchor.dueTick)) return;
    this.heldTick = anchor.dueTick;
    this.charge(this.rules.anchor.energy);
    this.events.push({ type: "hold", t, id });
  }

  acted({ id, tick }: HeroView, act: HeroAct): void {
    this.events.push({ type: "act", t: tickToMs(tick), id, act });
  }

  swung(hero: HeroView, move: Swing, timing: AttackTiming): void {
    const { rules } = this;
    const struck = this.targets(hero).filter((enemy) => isSwungAt(hero, enemy, move, this));
    for (const enemy of struck) this.wound(enemy, move, swingShare(move, rules) * empowered(hero, move, timing, rules));
    if (struck.length > 0 && move !== "slam" && timing.judgement?.grade !== "miss")
      this.charge(rules.hero.strike.energy);
  }

  fired(hero: HeroView, flight: Flight, timing: AttackTiming): void {
    const id = OWN_VOLLEY_IDS + flight.launchTick;
    this.volleys.push({
      ...flight,
      id,
      source: hero.id,
      move: "shoot",
      strength: undefined,
      damageSpec: undefined,
      ability: undefined,
      spent: 0,
    });
    this.bursts.set(id, { power: empowered(hero, "shoot", timing, this.rules), touches: [] });
  }

  private fly(volley: Mutable<VolleyView>): void {
    const { hero, rules } = this;
    const { damage, assistRadius } = rules.hero.gun;
    const burst = this.bursts.get(volley.id);
    for (let index = 0; burst && index < volley.count; index++) {
      if (isSpent(volley.spent, index) || !placeShot(volley, index, hero.tick, shot)) continue;
      const passed = burst.touches.filter((touch) => touch.index === index);
      const enemy = this.targets(hero).find(
        (target) =>
          shotTouches(volley, shot, target, rules.enemies[target.kind], assistRadius + extraRadius(target, rules)) &&
          !passed.some(({ enemyId }) => enemyId === target.id),
      );
      if (!enemy || isCoverBetween(volley, shot, this.terrain)) continue;
      burst.touches.push({ index, enemyId: enemy.id, tick: hero.tick });
      if (passed.length >= piercesOf(hero, rules)) volley.spent |= 1 << index;
      this.wound(enemy, "shoot", damage * burst.power);
    }
  }

  private gather(): void {
    const { hero, taken } = this;
    for (const pickup of this.snapshots.newest.pickups) {
      if (taken.has(pickup.id) || !canTake(hero, pickup)) continue;
      taken.add(pickup.id);
      const { kind, x, y, value: gold } = pickup;
      if (kind === "shard") this.events.push({ type: "shard", t: tickToMs(hero.tick), id: hero.id, x, y, gold });
    }
  }

  private wound(enemy: Foe, move: HeroAttack, share: number): void {
    const { hero, rules } = this;
    const { id } = enemy;
    const strength = strengthIn(enemy, this.snapshots.before(hero.tick).phase);
    const damage = exactDamage(rules.hero.attack * hero.power * share * damageTakenFactor(rules, strength));
    this.wounds.set(id, (this.wounds.get(id) ?? 0) + damage);
    if (!this.isAlive(id)) this.foes = undefined;
    // A Slam staggers only the lane's enemies.
    if ((move === "slam" && isLane(this.terrain)) || !this.isAlive(id)) this.perils.silence(id);
    const t = tickToMs(hero.tick);
    this.events.push({
      type: "hit",
      t,
      source: hero.id,
      target: id,
      move,
      damage,
      interrupts: false,
      knockback: 0,
      strength,
    });
  }

  private isAlive(enemyId: number): boolean {
    return (byId(this.snapshots.newest.enemies, enemyId)?.hp ?? 0) > (this.wounds.get(enemyId) ?? 0);
  }

  private charge(energy: number): void {
    this.hero.energy = Math.min(this.rules.hero.maxEnergy, this.hero.energy + energy);
  }
}
