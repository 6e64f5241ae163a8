import { BEAT_MS } from "../../../../shared/time/ticks.ts";
import type { EnemyView, HeroView } from "../../../../shared/protocol/view.ts";
import type { Body } from "../../../../shared/space/flight.ts";
import { lengthOf } from "../../../../shared/space/geometry.ts";
import { GHOST_SHRINK } from "../art/ghosts.ts";
import { SHAPES, UNIT } from "../art/shapes.ts";
import type { Shape } from "../art/shape.ts";
import { INK_TINT, NO_TINT } from "../batch.ts";
import { progress, smooth } from "../easing.ts";
import { isPlane } from "../lines.ts";
import type { Player } from "../poses/choose.ts";
import type { Skin } from "../rig/skin.ts";
import { blankPose, copyPose, mixPoses, samplePose, type Clip } from "../rig/pose.ts";
import { Puppet } from "../rig/puppet.ts";
import { flashAlpha, type FightScene } from "../scene.ts";
import { PositionHistory } from "../position-history.ts";

/** A hit holds both figures' poses this long. Only the picture stops. */
export const HIT_STOP_MS = 60;
const FLASH_MS = 110;
const RECOIL_MS = 220;
/** Movement is judged over this long, which spans the gap between two ticks. */
const MOTION_MS = 50;
/** One that heads nearly straight up or down the picture keeps the side that it had. */
export const TURNS_AT = 0.2;
const GHOSTS = 4;
const GHOST_GAP_MS = 62;
const GHOST_MS = 230;

/** What heroes and enemies share: a puppet that follows an actor, and passes smoothly from clip to clip. */
export abstract class Figure implements Player {
  readonly puppet: Puppet;
  beat = 0;
  isMoving = false;
  walked = 0;
  beatsSinceCue = Infinity;
  /** When it was last in the view. */
  seenMs = -Infinity;
  /** Its point on the ground, and its body's size in px. */
  groundY = 0;
  radius = 0;
  height = 0;
  protected readonly trail = new PositionHistory();
  protected cueMs = -Infinity;
  private clip: Clip | undefined;
  private clipMs = -Infinity;
  private heldMs = -Infinity;
  private readonly former = blankPose();
  private readonly played = blankPose();
  private flashMs = -Infinity;
  private flashPower = 0;
  private flashTint = NO_TINT;
  private recoilMs = -Infinity;
  private recoilPush = 0;

  constructor(skin: Skin) {
    this.puppet = new Puppet(skin);
  }

  abstract draw(scene: FightScene): void;

  get x(): number {
    return this.puppet.x;
  }

  /** The middle of its body in the picture. */
  get chestY(): number {
    return this.puppet.y - this.height * 0.55;
  }

  get headY(): number {
    return this.puppet.y - this.height;
  }

  play(clip: Clip, time: number): void {
    const nowMs = this.seenMs;
    if (clip !== this.clip) {
      copyPose(this.played, this.former);
      samplePose(clip, time, this.played);
      // The weapon goes the shorter way round to its new place.
      this.former.weapon += 360 * Math.round((this.played.weapon - this.former.weapon) / 360);
      this.clipMs = this.clip ? nowMs : -Infinity;
      this.clip = clip;
      // A blow must be seen to fall on the beat, even by one who is being hit.
      this.heldMs = -Infinity;
    }
    if (nowMs - this.heldMs < HIT_STOP_MS) return;
    samplePose(clip, time, this.played);
    const blended = progress(nowMs - this.clipMs, 0, clip.blendBeats * BEAT_MS);
    if (blended < 1) mixPoses(this.former, this.played, smooth(blended), this.played);
  }

  /** A hail of hits does not freeze it: one hold has to be well over before the next. */
  hold(nowMs: number): void {
    if (nowMs - this.heldMs > 2 * HIT_STOP_MS) this.heldMs = nowMs;
  }

  flash(nowMs: number, power: number, tint = NO_TINT): void {
    this.flashMs = nowMs;
    this.flashPower = power;
    this.flashTint = tint;
  }

  /** `push` is in px, to the right. */
  recoil(nowMs: number, push: number): void {
    this.recoilMs = nowMs;
    this.recoilPush = push;
  }

  cue(nowMs: number): void {
    this.cueMs = nowMs;
  }

  drawShadow(scene: FightScene): void {
    const size = (this.radius * 1.5) / UNIT / (1 + (this.groundY - this.puppet.y) / 220);
    const depth = isPlane(scene) ? size * 0.45 : Math.min(size * 0.2, 0.34);
    scene.batch.draw(SHAPES.disc, this.x, this.groundY + 1, 0, size, depth, INK_TINT, 0.5);
  }

  /**
   * The first half of a frame's update: a clip is played next, and then `finishPose` is called. `setback` draws it that
   * many px further from the viewer than it is.
   */
  protected follow(scene: FightScene, actor: HeroView | EnemyView, body: Body, setback: number, z = actor.z): void {
    const { puppet, trail } = this;
    const { nowMs } = scene;
    const groundY = actor.y - setback;
    if (Math.abs(actor.faceX) > TURNS_AT) puppet.facing = Math.sign(actor.faceX);
    if (this.clip) this.walked += (actor.x - puppet.x) * puppet.facing + Math.abs(groundY - this.groundY);
    // The view stops when the run ends, and nobody should be left hanging in the air.
    const fall = scene.frame.view.outcome && this.clip ? (nowMs - this.seenMs) * 0.5 : undefined;
    puppet.y = fall === undefined ? groundY - z : Math.min(groundY, puppet.y + fall);
    puppet.x = actor.x;
    puppet.scale = body.height / puppet.skin.proportions.height;
    puppet.beat = this.beat = scene.beat;
    this.groundY = groundY;
    this.radius = body.radius;
    this.height = body.height;
    this.seenMs = nowMs;
    this.beatsSinceCue = (nowMs - this.cueMs) / BEAT_MS;
    trail.record(nowMs, puppet.x, puppet.y);
    trail.look(nowMs - MOTION_MS);
    this.isMoving = lengthOf(puppet.x - trail.x, actor.z > 0 ? 0 : puppet.y - trail.y) > 1;
  }

  protected finishPose(nowMs: number): void {
    const { pose, facing } = this.puppet;
    const push = this.recoilPush * facing * (1 - progress(nowMs - this.recoilMs, HIT_STOP_MS, RECOIL_MS)) ** 2;
    copyPose(this.played, pose);
    pose.hipX += push * 0.6;
    pose.lean += push;
    pose.head += push * 1.5;
    this.puppet.solve();
  }

  protected showFlash(scene: FightScene): void {
    const age = scene.nowMs - this.flashMs;
    this.puppet.wash =
      age < 0 ? 0 : flashAlpha(this.flashPower * (1 - progress(age, HIT_STOP_MS / 2, FLASH_MS)), scene);
    this.puppet.washTint = this.flashTint;
  }

  /** Copies of it, left behind at even times since `startMs`. */
  protected drawAfterImages({ batch, nowMs }: FightScene, ghost: Shape, startMs: number, tint: number): void {
    const size = this.puppet.scale * GHOST_SHRINK;
    for (let copy = 0; copy < GHOSTS; copy++) {
      const age = nowMs - startMs - copy * GHOST_GAP_MS;
      if (age <= 0 || age >= GHOST_MS) continue;
      const { x, y } = this.trail.look(nowMs - age);
      batch.draw(ghost, x, y, 0, size * this.puppet.facing, size, tint, 0.6 * (1 - age / GHOST_MS));
    }
  }
}
