import { msToTicks, tickToMs } from "../../../shared/time/ticks.ts";
import type { AttackTiming } from "../../../shared/hero/context.ts";
import { interrupt } from "../../../shared/hero/movement.ts";
import type { AbilityId } from "../../../shared/protocol/growth.ts";
import type { HeroAttack, HitMove, Strength } from "../../../shared/protocol/names.ts";
import { damageTakenFactor, exactDamage, strengthIn } from "../../../shared/rules/strength.ts";
import { phaseAt } from "../phase/phase.ts";
import type { Enemy, DamageSpec, Hero, Run, Volley } from "../world.ts";
import { cancelAttacksOf } from "./enemy-attacks.ts";

/** A hit by the hero's own weapon. */
export interface HeroHit {
  readonly move: HeroAttack;
  /** Of the hero's attack, with the press's power in it. */
  readonly share: number;
  readonly timing: AttackTiming;
  readonly volley: Volley | undefined;
  /** False for the later shots of a burst: one press counts as one hit. */
  readonly isFirstOnEnemy: boolean;
  /** The press's first hit on anything. */
  readonly isFirst: boolean;
}

/** The one place where HP is lost. Every hit happens at the hero's own tick. */
export class CombatResolver {
  constructor(private readonly run: Run) {}

  /** (dirX, dirY) is the way an interrupt throws the hero. */
  hitHero(hero: Hero, damageSpec: DamageSpec, dirX: number, dirY: number): void {
    const { run } = this;
    const { source, move, strength } = damageSpec;
    const t = tickToMs(hero.tick);
    const impact = { damage: damageSpec.damage + damageSpec.share * hero.maxHp, interrupts: damageSpec.interrupts };
    hero.kit?.guard(impact);
    const { interrupts } = impact;
    const damage = exactDamage(impact.damage);
    const knockback = interrupts ? damageSpec.knockback : 0;
    const shielded = Math.min(hero.shield, damage);
    hero.shield -= shielded;
    hero.hp = Math.max(hero.minHp, exactDamage(hero.hp - damage + shielded));
    if (run.rules.hero.hitGraceMs > 0) hero.graceTick = hero.tick + msToTicks(run.rules.hero.hitGraceMs);
    if (interrupts) interrupt(hero, dirX, dirY, knockback, run.rules);
    run.emit({ type: "hit", t, source, target: hero.id, move, damage, interrupts, knockback, strength });
    hero.kit?.hurt(damage);
    if (hero.hp > 0) return;
    hero.groove = 0;
    run.emit({ type: "death", t, id: hero.id });
  }

  hitEnemy(hero: Hero, enemy: Enemy, hit: HeroHit): void {
    const joins = hit.isFirstOnEnemy && this.completesUnison(hero, enemy, hit.timing);
    this.wound(hero, enemy, hit.move, this.damageOf(hero, enemy, hit.share));
    if (joins) this.wound(hero, enemy, "unison", this.damageOf(hero, enemy, this.run.rules.coop.unison));
    if (enemy.hp > 0 && hit.isFirstOnEnemy) enemy.behavior?.struck(hero.tick, hit.move);
    hero.kit?.hit(enemy, hit);
  }

  /** An ability's damage, as a share of the hero's attack. It is not a hit, so it sets off nothing that deals more. */
  harmEnemy(hero: Hero, enemy: Enemy, ability: AbilityId, share: number): void {
    this.wound(hero, enemy, ability, this.damageOf(hero, enemy, share));
  }

  /** `damage` is after every multiplier. */
  wound(hero: Hero, enemy: Enemy, move: HitMove, damage: number): void {
    const { run } = this;
    const before = enemy.hp;
    if (before <= 0) return;
    const strength = this.strengthAt(hero, enemy);
    const t = tickToMs(hero.tick);
    enemy.hp = Math.max(enemy.minHp, exactDamage(before - damage));
    const [source, target] = [hero.id, enemy.id];
    run.emit({ type: "hit", t, source, target, move, damage, interrupts: false, knockback: 0, strength });
    hero.kit?.wounded(before - enemy.hp);
    if (enemy.hp > 0) return;
    run.world.enemies = run.world.enemies.toSpliced(run.world.enemies.indexOf(enemy), 1);
    cancelAttacksOf(run, enemy, hero.tick);
    run.emit({ type: "death", t, id: enemy.id });
    hero.kit?.killed({ kind: enemy.kind, strength, overkill: damage - before });
  }

  private strengthAt(hero: Hero, enemy: Enemy): Strength {
    return strengthIn(enemy, phaseAt(this.run.world, hero.tick));
  }

  private damageOf(hero: Hero, enemy: Enemy, share: number): number {
    const { rules } = this.run;
    return exactDamage(rules.hero.attack * hero.power * share * damageTakenFactor(rules, this.strengthAt(hero, enemy)));
  }

  /** Hits arrive out of order from timelines that trail by different amounts, so the beat before is remembered too. */
  private completesUnison(hero: Hero, enemy: Enemy, { judgement }: AttackTiming): boolean {
    if (judgement?.grade !== "perfect" || this.run.world.heroes.length === 1) return false;
    const { beat } = judgement;
    const joins = enemy.perfects.some((other) => other.beat === beat && other.heroId !== hero.id);
    enemy.perfects = [...enemy.perfects.filter((other) => other.beat >= beat - 2), { heroId: hero.id, beat }];
    return joins;
  }
}
