import { connectDelay } from "../../../../shared/time/grading.ts";
import { beatOf, beatToTick } from "../../../../shared/time/ticks.ts";
import type { Flight, Point } from "../../../../shared/protocol/view.ts";
import { isBlow, leadBeats, windUpBeats, type Move, type Pattern } from "../../../../shared/rules/patterns.ts";
import { damageDealtFactor, strengthIn } from "../../../../shared/rules/strength.ts";
import { turned } from "../../../../shared/space/angles.ts";
import { distanceBetween } from "../../../../shared/space/geometry.ts";
import { pathMargin, raycast } from "../../../../shared/space/terrain.ts";
import { raiseBlow, snapshot, type Force } from "../../combat/enemy-attacks.ts";
import { launchSeeker } from "../../combat/seekers.ts";
import { addVolley } from "../../combat/volleys.ts";
import { partyFactor } from "../../hero/party.ts";
import type { Hero } from "../../world.ts";
import { Strider } from "../strider.ts";
import { rainFlight, ringFlight, spanFrom, spreadOf, volleyFlight } from "./pattern.ts";

interface Wave {
  readonly pattern: Pattern;
  readonly index: number;
  readonly startBeat: number;
  readonly fallBeat: number;
}

/** No blow here can be jumped. In px. */
const BLOW_HEIGHT = 1000;
/** A Lunge's warning runs this far past its target, and the body stops this far short of the warning's tip, in px. */
const OVERSHOOT = 190;
const BODY_LENGTH = 70;
/** Seekers set out this many turns to one side or the other, so that they are seen to curve in. */
const SEEKER_SWERVE = 0.2;

/** An enemy of the Expedition. It plays patterns on the beat grid, and stands still while it does. */
export abstract class Performer extends Strider {
  private waves: Wave[] = [];
  private rainHeading: Point = { x: 1, y: 0 };
  private rush: Point | undefined;
  private hitboxes = 0;

  /** Its base attack just now. */
  protected abstract readonly attack: number;

  /** Nothing shoves it. */
  protected abstract readonly isPlanted: boolean;

  /** A wave of a Volley or a Seeker is aimed at each of these. Blows go for them in turn. */
  protected abstract targets(): readonly Hero[];

  /** On each beat, before the waves that are due. */
  protected abstract plan(beat: number): void;

  protected get isPerforming(): boolean {
    return this.waves.length > 0 || this.enemy.lastMoveTick === this.run.world.tick;
  }

  /** Its first sign is now. Returns the beat on which its last wave falls. */
  protected perform(pattern: Pattern): number {
    const { world, rules } = this.run;
    const { move, waves = 1, every = 1 } = pattern;
    const firstBeat = beatOf(world.tick) + leadBeats(move, rules);
    for (let index = 0; index < waves; index++) {
      const fallBeat = firstBeat + index * every;
      this.waves.push({ pattern, index, startBeat: fallBeat - windUpBeats(move, rules), fallBeat });
    }
    return firstBeat + (waves - 1) * every;
  }

  /** Drops the waves whose wind-up starts on this beat or later. */
  protected breakOff(fromBeat: number): void {
    this.waves = this.waves.filter(({ startBeat }) => startBeat < fromBeat);
  }

  protected followThrough(): void {
    const { enemy } = this;
    const beat = beatOf(this.run.world.tick);
    this.plan(beat);
    for (const wave of this.waves) if (wave.fallBeat === beat) this.fall(wave);
    this.waves = this.waves.filter(({ fallBeat }) => fallBeat > beat);
    for (const wave of this.waves) if (wave.startBeat === beat) this.begin(wave);
    this.showNextWave(beat);
    if (this.isPerforming || this.isPlanted) enemy.shoveX = enemy.shoveY = 0;
  }

  /** Of waves that overlap, its pose is for the one that falls first. */
  private showNextWave(beat: number): void {
    const { enemy } = this;
    const [next] = this.waves.filter(({ startBeat }) => startBeat <= beat).sort((a, b) => a.fallBeat - b.fallBeat);
    if (next) {
      enemy.act = next.pattern.move;
      enemy.actTick = beatToTick(next.startBeat);
      enemy.actEndTick = beatToTick(next.fallBeat);
    } else if (this.waves.some(({ pattern, startBeat }) => pattern.move === "lunge" && startBeat === beat + 1)) {
      this.faceQuarry(0);
      this.setAct("tell", 1);
    } else {
      this.setAct("none");
    }
  }

  /** Turns to where the hero whose turn it is will be in so many ticks, and returns that place. */
  private faceQuarry(ticks: number): Point | undefined {
    const targets = this.targets();
    const hero = targets[this.hitboxes % targets.length];
    const place = hero && this.ahead(hero, ticks);
    if (place) this.face(place);
    return place;
  }

  private get heading(): Point {
    return { x: this.enemy.faceX, y: this.enemy.faceY };
  }

  /** A Lunge is aimed half-way along a hero's run, so that neither running on nor stopping gets clear of it. */
  private begin({ pattern, fallBeat, startBeat }: Wave): void {
    const { move } = pattern;
    const beats = fallBeat - startBeat;
    const place = this.faceQuarry(move === "lunge" ? (beatToTick(beats) + connectDelay(this.run.rules)) / 2 : 0);
    if (!place) return;
    this.setAct(move, beats);
    if (isBlow(move)) this.hitboxes++;
    if (move === "swipe")
      this.mark(move, raycast(this.enemy, this.heading, this.run.rules.attacks.swipe.reach, this.run.world.terrain));
    if (move === "lunge") this.markLunge(distanceBetween(this.enemy, place));
    if (move === "beam") this.markBeam(pattern);
  }

  private markLunge(distance: number): void {
    const { enemy, heading } = this;
    const { world, rules } = this.run;
    const reach = raycast(enemy, heading, Math.min(distance + OVERSHOOT, rules.attacks.lunge.reach), world.terrain);
    const run = raycast(enemy, heading, Math.max(0, reach - BODY_LENGTH), world.terrain, pathMargin(this.halfWidth));
    this.rush = { x: enemy.x + heading.x * run, y: enemy.y + heading.y * run };
    this.mark("lunge", reach);
  }

  private markBeam(pattern: Pattern): void {
    const { enemy, run, heading } = this;
    const { first, step } = spreadOf(pattern);
    for (let line = (pattern.count ?? 1) - 1; line >= 0; line--) {
      ({ x: enemy.faceX, y: enemy.faceY } = turned(heading.x, heading.y, first + step * line));
      this.mark("beam", raycast(enemy, this.heading, spanFrom(enemy, run), run.world.terrain));
    }
    ({ x: enemy.faceX, y: enemy.faceY } = heading);
  }

  private mark(move: "lunge" | "beam" | "swipe", reach: number): void {
    const { halfWidth } = this.run.rules.attacks[move];
    const shape = { shape: "box", reach: Math.round(reach), halfWidth, height: BLOW_HEIGHT } as const;
    raiseBlow(this.run, this.enemy, move, this.force(move), shape);
  }

  private fall({ pattern, index }: Wave): void {
    const { enemy, run } = this;
    const { move } = pattern;
    this.release(move);
    if (move === "lunge") {
      if (this.rush) this.setLeg(this.rush, connectDelay(run.rules) + 1);
      this.rush = undefined;
    }
    if (move === "ring") this.launch(move, ringFlight(run, enemy));
    if (move === "rain") {
      if (index === 0 && this.faceQuarry(0)) this.rainHeading = this.heading;
      this.launch(move, rainFlight(run, enemy, this.rainHeading, pattern, index));
    }
    if (move !== "volley" && move !== "seeker") return;
    for (const hero of this.targets()) {
      this.face(this.ahead(hero, 0));
      if (move === "volley") this.launch(move, volleyFlight(run, enemy));
      else this.loose(hero, index % 2 === 0 ? SEEKER_SWERVE : -SEEKER_SWERVE);
    }
  }

  private loose(hero: Hero, swerve: number): void {
    const { enemy, run } = this;
    const harm = snapshot(run, enemy, "seeker", this.force("seeker"));
    launchSeeker(run, enemy, turned(enemy.faceX, enemy.faceY, swerve), hero, harm);
  }

  private launch(move: "rain" | "volley" | "ring", flight: Flight): void {
    const { enemy, run } = this;
    addVolley(run.world, flight, enemy.id, move, snapshot(run, enemy, move, this.force(move)), undefined);
  }

  private force(move: Move): Force {
    const { world, rules } = this.run;
    const strength = damageDealtFactor(rules, strengthIn(this.enemy, world.phase));
    const party = partyFactor(this.run, rules.expedition.attackPerHero);
    return { damage: this.attack * rules.attacks[move].damage * strength * party * rules.expedition.harm, share: 0 };
  }
}
