import { BEAT_MS, TICK_MS, TICKS_PER_BEAT, tickToMs } from "../../../../shared/beat/time.ts";
import { isDashing, isDown, isOverheated } from "../../../../shared/hero/status.ts";
import type { Grade } from "../../../../shared/protocol/names.ts";
import type { HeroView } from "../../../../shared/protocol/view.ts";
import { isLane } from "../../../../shared/space/terrain.ts";
import { mixColours, seatColour } from "../../palette.ts";
import { HERO_GHOST } from "../art/ghosts.ts";
import { HERO } from "../art/hero.ts";
import { LARGE, MARKS, UNIT } from "../art/marks.ts";
import { NO_TINT } from "../brush.ts";
import { fraction, mix, progress, pulse } from "../easing.ts";
import { poseHero } from "../poses/choose.ts";
import { glare, hasFrills, type Scene } from "../scene.ts";
import { Figure } from "./figure.ts";
import { drawHero } from "./hero-gear.ts";

/** Each strike's ribbon: the height of its centre, and how far above that it starts (or below), in px. */
const RIBBONS = {
  strike1: { centre: 44, rise: 72 },
  strike2: { centre: 60, rise: -58 },
  strike3: { centre: 36, rise: 110 },
} as const;
const RIBBON_BEATS = 0.42;
/** In px. */
const RANK_DEPTH = 5;
/** The beat ring's radius when the beat falls, and a beat before, in px. */
const RING = 30;
const RING_START = 84;

export class HeroFigure extends Figure {
  /** The latest press. */
  grade: Grade = "good";
  gradeMs = -Infinity;
  /** How far its tag is raised to clear the others, in rows. */
  tagRow = 0;
  wantedRow = 0;
  private dashMs = -Infinity;
  private afterEndMs = 0;
  /** Where the latest strike was made: its ribbon stays there if the hero dashes on. */
  private readonly struckFrom = { tick: NaN, x: 0, y: 0, facing: 1 };

  constructor(public view: HeroView) {
    super(HERO);
  }

  get seat(): number {
    return this.view.id - 1;
  }

  /** `rank` counts from 0 at the front. In a lane the party is drawn in ranks, so that nobody hides another wholly. */
  update(scene: Scene, given: HeroView, rank: number): void {
    const { rules, view } = scene.frame;
    // The view stops on the last blow, which should still be followed through.
    this.afterEndMs = view.outcome ? this.afterEndMs + scene.elapsedMs : 0;
    const hero = view.outcome ? { ...given, tick: given.tick + this.afterEndMs / TICK_MS } : given;
    this.view = hero;
    this.follow(scene, hero, rules.hero, isLane(view.terrain) ? rank * RANK_DEPTH : 0);
    if (isDashing(hero, rules)) this.dashMs = scene.nowMs - tickToMs(hero.tick - hero.dashTick + 1);
    if (hero.attackTick !== this.struckFrom.tick) {
      const { x, y, facing } = this.puppet;
      Object.assign(this.struckFrom, { tick: hero.attackTick, x, y, facing });
    }
    const colour = seatColour(scene.palette, this.seat);
    this.puppet.colour = isDown(hero) ? mixColours(colour, 0x5a5870, 0.6) : colour;
    poseHero(this, hero, view.outcome === "won" && this.afterEndMs > BEAT_MS, rules);
    this.finishPose(scene.nowMs);
  }

  override drawShadow(scene: Scene): void {
    super.drawShadow(scene);
    if (scene.frame.view.heroes.length > 1 && !isDown(this.view)) {
      scene.brush.stamp(MARKS.footRing, this.x, this.groundY + 1, 0, 0.8, 0.8, this.puppet.colour, 0.7);
    }
    if (this.isMoving && this.view.z === 0 && hasFrills(scene)) this.drawFootfall(scene);
  }

  /** It closes on each beat, so that the game can be played muted. */
  drawBeatRing(scene: Scene): void {
    const { brush, frame, beat, palette } = scene;
    const { x, groundY } = this;
    const { colour } = this.puppet;
    if (isDown(this.view) || frame.view.outcome) return;
    const closing = mix(RING_START, RING, fraction(beat)) / LARGE;
    const size = RING / UNIT;
    const judged = 1 - progress(scene.nowMs - this.gradeMs, 100, 300);
    const tint = mixColours(mixColours(colour, NO_TINT, pulse(beat)), palette.grade[this.grade], judged);
    brush.stamp(MARKS.disc, x, groundY + 1, 0, size, size / 4, tint, 0.75 * pulse(beat));
    brush.stamp(MARKS.footRing, x, groundY + 1, 0, size, size, tint, 1);
    brush.stamp(MARKS.beatRing, x, groundY + 1, 0, closing, closing, NO_TINT, 0.15 + 0.85 * fraction(beat));
  }

  draw(scene: Scene): void {
    const { brush, frame, palette, nowMs } = scene;
    const { puppet, view: hero } = this;
    this.showFlash(scene);
    if (hero.tick < hero.graceTick) {
      puppet.wash = 0.2 + glare(0.4 * pulse(scene.beat), scene);
      puppet.washTint = NO_TINT;
    }
    const isOwn = hero.id === frame.heroId;
    const isAdorned = isOwn || hasFrills(scene);
    if (isAdorned) this.drawAfterImages(scene, HERO_GHOST, this.dashMs, puppet.colour);
    // In a party the player's own hero is lit from both sides.
    if (isOwn && frame.view.heroes.length > 1 && hasFrills(scene)) puppet.drawRim(brush, NO_TINT, -1.5);
    const { reach } = frame.rules.hero.strike;
    const rim = isAdorned ? palette.era[frame.view.phase].glow : undefined;
    drawHero(brush, puppet, { seat: this.seat, reach, rim, trail: this.trail, nowMs });
    if (isOverheated(hero) && !isDown(hero)) this.drawSteam(scene);
  }

  /** Its outer edge is the strike's real reach. */
  drawRibbon(scene: Scene, emphasis: number): void {
    const { brush, frame } = scene;
    const { attack, attackTick, tick } = this.view;
    const age = (tick - attackTick) / TICKS_PER_BEAT / RIBBON_BEATS;
    if (attack === "slam" || attack === "shoot" || age >= 1) return;
    const { centre, rise } = RIBBONS[attack];
    const { x, y, facing } = this.struckFrom;
    const { colour } = this.puppet;
    const across = (facing * frame.rules.hero.strike.reach) / LARGE;
    const up = rise / LARGE;
    const alpha = emphasis * (this.grade === "miss" ? 0.35 : 1);
    if (emphasis === 1 || hasFrills(scene))
      brush.stamp(MARKS.ribbon, x, y - centre, 0, across, up, colour, alpha * (1 - age));
    brush.stamp(MARKS.ribbonEdge, x, y - centre, 0, across, up, NO_TINT, alpha * (1 - age * age));
  }

  /** The run lands a foot on each half beat. */
  private drawFootfall({ brush, beat, nowMs }: Scene): void {
    const age = fraction(beat * 2);
    const { x } = this.trail.look(nowMs - (age * BEAT_MS) / 2);
    const size = 0.55 * Math.sin(Math.PI * Math.sqrt(age));
    brush.stamp(MARKS.puff, x, this.groundY - 2 - 7 * age, age, size, size, NO_TINT, 0.4);
  }

  private drawSteam({ brush, beat, palette }: Scene): void {
    const { puppet } = this;
    const x = puppet.worldX(puppet.bones.farHand.x + 8);
    const y = puppet.worldY(puppet.bones.farHand.y - 2);
    brush.stamp(MARKS.glow, x, y, 0, 0.5, 0.5, palette.strong, 0.9);
    for (let puff = 0; puff < 3; puff++) {
      const age = fraction(beat * 0.75 + puff / 3);
      const size = 0.3 + age * 0.6;
      brush.stamp(
        MARKS.puff,
        x + 4 * Math.sin(age * 6 + puff),
        y - 4 - age * 30,
        puff,
        size,
        size,
        NO_TINT,
        0.7 * (1 - age),
      );
    }
  }
}
