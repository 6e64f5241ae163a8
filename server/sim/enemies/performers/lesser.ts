import { TICKS_PER_BEAT, TICKS_PER_SECOND } from "../../../../shared/beat/time.ts";
import type { LesserKind } from "../../../../shared/protocol/names.ts";
import type { Point } from "../../../../shared/protocol/view.ts";
import { Random } from "../../../../shared/random.ts";
import { strengthIn } from "../../../../shared/rules/strength.ts";
import { turned } from "../../../../shared/space/angles.ts";
import { distanceBetween, isOnScreen } from "../../../../shared/space/geometry.ts";
import { Paths } from "../../../../shared/space/paths.ts";
import { isCoverBetween } from "../../../../shared/space/terrain.ts";
import { nearestHero } from "../../hero/party.ts";
import type { Enemy, Hero, Run } from "../../world.ts";
import { addEnemy } from "../enemy.ts";
import { BESTIARY, type Beast } from "./bestiary.ts";
import type { Pattern } from "./pattern.ts";
import { Performer } from "./performer.ts";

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

/** Any Expedition enemy but the Warden, as its record in the bestiary describes it. */
export class Lesser extends Performer {
  protected readonly attack: number;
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
  ) {
    const beast = BESTIARY[kind];
    super(run, enemy, beast.gait === "fly" ? { ...run.world.terrain, cover: [] } : run.world.terrain);
    this.#beast = beast;
    this.attack = run.rules.enemies[kind].attack * toughness.attack;
    this.random = new Random(run.seed, `${kind} ${run.world.room?.template} ${enemy.x} ${enemy.y}`);
  }

  static spawn(run: Run, kind: LesserKind, at: Point, toughness: Toughness): Enemy {
    const { born, gait } = BESTIARY[kind];
    const breed = { variant: "plain", affix: undefined, born, size: 1, hp: toughness.hp } as const;
    const enemy = addEnemy(run, kind, at, gait === "stand" ? "dormant" : "entry", breed);
    if (gait === "fly") enemy.z = run.rules.enemies.flyer.altitude;
    enemy.behavior = new Lesser(run, enemy, kind, toughness);
    return enemy;
  }

  protected targets(): Hero[] {
    const hero = nearestHero(this.run.world, this.enemy);
    return hero ? [hero] : [];
  }

  protected plan(beat: number): void {
    const { world, rules } = this.run;
    const { enemy } = this;
    const [hero] = this.targets();
    if (!hero || world.visit?.state !== "fight") return;
    if (enemy.state === "dormant" || enemy.state === "entry") {
      this.readyBeat = beat + 1 + (enemy.id % STAGGER_BEATS);
      this.setState(this.#beast.gait === "stand" ? "hold" : "chase");
    }
    const pattern = beat >= this.readyBeat && world.tick >= enemy.frozenTick && this.choose(hero);
    if (!pattern) return;
    const { everyBeats } = rules.strength[strengthIn(enemy, world.phase) === "strong" ? "strong" : "weak"];
    const lastBeat = this.perform(pattern);
    this.stillBeat = lastBeat + STILL_BEATS;
    this.readyBeat = lastBeat + rules.enemies[this.kind].restBeats + everyBeats;
  }

  protected think(beat: number): void {
    const [hero] = this.targets();
    const { gait } = this.#beast;
    if (!hero || this.isPerforming || beat < this.stillBeat) return;
    if (gait === "walk") this.stalk(hero);
    if (gait === "fly") this.circle(hero);
  }

  /** Only a Ring needs no clear line. A turret's attacks are marked across the room, so it need not be on screen. */
  private choose(hero: Hero): Pattern | undefined {
    const { enemy } = this;
    const { world, rules } = this.run;
    const { close, patterns, gait } = this.#beast;
    const pattern = patterns[this.turn % patterns.length];
    const distance = distanceBetween(enemy, hero);
    if (pattern?.move !== "ring" && isCoverBetween(enemy, hero, world.terrain)) return undefined;
    if (close && distance <= rules.attacks.swipe.reach) return close;
    if (gait !== "stand" && !isOnScreen(enemy, hero, rules)) return undefined;
    if (pattern?.move === "lunge" && distance > rules.attacks.lunge.reach * POUNCE_RANGE) return undefined;
    this.turn++;
    return pattern;
  }

  private stalk(hero: Hero): void {
    const { enemy } = this;
    const { world, rules } = this.run;
    const { radius, speed } = rules.enemies[this.kind];
    const way = Paths.over(world.terrain, radius).way(enemy, hero);
    const isInSight = way.x === hero.x && way.y === hero.y && !isCoverBetween(enemy, hero, world.terrain);
    this.strideToward(way, speed, isInSight ? this.#beast.keepAway : 0);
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
