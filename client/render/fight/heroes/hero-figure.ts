import { strikeReach } from "../../../../shared/hero/stats.ts";
import { isDashing, isDown, isOverheated } from "../../../../shared/hero/status.ts";
import type { Grade } from "../../../../shared/protocol/names.ts";
import type { HeroView } from "../../../../shared/protocol/actors.ts";
import { TICK_MS, tickToMs } from "../../../../shared/time/ticks.ts";
import { beatsBetween, currentBeatMs } from "../../beats.ts";
import { mixColours, seatColour } from "../../palette.ts";
import { SHAPES } from "../art/shapes.ts";
import { NO_TINT } from "../batch.ts";
import { DEGREE, fraction, pulse } from "../easing.ts";
import { ActorFigure } from "../figure.ts";
import { isPlane } from "../lines.ts";
import { ClipPlayer } from "../rig/clip-player.ts";
import { drawRimLight, Humanoid } from "../rig/humanoid.ts";
import { flashAlpha, hasDecorations, type RenderScene } from "../scene.ts";
import { playHeroClip } from "./choose-clip.ts";
import type { HeroAppearance, HeroLook, WeaponLook } from "./hero-look.ts";
import { gunPlace } from "./weapon-signs.ts";

/** The gun stays out a little over a beat, so that it is not put away between bursts. */
const AIM_BEATS = 1.27;
/** A hero who heads up the picture more steeply than this sine is seen from behind. */
const TURNS_AWAY_AT = -0.8;
/** In px. */
const GUN_ARM = 26;
const ROW_DEPTH = 5;
const DOWN_TINT = 0x5a5870;

export class HeroFigure extends ActorFigure {
  readonly player = new ClipPlayer();
  readonly body: Humanoid;
  /** The grade of the latest press, and when it was given. */
  grade: Grade = "good";
  gradeMs = -Infinity;
  /** How many rows its name tag is raised to clear the others, now and once it has settled. */
  tagRow = 0;
  wantedRow = 0;
  /** The direction in which it faces or shoots, as a unit vector. */
  headingX = 1;
  headingY = 0;
  /** The direction in which it last moved, in radians. */
  course = 0;
  /** Where the latest strike was made. Its trail stays there if the hero dashes on. */
  readonly struckFrom = { tick: NaN, x: 0, y: 0, facing: 1, heading: 0 };
  private readonly skins: ReturnType<HeroLook["skins"]>;
  private readonly aimed = { x: 1, y: 0 };
  private dashMs = -Infinity;
  private afterEndMs = 0;

  constructor(
    public view: HeroView,
    readonly look: HeroLook,
    readonly weapon: WeaponLook,
  ) {
    super();
    this.skins = look.skins(weapon.gun);
    this.body = new Humanoid(this.skins.front);
  }

  get seat(): number {
    return this.view.id - 1;
  }

  get heading(): number {
    return Math.atan2(this.headingY, this.headingX);
  }

  /** In the side view each hero stands in its own `row`, from 0 at the front, so that none wholly hides another. */
  update(scene: RenderScene, given: HeroView, row: number): void {
    const { frame } = scene;
    const { view } = frame;
    const { player, body } = this;
    // The view stops on the last hit of a run, whose animation should still finish.
    this.afterEndMs = view.outcome ? this.afterEndMs + scene.elapsedMs : 0;
    const hero = view.outcome ? { ...given, tick: given.tick + this.afterEndMs / TICK_MS } : given;
    const isOver = this.afterEndMs > currentBeatMs(frame);
    const [dx, dy] = [hero.x - this.view.x, hero.y - this.view.y];
    if (Math.hypot(dx, dy) > 0.5) this.course = Math.atan2(dy, dx);
    this.view = hero;
    this.radius = hero.stats.radius;
    this.height = hero.stats.height;
    this.face(hero.faceX);
    this.moveTo(scene, hero.x, hero.y - (isPlane(scene) ? 0 : row * ROW_DEPTH), hero.z);
    player.track(scene, this, hero.z > 0);
    if (isDashing(hero)) this.dashMs = scene.nowMs - tickToMs(hero.tick - hero.dashTick + 1);
    const isAiming = !isOver && this.aim(scene, hero);
    this.headingX = isAiming ? this.aimed.x : hero.faceX;
    this.headingY = isAiming ? this.aimed.y : hero.faceY;
    this.face(this.headingX);
    if (hero.attackTick !== this.struckFrom.tick) {
      const { x, y, facing, heading } = this;
      Object.assign(this.struckFrom, { tick: hero.attackTick, x, y, facing, heading });
    }
    const colour = seatColour(scene.palette, this.seat);
    this.colour = isDown(hero) ? mixColours(colour, DOWN_TINT, 0.6) : colour;
    body.skin = this.headingY < TURNS_AWAY_AT && !isDown(hero) && !view.outcome ? this.skins.back : this.skins.front;
    playHeroClip(player, hero, this.look.clips, view.outcome === "won" && isOver, scene);
    player.apply(body.pose, this.facing);
    this.tiltToHeading(isAiming);
    this.rig.begin(this.x, this.y, this.height / body.skin.proportions.height, this.facing);
    this.look.assemble(this.rig, body.solve(), this.appearance(scene));
  }

  override drawShadow(scene: RenderScene): void {
    super.drawShadow(scene);
    const ring = isPlane(scene) ? SHAPES.ring : SHAPES.footRing;
    if (scene.frame.view.heroes.length > 1 && !isDown(this.view))
      scene.batch.draw(ring, this.x, this.groundY + 1, 0, 0.8, 0.8, this.colour, 0.7);
    if (this.player.isMoving && this.view.z === 0 && hasDecorations(scene)) this.drawFootstep(scene);
  }

  draw(scene: RenderScene): void {
    const { batch, frame, palette } = scene;
    const { rig, look, view: hero } = this;
    const isOwn = hero.id === frame.heroId;
    const isDecorated = isOwn || hasDecorations(scene);
    if (isDecorated) this.player.drawAfterImages(scene, rig, look.ghost, this.dashMs, this.colour);
    // In a party or a horde, the player's own hero is lit from both sides.
    if (isOwn && (isPlane(scene) || (frame.view.heroes.length > 1 && hasDecorations(scene))))
      drawRimLight(batch, rig, NO_TINT, -1.5);
    look.drawBehind?.(batch, rig, this.body, this.appearance(scene));
    if (isDecorated) drawRimLight(batch, rig, palette.era[frame.view.phase].glow);
    if (hero.tick < hero.graceTick) rig.draw(batch, 0.2 + flashAlpha(0.4 * pulse(scene.beat), scene));
    else rig.draw(batch, this.flashPower * this.flashLeft(scene), this.flashTint);
    if (isOverheated(hero) && !isDown(hero)) this.drawSteam(scene);
  }

  private appearance({ beat, nowMs }: RenderScene): HeroAppearance {
    const { seat, colour, player } = this;
    return { seat, colour, beat, nowMs, reach: strikeReach(this.view), history: player.history };
  }

  /** Clips are written for a level attack, so the gun arm and the thrown weapon are turned up or down to the heading. */
  private tiltToHeading(isAiming: boolean): void {
    const { pose } = this.body;
    const tilt = Math.atan2(this.headingY, Math.abs(this.headingX));
    if (isAiming && (pose.gun < 1 || tilt !== 0))
      Object.assign(pose, { gun: 1, farHandX: GUN_ARM * Math.cos(tilt), farHandY: -GUN_ARM * Math.sin(tilt) });
    pose.weapon += (tilt / DEGREE) * pose.chain;
    pose.head += (tilt / DEGREE) * 0.15;
  }

  /** A hero who shoots while running away still faces the way of the shots. Returns whether the gun is out. */
  private aim({ frame }: RenderScene, hero: HeroView): boolean {
    const isRecent = beatsBetween(frame, hero.attackTick, hero.tick) <= AIM_BEATS;
    if (hero.attack !== "shoot" || !isRecent || hero.attackTick <= hero.dashTick || isDown(hero)) return false;
    // Some weapons are raised with no shot, and some shots, such as one that comes back, leave with no press.
    if (hero.attackTick !== this.struckFrom.tick) Object.assign(this.aimed, { x: hero.faceX, y: hero.faceY });
    for (const { source, ability, launchTick, dirX, dirY } of frame.view.volleys) {
      if (source === hero.id && !ability && launchTick === hero.attackTick)
        Object.assign(this.aimed, { x: dirX, y: dirY });
    }
    return true;
  }

  /** A running hero lands a foot on each half beat. */
  private drawFootstep({ batch, beat, nowMs, frame }: RenderScene): void {
    const age = fraction(beat * 2);
    const { x, y } = this.player.history.seek(nowMs - (age * currentBeatMs(frame)) / 2);
    const size = 0.55 * Math.sin(Math.PI * Math.sqrt(age));
    batch.draw(SHAPES.puff, x, y - 2 - 7 * age, age, size, size, NO_TINT, 0.4);
  }

  /** Steam rises from an overheated gun. */
  private drawSteam({ batch, beat, palette }: RenderScene): void {
    const { x, y } = gunPlace(this);
    batch.draw(SHAPES.glow, x, y, 0, 0.5, 0.5, palette.strong, 0.9);
    for (let puff = 0; puff < 3; puff++) {
      const age = fraction(beat * 0.75 + puff / 3);
      const size = 0.3 + age * 0.6;
      batch.draw(
        SHAPES.puff,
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
