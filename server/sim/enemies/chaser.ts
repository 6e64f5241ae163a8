import { connectDelay } from "../../../shared/time/grading.ts";
import { beatOf, beatToTick, LONG_AGO, TICKS_PER_BEAT } from "../../../shared/time/ticks.ts";
import type { Affix, MeleeMove, Phase, Variant } from "../../../shared/protocol/names.ts";
import type { Point } from "../../../shared/protocol/view.ts";
import { chaserBlow, chaserFigures, type ChaserFigures } from "../../../shared/rules/chasers.ts";
import { damageDealtFactor, strengthIn } from "../../../shared/rules/strength.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import { launchShots, raiseBlow, type Force } from "../combat/enemy-attacks.ts";
import { nearestHero, partyFactor } from "../hero/party.ts";
import type { Enemy, Hero, Run } from "../world.ts";
import { addEnemy } from "./enemy.ts";
import { Strider } from "./strider.ts";

export interface ChaserPlan {
  readonly variant: Variant;
  readonly affix: Affix | undefined;
  readonly born: Phase;
  readonly isChampion: boolean;
  readonly round: number;
  /** How many beats ahead of a running hero it heads. A mix of these surrounds a hero instead of trailing it. */
  readonly lead: number;
}

/** Heights in px: a stomp can be jumped, and no other blow can. */
const STOMP_HEIGHT = 40;
const BLOW_HEIGHT = 240;
/** How near it walks, and how far short of its blow's tip its lunge ends, in px. */
const ARMS_LENGTH = 70;
/** It aims this share of the way to where a hero who runs straight on will be when the blow connects. */
const AIM_LEAD = 0.7;

/** Survival's one enemy: it walks up to a hero and strikes. */
export class Chaser extends Strider {
  private readonly rules = this.run.rules.enemies.chaser;
  private readonly figures: ChaserFigures;
  private readonly blow: MeleeMove;
  private windUpBeat = LONG_AGO;

  private constructor(
    run: Run,
    enemy: Enemy,
    private readonly plan: ChaserPlan,
  ) {
    super(run, enemy, run.world.terrain);
    this.figures = chaserFigures(plan, run.rules);
    this.blow = chaserBlow(plan);
  }

  static spawn(run: Run, at: Point, plan: ChaserPlan): Enemy {
    const { variant, affix, born } = plan;
    const { chaser } = run.rules.enemies;
    const hp = chaserFigures(plan, run.rules).hp / chaser.hp;
    const size = plan.isChampion ? chaser.champion.size : 1;
    const enemy = addEnemy(run, "chaser", at, "chase", { variant, affix, born, size, hp });
    enemy.behavior = new Chaser(run, enemy, plan);
    return enemy;
  }

  protected followThrough(): void {
    const { enemy } = this;
    const { act } = enemy;
    if (enemy.affix === "warded") this.keepWard();
    if (act === "none" || act === "tell" || act === "breather") return;
    this.release(act);
    if (act === "seed") {
      launchShots(this.run, enemy, act, this.force(this.figures.attack * this.rules.sowing.damage, 0));
    } else if (act !== "stomp") {
      const lunge = Math.max(0, this.figures.reach - ARMS_LENGTH);
      this.setLeg({ x: enemy.x + enemy.faceX * lunge, y: enemy.y + enemy.faceY * lunge }, connectDelay(this.run.rules));
    }
  }

  protected think(beat: number): void {
    const hero = nearestHero(this.run.world, this.enemy);
    if (!hero || this.isMidAttack) return;
    if (this.enemy.affix === "sowing") this.sow(hero, beat);
    else this.hunt(hero, beat);
  }

  private hunt(hero: Hero, beat: number): void {
    const { enemy, figures } = this;
    const { rules, world } = this.run;
    const mark = this.ahead(hero, AIM_LEAD * (TICKS_PER_BEAT + connectDelay(rules)));
    const { everyBeats } = rules.strength[strengthIn(enemy, world.phase) === "strong" ? "strong" : "weak"];
    const isReady = enemy.act === "tell" && beat - this.windUpBeat >= everyBeats;
    const stretch = this.stretchAgainst(hero);
    if (isReady && distanceBetween(enemy, mark) <= figures.reach + stretch && this.takeTurn(hero, beat)) {
      this.strike(mark, beat, stretch);
      return;
    }
    const distance = distanceBetween(enemy, hero);
    const leadTicks = this.plan.lead * TICKS_PER_BEAT * (distance < figures.speed ? distance / figures.speed : 1);
    this.strideToward(this.ahead(hero, leadTicks), figures.speed, ARMS_LENGTH * enemy.size);
    const mayArrive = distance <= figures.reach + stretch + (figures.speed + hero.speed) / 2 + ARMS_LENGTH;
    if (mayArrive !== (enemy.act === "tell")) this.setAct(mayArrive ? "tell" : "none", 1);
  }

  /** What a green's blow gains each way, in px. Without it, speed alone would sidestep the chaser meant to defeat it. */
  private stretchAgainst(hero: Hero): number {
    if (this.blow === "stomp" || this.plan.variant !== "green") return 0;
    return Math.round((Math.max(0, hero.speed - this.run.rules.hero.speed) * this.rules.green.stretchMs) / 1000);
  }

  private strike(mark: Point, beat: number, stretch: number): void {
    const { blow, figures, rules } = this;
    const isStomp = blow === "stomp";
    const force = blow === "rend" ? this.force(0, figures.maxHpShare) : this.force(figures.attack, 0);
    this.windUpBeat = beat;
    this.windUp(blow, 1, mark);
    raiseBlow(this.run, this.enemy, blow, force, {
      shape: isStomp ? "ring" : "box",
      reach: figures.reach + stretch,
      halfWidth: rules.halfWidth + stretch,
      height: isStomp ? STOMP_HEIGHT : BLOW_HEIGHT,
    });
  }

  private sow(hero: Hero, beat: number): void {
    const { range, firstBeats, everyBeats } = this.rules.sowing;
    const isRipe = beat - beatOf(this.enemy.spawnTick) >= firstBeats && beat - this.windUpBeat >= everyBeats;
    const mark = this.ahead(hero, 3 * TICKS_PER_BEAT);
    if (isRipe && distanceBetween(this.enemy, hero) <= range + 2 * ARMS_LENGTH) {
      this.windUpBeat = beat;
      this.windUp("seed", 1, mark);
    } else {
      this.strideToward(hero, this.figures.speed, range);
    }
  }

  private keepWard(): void {
    const { enemy } = this;
    const { tick } = this.run.world;
    const { wardBeats, openBeats } = this.rules.warded;
    if (beatOf(tick - enemy.spawnTick) % (wardBeats + openBeats) !== 0) return;
    enemy.invulnerableFromTick = tick;
    enemy.invulnerableTick = tick + beatToTick(wardBeats);
  }

  /** Only a few may start a blow at one hero in a beat, so that the warnings can be read. */
  private takeTurn(hero: Hero, beat: number): boolean {
    hero.besetBy = hero.besetBeat === beat ? hero.besetBy + 1 : 1;
    hero.besetBeat = beat;
    return this.plan.isChampion || hero.besetBy <= this.run.rules.survival.attackers;
  }

  private force(damage: number, share: number): Force {
    const { run } = this;
    const strength = strengthIn(this.enemy, run.world.phase);
    const factor = damageDealtFactor(run.rules, strength) * partyFactor(run, this.rules.attackPerHero);
    return { damage: damage * factor, share: share * factor };
  }
}
