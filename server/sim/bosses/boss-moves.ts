import { TICKS_PER_BEAT, TICKS_PER_SECOND } from "../../../shared/time/ticks.ts";
import type { Level1Blow } from "../../../shared/protocol/names.ts";
import type { Point } from "../../../shared/protocol/view.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import { launchShots, level1Force, raiseBlow } from "../combat/enemy-attacks.ts";
import { EnemyBehavior } from "../enemies/enemy-behavior.ts";
import { partyFactor } from "../hero/party.ts";
import type { Range } from "./boss-tree.ts";

export type Special = "thrust" | "twoWay";

const COMBO = ["combo1", "combo2", "combo3"] as const;
const BARRAGES = ["stream", "wave"] as const;
/** In px. */
const HOP = 70;
/** Of the near range: where it stands to fight up close. */
const CLOSE = 0.75;

/** What the boss's body can do. When to do it is `Boss`'s business. */
export abstract class BossMoves extends EnemyBehavior {
  protected readonly rules = this.run.rules.enemies.boss;
  private combos = 0;
  private barrages = 0;

  protected walk(): void {
    // All of its movement is travel, chosen on the beat.
  }

  protected rangeTo(target: Point): Range {
    const distance = distanceBetween(this.enemy, target);
    return distance <= this.rules.nearRange ? "near" : distance <= this.rules.farRange ? "mid" : "far";
  }

  /** On each beat: lets fall the move whose wind-up ends now. */
  protected followThrough(): void {
    const { act, actEndTick } = this.enemy;
    if (act === "none" || act === "tell" || act === "breather" || this.run.world.tick < actEndTick) return;
    if (act === "stream" || act === "wave" || act === "twoWay")
      launchShots(this.run, this.enemy, act, level1Force(this.run, act));
    this.release(act);
  }

  protected combo(target: Point): void {
    this.strike(COMBO[this.combos++ % COMBO.length] ?? "combo1", 1, target);
  }

  protected barrage(target: Point): void {
    this.windUp(BARRAGES[this.barrages++ % BARRAGES.length] ?? "stream", 1, target);
  }

  protected windUpSpecial(special: Special, beats: number, target: Point): void {
    if (special === "thrust") this.strike(special, beats, target);
    else this.windUp(special, beats, target);
  }

  /** Hops, within the beat, to the range that a special is made for. */
  protected hopForSpecial(special: Special, target: Point): void {
    const { nearRange, farRange } = this.rules;
    const wanted = special === "thrust" ? (nearRange + farRange) / 2 : nearRange * CLOSE;
    const shortBy = wanted - distanceBetween(this.enemy, target);
    this.dart(shortBy > 0 ? this.refugeFrom(target, shortBy) : this.placeAt(wanted, target), HOP);
  }

  protected dash(target: Point): void {
    this.setState("dash", this.dart(this.placeAt(this.rules.nearRange * CLOSE, target), 0));
  }

  protected advance(target: Point): void {
    const place = this.placeAt(this.rules.nearRange * CLOSE, target);
    this.travelTo(place, (distanceBetween(this.enemy, place) * TICKS_PER_SECOND) / this.rules.speed, 0);
  }

  /** To the far end of mid range, from where it can go on shooting. */
  protected skipAway(from: Point): void {
    const refuge = this.refugeFrom(from, this.rules.farRange - distanceBetween(this.enemy, from));
    this.dart(refuge, refuge.isPastHero ? 2 * HOP : HOP);
  }

  protected retreat(from: Point): void {
    const refuge = this.refugeFrom(from, this.rules.retreat.distance);
    this.setState("retreat", this.dart(refuge, refuge.isPastHero ? 2 * HOP : HOP));
  }

  private strike(move: Exclude<Level1Blow, "swing">, beats: number, target: Point): void {
    const { reach, height } = this.rules[move];
    const shape = move === "combo3" ? "ring" : "box";
    this.windUp(move, beats, target);
    // A party spreads the boss's attention and revives its fallen, which more HP alone does not make up for.
    const force = level1Force(this.run, move, partyFactor(this.run, this.run.rules.coop.bossBlowPerHero));
    raiseBlow(this.run, this.enemy, move, force, { shape, reach, height, halfWidth: this.rules.blowHalfWidth });
  }

  /** The point on this side of the target that is `distance` from it. */
  private placeAt(distance: number, target: Point): Point {
    this.face(target);
    return this.withinGround(target.x - this.enemy.faceX * distance, target.y - this.enemy.faceY * distance);
  }

  /** A quick move that is over before the next beat. */
  private dart(to: Point, hop: number): number {
    const { tick } = this.run.world;
    return this.travelTo(to, tick + TICKS_PER_BEAT - 1 - Math.max(tick, this.rootedTick), hop);
  }
}
