import type { Judgement } from "../../shared/beat/grading.ts";
import { beatOf, tickToMs } from "../../shared/beat/time.ts";
import type { Effort, HeroContext, HeroState } from "../../shared/hero/context.ts";
import { isInFront, isWithinReach } from "../../shared/hero/melee.ts";
import { stepHero } from "../../shared/hero/step.ts";
import type { GameEvent } from "../../shared/protocol/events.ts";
import type { HeroInput } from "../../shared/protocol/input.ts";
import type { Action, HeroAct, HeroAttack } from "../../shared/protocol/names.ts";
import type { EnemyView, Flight, HeroView, Terrain, VolleyView } from "../../shared/protocol/view.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { damageTakenFactor, exactDamage, strengthOf } from "../../shared/rules/strength.ts";
import { blankShot, isSpent, placeShot, shotTouches } from "../../shared/space/flight.ts";
import type { Mutable } from "../../shared/space/geometry.ts";
import { Perils } from "./perils.ts";
import type { Snapshots } from "./snapshots.ts";

/** The own hero's volleys are known by their launch, so that one keeps its id when the server confirms it. */
const OWN_VOLLEY_IDS = 1_000_000;
const CHAIN = { strike1: "first", strike2: "second", strike3: "third" } as const;
const shot = blankShot();

/**
 * The own hero, stepped on from the server's latest word by the server's own code, with the hits that it is sure
 * to give and take. It decides nothing: enemies' HP, deaths and Unison wait for the server.
 */
export class Foresight implements HeroContext {
  readonly hero: HeroState;
  readonly terrain: Terrain;
  readonly volleys: Mutable<VolleyView>[];
  readonly perils: Perils;
  /** The due tick of an anchor that the hero has held. */
  heldTick: number | undefined;
  private events: GameEvent[] = [];
  /** Damage foreseen, by enemy id, so that an enemy is not hit again after its death. */
  private readonly wounds = new Map<number, number>();
  private readonly efforts: Map<number, Effort>;

  constructor(
    known: HeroView,
    readonly rules: Rules,
    private readonly snapshots: Snapshots,
    earlier: Foresight | undefined,
  ) {
    const { terrain, volleys } = snapshots.newest;
    this.hero = { ...known };
    this.terrain = terrain;
    this.volleys = volleys
      .filter(({ source }) => source === known.id)
      .map((volley) => ({ ...volley, id: OWN_VOLLEY_IDS + volley.launchTick }));
    this.perils = new Perils(this.hero, snapshots.newest, rules, earlier?.perils);
    this.heldTick = earlier?.heldTick;
    this.efforts = new Map(
      [...(earlier?.efforts ?? [])].filter(([id]) => this.volleys.some((volley) => volley.id === id)),
    );
  }

  /** Returns the tick's events. */
  step(input: HeroInput): readonly GameEvent[] {
    this.events = [];
    stepHero(this.hero, input, this);
    for (const volley of this.volleys) this.fly(volley);
    this.perils.meet(this.events);
    return this.events;
  }

  targets({ tick }: HeroView): EnemyView[] {
    return this.snapshots.enemiesAt(tick).filter((enemy) => tick >= enemy.untouchableTick && this.isAlive(enemy.id));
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

  swung(hero: HeroView, move: Exclude<HeroAttack, "shoot">, effort: Effort): void {
    const { slam, strike } = this.rules.hero;
    const struck = this.targets(hero).filter((enemy) =>
      move === "slam"
        ? isWithinReach(hero, enemy, slam.reach, this.rules)
        : isWithinReach(hero, enemy, strike.reach, this.rules) && isInFront(hero, enemy),
    );
    for (const enemy of struck)
      this.wound(enemy, move, (move === "slam" ? slam.damage : strike[CHAIN[move]]) * effort.power);
    if (struck.length > 0 && move !== "slam" && effort.judgement?.grade !== "miss") this.charge(strike.energy);
  }

  fired(hero: HeroView, flight: Flight, effort: Effort): void {
    const id = OWN_VOLLEY_IDS + flight.launchTick;
    this.volleys.push({
      ...flight,
      id,
      source: hero.id,
      move: "shoot",
      strength: undefined,
      harm: undefined,
      spent: 0,
    });
    this.efforts.set(id, effort);
  }

  private fly(volley: Mutable<VolleyView>): void {
    const { hero, rules } = this;
    const { damage, assistRadius } = rules.hero.gun;
    const effort = this.efforts.get(volley.id);
    for (let index = 0; effort && index < volley.count; index++) {
      if (isSpent(volley.spent, index) || !placeShot(volley, index, hero.tick, shot)) continue;
      const enemy = this.targets(hero).find((target) =>
        shotTouches(volley, shot, target, rules.enemies[target.kind], assistRadius),
      );
      if (!enemy) continue;
      volley.spent |= 1 << index;
      this.wound(enemy, "shoot", damage * effort.power);
    }
  }

  private wound({ id, kind }: EnemyView, move: HeroAttack, share: number): void {
    const { hero, rules } = this;
    const strength = strengthOf(kind, this.snapshots.before(hero.tick).phase);
    const damage = exactDamage(rules.hero.attack * share * damageTakenFactor(rules, strength));
    this.wounds.set(id, (this.wounds.get(id) ?? 0) + damage);
    if (move === "slam" || !this.isAlive(id)) this.perils.silence(id);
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
    return this.snapshots.newest.enemies.some(({ id, hp }) => id === enemyId && hp > (this.wounds.get(id) ?? 0));
  }

  private charge(energy: number): void {
    this.hero.energy = Math.min(this.rules.hero.maxEnergy, this.hero.energy + energy);
  }
}
