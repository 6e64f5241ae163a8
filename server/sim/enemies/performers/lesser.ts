import { TICKS_PER_BEAT, TICKS_PER_SECOND } from "../../../../shared/time/ticks.ts";
import { isStanding } from "../../../../shared/hero/status.ts";
import type { LesserKind } from "../../../../shared/protocol/names.ts";
import type { Point } from "../../../../shared/protocol/view.ts";
import { Random } from "../../../../shared/random.ts";
import { BESTIARY, type Beast } from "../../../../shared/rules/bestiary.ts";
import { cycleBeats, type Pattern } from "../../../../shared/rules/patterns.ts";
import { LESSER_BORN, strengthIn } from "../../../../shared/rules/strength.ts";
import { turned } from "../../../../shared/space/angles.ts";
import { distanceBetween, isOnScreen, nearestTo } from "../../../../shared/space/geometry.ts";
import { Paths } from "../../../../shared/space/paths.ts";
import { clearOfCover, isCoverBetween } from "../../../../shared/space/terrain.ts";
import { nearestHero } from "../../hero/party.ts";
import type { Enemy, Hero, Run } from "../../world.ts";
import { addEnemy } from "../enemy.ts";
import { Performer } from "./performer.ts";
import type { Rehearsal } from "./rehearsal.ts";

/** Factors on a kind's figures. */
export interface Toughness {
  readonly hp: number;
  readonly attack: number;
}

/** It stands still for this much of the opening after an attack. */
const STILL_BEATS = 2;
/** A batch's first attacks are spread over so many beats, so that they can be told apart. */
const STAGGER_BEATS = 4;
/** The most that a flyer circles its target in a beat, in turns. */
const SWOOP = 0.09;
/** It lunges only at a hero within this share of the Lunge's reach. */
const POUNCE_RANGE = 0.7;

/**
 * Any Expedition enemy but the Warden, as its record in the bestiary describes it. If it knows an attack of the Warden's
 * that the run has not seen, it shows that first, and keeps its last HP until it has, however strong the party.
 */
export class Lesser extends Performer {
  protected readonly attack: number;
  protected readonly isPlanted: boolean;
  readonly #beast: Beast;
  private readonly random: Random;
  private turn = 0;
  private stillBeat = 0;
  private readyBeat = 0;

  private constructor(
    run: Run,
    enemy: Enemy,
    private readonly kind: LesserKind,
    toughness: Toughness,
    private readonly rehearsal: Rehearsal,
  ) {
    const beast = BESTIARY[kind];
    super(run, enemy, beast.gait === "fly" ? { ...run.world.terrain, cover: [] } : run.world.terrain);
    this.#beast = beast;
    this.isPlanted = beast.gait === "stand";
    this.attack = run.rules.enemies[kind].attack * toughness.attack;
    this.random = new Random(run.seed, `${kind} ${run.world.room?.template} ${enemy.x} ${enemy.y}`);
    this.keepLastHp();
  }

  static spawn(run: Run, kind: LesserKind, at: Point, toughness: Toughness, rehearsal: Rehearsal): Enemy {
    const { gait } = BESTIARY[kind];
    const born = LESSER_BORN[kind];
    const breed = { variant: "plain", affix: undefined, born, size: 1, hp: toughness.hp } as const;
    const enemy = addEnemy(run, kind, at, gait === "stand" ? "dormant" : "entry", breed);
    if (gait === "fly") enemy.z = run.rules.enemies.flyer.altitude;
    enemy.behavior = new Lesser(run, enemy, kind, toughness, rehearsal);
    return enemy;
  }

  /** The nearest hero in its sight, so that one who hides does not cover for one who shoots. */
  protected targets(): Hero[] {
    const { enemy } = this;
    const { world } = this.run;
    const isInSight = (hero: Hero): boolean => isStanding(hero) && !isCoverBetween(enemy, hero, world.terrain);
    const hero = nearestTo(enemy, world.heroes, isInSight) ?? nearestHero(world, enemy);
    return hero ? [hero] : [];
  }

  protected plan(beat: number): void {
    const { world, rules } = this.run;
    const { enemy } = this;
    this.rehearsal.see(enemy.lastMove);
    this.keepLastHp();
    const [hero] = this.targets();
    if (!hero || world.visit?.state !== "fight") return;
    if (enemy.state === "dormant" || enemy.state === "entry") {
      this.readyBeat = beat + 1 + (enemy.id % STAGGER_BEATS);
      this.setState(this.isPlanted ? "hold" : "chase");
    }
    if (world.tick < enemy.frozenTick) return this.breakOff(beat);
    const pattern = beat >= this.readyBeat && this.choose(hero);
    if (!pattern) return;
    const strength = strengthIn(enemy, world.phase) === "strong" ? "strong" : "weak";
    this.stillBeat = this.perform(pattern) + STILL_BEATS;
    this.readyBeat = beat + cycleBeats(pattern, this.kind, strength, rules);
  }

  protected think(beat: number): void {
    const [hero] = this.targets();
    const { gait } = this.#beast;
    if (!hero || this.isPerforming || beat < this.stillBeat) return;
    if (gait === "walk") this.stalk(hero);
    if (gait === "fly") this.circle(hero);
  }

  private get lesson(): Pattern | undefined {
    return this.rehearsal.lessonAmong(this.#beast.patterns);
  }

  private keepLastHp(): void {
    this.enemy.minHp = this.lesson ? Math.min(1, this.enemy.hp) : 0;
  }

  /** A Lunge that would fall short is passed over, so that keeping away does not stop its attacks. */
  private choose(hero: Hero): Pattern | undefined {
    const { lesson } = this;
    const { attacks } = this.run.rules;
    const { close, patterns } = this.#beast;
    const distance = distanceBetween(this.enemy, hero);
    if (lesson) return this.canAim(lesson, hero) ? lesson : undefined;
    if (close && distance <= attacks.swipe.reach) return this.canAim(close, hero) ? close : undefined;
    const isShort =
      patterns[this.turn % patterns.length]?.move === "lunge" && distance > attacks.lunge.reach * POUNCE_RANGE;
    const turn = this.turn + Number(isShort);
    const pattern = patterns[turn % patterns.length];
    if (!pattern || !this.canAim(pattern, hero)) return undefined;
    this.turn = turn + 1;
    return pattern;
  }

  /** Only a Ring needs no clear line. A turret's attacks are marked across the room, so it need not be on screen. */
  private canAim({ move }: Pattern, hero: Hero): boolean {
    const { enemy } = this;
    const { world, rules } = this.run;
    return (
      (move === "ring" || !isCoverBetween(enemy, hero, world.terrain)) &&
      (this.isPlanted || isOnScreen(enemy, hero, rules))
    );
  }

  /** On its way round cover it squeezes past others, or one that stood at a corner would stop it for good. */
  private stalk(hero: Hero): void {
    const { enemy } = this;
    const { world, rules } = this.run;
    const { speed } = rules.enemies[this.kind];
    // A hero can stand nearer to cover than it can.
    const goal = clearOfCover(hero, this.halfWidth, world.terrain);
    const way = Paths.over(world.terrain, this.halfWidth).way(enemy, goal);
    const isInSight = way.x === goal.x && way.y === goal.y && !isCoverBetween(enemy, hero, world.terrain);
    this.strideToward(way, speed, isInSight ? this.#beast.keepAway : 0, !isInSight);
  }

  /** It darts round its target, one way or the other, and closes in on one that hides. */
  private circle(hero: Hero): void {
    const { enemy } = this;
    const { world, rules } = this.run;
    const distance = Math.max(1, distanceBetween(enemy, hero));
    const isHidden = isCoverBetween(enemy, hero, world.terrain);
    const { speed } = rules.enemies[this.kind];
    const wanted = isHidden ? distance - (speed * TICKS_PER_BEAT) / TICKS_PER_SECOND / 2 : this.#beast.keepAway;
    const { x, y } = turned(enemy.x - hero.x, enemy.y - hero.y, this.random.between(-SWOOP, SWOOP));
    this.strideToward({ x: hero.x + (x * wanted) / distance, y: hero.y + (y * wanted) / distance }, speed, 0);
    this.face(hero);
  }
}
