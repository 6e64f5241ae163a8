import { tickToMs } from "../../../shared/beat/time.ts";
import type { Effort } from "../../../shared/hero/context.ts";
import { interrupt } from "../../../shared/hero/movement.ts";
import type { HeroAttack, HitMove } from "../../../shared/protocol/names.ts";
import { damageTakenFactor, exactDamage, strengthOf } from "../../../shared/rules/strength.ts";
import { phaseAt } from "../phase/phase.ts";
import type { Enemy, Harm, Hero, Run } from "../world.ts";
import { cancelAttacksOf } from "./enemy-attacks.ts";

export interface HeroHit {
  readonly move: HeroAttack;
  /** Of the hero's attack. */
  readonly coefficient: number;
  readonly effort: Effort;
  /** False for the later shots of a burst: one press counts as one hit. */
  readonly isFirstOfPress: boolean;
}

/** The one place where HP is lost. Every hit happens at the hero's own tick. */
export class CombatResolver {
  constructor(private readonly run: Run) {}

  /** (dirX, dirY) is the way an interrupt throws the hero. */
  hitHero(hero: Hero, harm: Harm, dirX: number, dirY: number): void {
    const { run } = this;
    const t = tickToMs(hero.tick);
    hero.hp = Math.max(hero.floorHp, exactDamage(hero.hp - harm.damage));
    if (harm.interrupts) interrupt(hero, dirX, dirY, harm.knockback, run.rules);
    run.emit({ type: "hit", t, target: hero.id, ...harm });
    if (hero.hp > 0) return;
    hero.groove = 0;
    run.emit({ type: "death", t, id: hero.id });
  }

  hitEnemy(hero: Hero, enemy: Enemy, hit: HeroHit): void {
    this.wound(hero, enemy, hit.move, hit.coefficient * hit.effort.power);
    if (hit.isFirstOfPress && this.completesUnison(hero, enemy, hit.effort)) {
      this.wound(hero, enemy, "unison", this.run.rules.coop.unison);
    }
    if (enemy.hp <= 0) this.kill(enemy, hero.tick);
    else if (hit.isFirstOfPress) enemy.behavior?.struck(hero.tick, hit.move);
  }

  private wound(hero: Hero, enemy: Enemy, move: HitMove, share: number): void {
    const { run } = this;
    const strength = strengthOf(enemy.kind, phaseAt(run.world, hero.tick));
    const damage = exactDamage(run.rules.hero.attack * share * damageTakenFactor(run.rules, strength));
    enemy.hp = Math.max(enemy.floorHp, exactDamage(enemy.hp - damage));
    const t = tickToMs(hero.tick);
    run.emit({
      type: "hit",
      t,
      source: hero.id,
      target: enemy.id,
      move,
      damage,
      interrupts: false,
      knockback: 0,
      strength,
    });
  }

  /** Hits arrive out of order from timelines that trail by different amounts, so the beat before is remembered too. */
  private completesUnison(hero: Hero, enemy: Enemy, { judgement }: Effort): boolean {
    if (judgement?.grade !== "perfect" || this.run.world.heroes.length === 1) return false;
    const { beat } = judgement;
    const joins = enemy.perfects.some((other) => other.beat === beat && other.heroId !== hero.id);
    enemy.perfects = [...enemy.perfects.filter((other) => other.beat >= beat - 2), { heroId: hero.id, beat }];
    return joins;
  }

  private kill(enemy: Enemy, tick: number): void {
    const { world } = this.run;
    world.enemies = world.enemies.filter((other) => other !== enemy);
    cancelAttacksOf(this.run, enemy, tick);
    this.run.emit({ type: "death", t: tickToMs(tick), id: enemy.id });
  }
}
