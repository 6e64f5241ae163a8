import { beatOf, beatToTick, LONG_AGO, NEVER, TICKS_PER_BEAT, TICKS_PER_SECOND } from "../../../shared/beat/time.ts";
import type { BlowMove, EnemyAct, HeroAttack } from "../../../shared/protocol/names.ts";
import type { Point, Terrain } from "../../../shared/protocol/view.ts";
import { isShotMove } from "../../../shared/space/enemy-flight.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import { cancelAttacksOf, launchShots, raiseBlow } from "../combat/enemy-attacks.ts";
import { EnemyBehavior } from "../enemies/enemy-behavior.ts";
import { addEnemy } from "../enemies/enemy.ts";
import { HitLog } from "../enemies/hit-log.ts";
import { nearestHero } from "../hero/party.ts";
import { announceAnchor } from "../phase/time-anchor-event.ts";
import type { Hero, Run } from "../world.ts";
import { BOSS_TREE, type Choice, type Situation } from "./boss-tree.ts";

const COMBO = ["combo1", "combo2", "combo3"] as const;
const BARRAGES = ["stream", "wave"] as const;
/** The anchor appears as a special is chosen, falls due a beat later, and the special lands a beat after that. */
const SPECIAL_BEATS = 2;
/** A retreat and then a stagger can hold a special back this long. */
const LONGEST_DELAY_BEATS = 4;
/** Heights in px. */
const WAKING_LEAP = 420;
const HOP = 70;

const isSpecial = (act: EnemyAct): boolean => act === "thrust" || act === "twoWay";

/** Level 1's boss. `BOSS_TREE` chooses, and this carries the choice out. */
export class Boss extends EnemyBehavior {
  private readonly rules = this.run.rules.enemies.boss;
  private readonly hits = new HitLog(this.rules.retreat.hits);
  private room: Terrain | undefined;
  private combos = 0;
  private barrages = 0;
  private decisionBeat = LONG_AGO;
  private busyBeat = NEVER;
  private specialBeat = LONG_AGO;
  private retreatBeat = LONG_AGO;
  private staggerTick = LONG_AGO;

  /** It sleeps, untouchable, until `wake`. */
  static spawn(run: Run, at: Point): Boss {
    const enemy = addEnemy(run, "boss", at, "dormant");
    const boss = new Boss(run, enemy, { ...run.world.terrain, cover: [] });
    enemy.untouchableTick = NEVER;
    enemy.behavior = boss;
    return boss;
  }

  get isDead(): boolean {
    return this.enemy.hp <= 0;
  }

  /** Leaps to the middle of `room`, landing on a beat. */
  wake(room: Terrain): void {
    const { tick } = this.run.world;
    const landing = { x: (room.left + room.right) / 2, y: (room.top + room.bottom) / 2 };
    this.room = room;
    this.busyBeat = beatOf(tick) + this.rules.leapBeats;
    this.specialBeat = this.busyBeat;
    this.enemy.untouchableTick = beatToTick(this.busyBeat);
    this.face(landing);
    this.setState("leap", this.travelTo(landing, this.enemy.untouchableTick - tick - 1, WAKING_LEAP) + 1);
  }

  decide(beat: number): void {
    const { enemy, rules } = this;
    const { world } = this.run;
    const { act } = enemy;
    if (act !== "none" && act !== "tell" && act !== "breather" && world.tick >= enemy.actEndTick) {
      if (isShotMove(act)) launchShots(this.run, enemy, act);
      this.release(act);
    }
    const target = nearestHero(world, enemy);
    if (beat < this.busyBeat || !target || !this.room) return;
    this.ground = this.room;
    if (enemy.state === "cast") {
      this.retreat(target, beat);
      return;
    }
    this.setState("fight");
    // A periodic anchor announced just before the gate locked is settled first.
    if (world.anchor || beat - this.decisionBeat < (world.phase === "past" ? rules.pastBeats : rules.futureBeats))
      return;
    this.decisionBeat = beat;
    BOSS_TREE(this.situation(target, beat));
  }

  /** An announced special resolves as announced, so not even a Slam stops one. */
  struck(tick: number, move: HeroAttack): void {
    const { enemy, rules } = this;
    this.hits.add(tick);
    if (move !== "slam" || tick - this.staggerTick < beatToTick(rules.stagger.immuneBeats)) return;
    if (isSpecial(enemy.act) || (isSpecial(enemy.lastMove) && tick <= this.rootedTick && enemy.act === "none")) return;
    this.staggerTick = tick;
    this.busyBeat = beatOf(Math.max(tick + TICKS_PER_BEAT / 2, this.run.world.tick)) + 1 + rules.stagger.beats;
    this.stop();
    this.setAct("none");
    cancelAttacksOf(this.run, enemy, tick);
    this.setState("stagger", beatToTick(this.busyBeat));
  }

  protected walk(): void {
    // All of its movement is travel, chosen on the beat.
  }

  private situation(target: Hero, beat: number): Situation {
    const { world } = this.run;
    const { nearRange, farRange, special, retreat } = this.rules;
    const distance = distanceBetween(this.enemy, target);
    const waited = beat - this.specialBeat;
    const patience = special.maxGapBeats - LONGEST_DELAY_BEATS;
    const urge = waited >= patience ? "overdue" : waited >= patience - LONGEST_DELAY_BEATS ? "wanted" : "ready";
    return {
      phase: world.phase,
      range: distance <= nearRange ? "near" : distance <= farRange ? "mid" : "far",
      special: waited < special.minGapBeats ? "cooling" : urge,
      isPinned:
        beat - this.retreatBeat >= retreat.cooldownBeats &&
        this.hits.hasInARow(retreat.hits, retreat.gapMs, world.tick),
      choose: (choice) => {
        this.carryOut(choice, target, beat);
      },
    };
  }

  private carryOut(choice: Choice, target: Hero, beat: number): void {
    const { enemy, rules } = this;
    const midRange = (rules.nearRange + rules.farRange) / 2;
    switch (choice) {
      case "combo":
        this.strike(COMBO[this.combos++ % COMBO.length] ?? "combo1", 1, target);
        break;
      case "barrage":
        this.windUp(BARRAGES[this.barrages++ % BARRAGES.length] ?? "stream", 1, target);
        break;
      case "thrust":
      case "twoWay":
        this.specialBeat = beat;
        this.busyBeat = beat + SPECIAL_BEATS + 1;
        announceAnchor(this.run, beat + SPECIAL_BEATS - 1, "boss", enemy);
        if (choice === "thrust") this.strike(choice, SPECIAL_BEATS, target);
        else this.windUp(choice, SPECIAL_BEATS, target);
        break;
      case "cast":
        this.retreatBeat = beat;
        this.busyBeat = beat + rules.retreat.castBeats;
        this.hits.clear();
        this.setState("cast", beatToTick(this.busyBeat));
        break;
      case "dash":
        this.setState("dash", this.dart(this.placeAt(rules.nearRange * 0.75, target), 0));
        break;
      case "closeIn":
        this.dart(this.placeAt(rules.nearRange * 0.75, target), HOP);
        break;
      case "backstep":
        this.dart(this.refugeFrom(target, midRange - distanceBetween(enemy, target) / 2), HOP);
        break;
      case "advance": {
        const place = this.placeAt(rules.nearRange * 0.75, target);
        this.travelTo(place, (distanceBetween(enemy, place) * TICKS_PER_SECOND) / rules.speed, 0);
      }
    }
  }

  private strike(move: Exclude<BlowMove, "swing">, beats: number, target: Hero): void {
    const { reach, height } = this.rules[move];
    this.windUp(move, beats, target);
    raiseBlow(this.run, this.enemy, move, {
      shape: move === "combo3" ? "ring" : "box",
      reach,
      height,
      halfWidth: this.rules.blowHalfWidth,
    });
  }

  private retreat(from: Hero, beat: number): void {
    const refuge = this.refugeFrom(from, this.rules.retreat.distance);
    this.busyBeat = beat + 1;
    this.setState("retreat", this.dart(refuge, refuge.isPastHero ? 2 * HOP : HOP));
  }

  /** The point on this side of the target that is `distance` from it. */
  private placeAt(distance: number, target: Hero): Point {
    this.face(target);
    return this.withinGround(target.x - this.enemy.faceX * distance, target.y - this.enemy.faceY * distance);
  }

  /** A quick move that is over before the next beat. */
  private dart(to: Point, hop: number): number {
    const { tick } = this.run.world;
    return this.travelTo(to, tick + TICKS_PER_BEAT - 1 - Math.max(tick, this.rootedTick), hop);
  }
}
