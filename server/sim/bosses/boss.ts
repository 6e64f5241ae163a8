import { connectDelay } from "../../../shared/time/grading.ts";
import { beatOf, beatToTick, LONG_AGO, NEVER, TICKS_PER_BEAT } from "../../../shared/time/ticks.ts";
import type { HeroAttack } from "../../../shared/protocol/names.ts";
import type { Point, Terrain } from "../../../shared/protocol/view.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import { cancelAttacksOf } from "../combat/enemy-attacks.ts";
import { addEnemy } from "../enemies/enemy.ts";
import { HitLog } from "../enemies/hit-log.ts";
import { nearestHero } from "../hero/party.ts";
import { announceAnchor } from "../phase/time-anchor-event.ts";
import type { Hero, Run } from "../world.ts";
import { BossMoves, type Special } from "./boss-moves.ts";
import { BOSS_TREE, type Choice, type Situation } from "./boss-tree.ts";

/** The anchor appears as a special is chosen, falls due a beat later, and the special lands a beat after that. */
const SPECIAL_BEATS = 2;
/** A special falls due this long before its limit, since a retreat and then a stagger can hold it back. */
const SLACK_BEATS = 6;
/** Its height, in px. */
const WAKING_LEAP = 420;

/** Level 1's boss. `BOSS_TREE` chooses, and this keeps its time. */
export class Boss extends BossMoves {
  private readonly hits = new HitLog(this.rules.retreat.hits);
  private room: Terrain | undefined;
  /** Announced, and to be wound up once its hop has landed. */
  private pendingSpecial: Special | undefined;
  private lastChoice: Choice | undefined;
  private decisionBeat = LONG_AGO;
  private busyBeat = NEVER;
  private specialBeat = LONG_AGO;
  private retreatBeat = LONG_AGO;
  private staggerTick = LONG_AGO;
  /** Until then an announced special is under way. */
  private resoluteTick = LONG_AGO;

  /** It sleeps, untouchable, until `wake`. */
  static spawn(run: Run, at: Point): Boss {
    const enemy = addEnemy(run, "boss", at, "dormant");
    const boss = new Boss(run, enemy, { ...run.world.terrain, cover: [] });
    enemy.invulnerableTick = NEVER;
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
    this.enemy.invulnerableTick = beatToTick(this.busyBeat);
    this.face(landing);
    this.setState("leap", this.travelTo(landing, this.enemy.invulnerableTick - tick - 1, WAKING_LEAP) + 1);
  }

  decide(beat: number): void {
    const { enemy, rules } = this;
    const { world } = this.run;
    this.followThrough();
    const target = nearestHero(world, enemy);
    if (!target || !this.room) return;
    if (this.pendingSpecial) this.windUpSpecial(this.pendingSpecial, SPECIAL_BEATS - 1, target);
    this.pendingSpecial = undefined;
    if (beat < this.busyBeat) return;
    this.ground = this.room;
    if (enemy.state === "cast") {
      this.busyBeat = beat + 1;
      this.retreat(target);
      return;
    }
    this.setState("fight");
    const interval = world.phase === "past" ? rules.pastBeats : rules.futureBeats;
    // A periodic anchor announced just before the gate locked is settled first.
    if (world.anchor || beat - this.decisionBeat < interval) return;
    this.decisionBeat = beat;
    BOSS_TREE(this.situation(target, beat));
  }

  /** An announced special resolves as announced, so not even a Slam stops one. */
  struck(tick: number, move: HeroAttack): void {
    const { enemy, rules } = this;
    this.hits.add(tick);
    if (move !== "slam" || tick <= this.resoluteTick) return;
    if (tick - this.staggerTick < beatToTick(rules.stagger.immuneBeats)) return;
    this.staggerTick = tick;
    this.busyBeat = beatOf(Math.max(tick + TICKS_PER_BEAT / 2, this.run.world.tick)) + 1 + rules.stagger.beats;
    this.stop();
    this.setAct("none");
    cancelAttacksOf(this.run, enemy, tick);
    this.setState("stagger", beatToTick(this.busyBeat));
  }

  private situation(target: Hero, beat: number): Situation {
    const { world } = this.run;
    const { special, retreat, keepAwayRange } = this.rules;
    const waited = beat - this.specialBeat;
    const urge = waited >= special.maxGapBeats - SLACK_BEATS ? "due" : "ready";
    return {
      phase: world.phase,
      range: this.rangeTo(target),
      special: waited < special.minGapBeats ? "cooling" : urge,
      isPinned:
        beat - this.retreatBeat >= retreat.cooldownBeats &&
        this.hits.hasInARow(retreat.hits, retreat.gapMs, world.tick),
      isPressed: this.lastChoice !== "skipAway" && distanceBetween(this.enemy, target) <= keepAwayRange,
      choose: (choice) => {
        this.lastChoice = choice;
        this.carryOut(choice, target, beat);
      },
    };
  }

  private carryOut(choice: Choice, target: Hero, beat: number): void {
    if (choice === "thrust" || choice === "twoWay") this.announce(choice, target, beat);
    else if (choice === "cast") this.cast(beat);
    else this[choice](target);
  }

  private announce(special: Special, target: Hero, beat: number): void {
    this.specialBeat = beat;
    this.busyBeat = beat + SPECIAL_BEATS + 1;
    this.resoluteTick = beatToTick(beat + SPECIAL_BEATS) + connectDelay(this.run.rules);
    announceAnchor(this.run, beat + SPECIAL_BEATS - 1, "boss", this.enemy);
    if (this.rangeTo(target) === (special === "thrust" ? "mid" : "near")) {
      this.windUpSpecial(special, SPECIAL_BEATS, target);
    } else {
      this.pendingSpecial = special;
      this.hopForSpecial(special, target);
    }
  }

  private cast(beat: number): void {
    this.retreatBeat = beat;
    this.busyBeat = beat + this.rules.retreat.castBeats;
    this.hits.clear();
    this.setState("cast", beatToTick(this.busyBeat));
  }
}
