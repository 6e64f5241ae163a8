import { BEAT_MS, TICK_MS, TICKS_PER_BEAT, tickToMs } from "../../../../shared/time/ticks.ts";
import { isDashing, isDown, isOverheated } from "../../../../shared/hero/status.ts";
import { strikeReach } from "../../../../shared/hero/stats.ts";
import type { Grade } from "../../../../shared/protocol/names.ts";
import type { HeroView } from "../../../../shared/protocol/view.ts";
import { mixColours, seatColour } from "../../palette.ts";
import { HERO_GHOST } from "../art/ghosts.ts";
import { HERO, HERO_FROM_BEHIND } from "../../../../content/heroes/wanderer/art.ts";
import { SHAPES } from "../art/shapes.ts";
import { NO_TINT } from "../batch.ts";
import { DEGREE, fraction, pulse } from "../easing.ts";
import { isPlane } from "../lines.ts";
import { poseHero } from "../poses/choose.ts";
import { flashAlpha, hasDecorations, type FightScene } from "../scene.ts";
import { Figure, TURNS_AT } from "../figures/figure.ts";
import { drawHero } from "../../../../content/heroes/wanderer/gear.ts";
import { drawSteam } from "./side-view-marks.ts";

/** A little over a beat, so that the gun stays out from one burst to the next. */
const AIM_TICKS = TICKS_PER_BEAT + 8;
/** A hero who heads up the picture more steeply than this sine is seen from behind. */
const TURNS_AWAY_AT = -0.8;
/** In px. */
const GUN_ARM = 26;
const RANK_DEPTH = 5;

export class HeroFigure extends Figure {
  /** The latest press. */
  grade: Grade = "good";
  gradeMs = -Infinity;
  /** How far its tag is raised to clear the others, in rows. */
  tagRow = 0;
  wantedRow = 0;
  private dashMs = -Infinity;
  private afterEndMs = 0;
  /** The way that it faces or shoots, as a unit vector, and the way that it last moved, in radians. */
  headingX = 1;
  headingY = 0;
  course = 0;
  private readonly aimed = { x: 1, y: 0 };
  /** Where the latest strike was made: its ribbon stays there if the hero dashes on. */
  readonly struckFrom = { tick: NaN, x: 0, y: 0, facing: 1, heading: 0 };

  constructor(public view: HeroView) {
    super(HERO);
  }

  get seat(): number {
    return this.view.id - 1;
  }

  get heading(): number {
    return Math.atan2(this.headingY, this.headingX);
  }

  /** `rank` counts from 0 at the front. In a lane the party is drawn in ranks, so that nobody hides another wholly. */
  update(scene: FightScene, given: HeroView, rank: number): void {
    const { rules, view } = scene.frame;
    // The view stops on the last blow, which should still be followed through.
    this.afterEndMs = view.outcome ? this.afterEndMs + scene.elapsedMs : 0;
    const hero = view.outcome ? { ...given, tick: given.tick + this.afterEndMs / TICK_MS } : given;
    const [dx, dy] = [hero.x - this.x, hero.y - this.groundY];
    if (Math.hypot(dx, dy) > 0.5) this.course = Math.atan2(dy, dx);
    this.view = hero;
    this.follow(scene, hero, rules.hero, isPlane(scene) ? 0 : rank * RANK_DEPTH);
    if (isDashing(hero)) this.dashMs = scene.nowMs - tickToMs(hero.tick - hero.dashTick + 1);
    const isAiming = this.aim(scene, hero);
    this.headingX = isAiming ? this.aimed.x : hero.faceX;
    this.headingY = isAiming ? this.aimed.y : hero.faceY;
    if (Math.abs(this.headingX) > TURNS_AT) this.puppet.facing = Math.sign(this.headingX);
    this.puppet.skin = this.headingY < TURNS_AWAY_AT && !isDown(hero) && !view.outcome ? HERO_FROM_BEHIND : HERO;
    if (hero.attackTick !== this.struckFrom.tick) {
      const { x, y, facing } = this.puppet;
      Object.assign(this.struckFrom, { tick: hero.attackTick, x, y, facing, heading: this.heading });
    }
    const colour = seatColour(scene.palette, this.seat);
    this.puppet.colour = isDown(hero) ? mixColours(colour, 0x5a5870, 0.6) : colour;
    poseHero(this, hero, view.outcome === "won" && this.afterEndMs > BEAT_MS, rules);
    this.finishPose(scene.nowMs);
    this.point(isAiming);
  }

  /** Poses are written for a level blow, so the gun arm and the flung anchor are turned up or down to the heading. */
  private point(isAiming: boolean): void {
    const { pose } = this.puppet;
    const tilt = Math.atan2(this.headingY, Math.abs(this.headingX));
    if (isAiming && (pose.gun < 1 || tilt !== 0)) {
      Object.assign(pose, { gun: 1, farHandX: GUN_ARM * Math.cos(tilt), farHandY: -GUN_ARM * Math.sin(tilt) });
    }
    pose.weapon += (tilt / DEGREE) * pose.chain;
    pose.head += (tilt / DEGREE) * 0.15;
    this.puppet.solve();
  }

  /** A hero who shoots while running away still faces the way of the shots. Returns whether the gun is out. */
  private aim({ frame }: FightScene, hero: HeroView): boolean {
    const isAiming =
      hero.attack === "shoot" && hero.tick - hero.attackTick <= AIM_TICKS && hero.attackTick > hero.dashTick;
    if (!isAiming || isDown(hero) || this.afterEndMs > BEAT_MS) return false;
    for (const { source, ability, dirX, dirY } of frame.view.volleys) {
      if (source === hero.id && !ability) Object.assign(this.aimed, { x: dirX, y: dirY });
    }
    return true;
  }

  override drawShadow(scene: FightScene): void {
    super.drawShadow(scene);
    if (scene.frame.view.heroes.length > 1 && !isDown(this.view)) {
      scene.batch.draw(
        isPlane(scene) ? SHAPES.ring : SHAPES.footRing,
        this.x,
        this.groundY + 1,
        0,
        0.8,
        0.8,
        this.puppet.colour,
        0.7,
      );
    }
    if (this.isMoving && this.view.z === 0 && hasDecorations(scene)) this.drawFootfall(scene);
  }

  draw(scene: FightScene): void {
    const { batch, frame, palette, nowMs } = scene;
    const { puppet, view: hero } = this;
    this.showFlash(scene);
    if (hero.tick < hero.graceTick) {
      puppet.wash = 0.2 + flashAlpha(0.4 * pulse(scene.beat), scene);
      puppet.washTint = NO_TINT;
    }
    const isOwn = hero.id === frame.heroId;
    const isDecorated = isOwn || hasDecorations(scene);
    if (isDecorated) this.drawAfterImages(scene, HERO_GHOST, this.dashMs, puppet.colour);
    // In a party or a horde the player's own hero is lit from both sides.
    if (isOwn && (isPlane(scene) || (frame.view.heroes.length > 1 && hasDecorations(scene))))
      puppet.drawRim(batch, NO_TINT, -1.5);
    const reach = strikeReach(hero);
    const rim = isDecorated ? palette.era[frame.view.phase].glow : undefined;
    drawHero(batch, puppet, { seat: this.seat, reach, rim, trail: this.trail, nowMs });
    if (isOverheated(hero) && !isDown(hero)) drawSteam(scene, this);
  }

  /** The run lands a foot on each half beat. */
  private drawFootfall({ batch, beat, nowMs }: FightScene): void {
    const age = fraction(beat * 2);
    const { x, y } = this.trail.look(nowMs - (age * BEAT_MS) / 2);
    const size = 0.55 * Math.sin(Math.PI * Math.sqrt(age));
    batch.draw(SHAPES.puff, x, y - 2 - 7 * age, age, size, size, NO_TINT, 0.4);
  }
}
