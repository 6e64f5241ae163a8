import type { Point } from "../../../../shared/protocol/space.ts";
import { lengthOf } from "../../../../shared/space/geometry.ts";
import { isLane } from "../../../../shared/space/terrain.ts";
import { currentBeatMs } from "../../beats.ts";
import type { Shape } from "../art/shape.ts";
import { progress, smooth } from "../easing.ts";
import { HIT_STOP_MS, type ActorFigure } from "../figure.ts";
import { PositionHistory } from "../position-history.ts";
import type { RenderScene } from "../scene.ts";
import { GHOST_SHRINK } from "./ghost.ts";
import { blankPose, copyPose, mixPoses, samplePose, type Clip, type HumanoidPose } from "./pose.ts";
import type { Rig } from "./rig.ts";

const RECOIL_MS = 220;
/** Movement is measured over this long, which spans the gap between two ticks. */
const MOTION_MS = 50;
const AFTER_IMAGES = 4;
const AFTER_IMAGE_GAP_MS = 62;
const AFTER_IMAGE_MS = 230;

/** What choosing a clip needs to know beyond the view, and where the chosen clip is played. */
export interface ClipTarget {
  readonly isMoving: boolean;
  /** The px moved the way that the figure faces, less the px moved backward. */
  readonly walked: number;
  /** The beats since a hero's perfect reload, or since an enemy landed from a leap. */
  readonly beatsSinceCue: number;
  play(clip: Clip, time: number): void;
}

/** Plays clips on one humanoid figure, and blends from each to the next. Each frame: `track`, `play`, then `apply`. */
export class ClipPlayer implements ClipTarget {
  readonly history = new PositionHistory();
  isMoving = false;
  walked = 0;
  beatsSinceCue = Infinity;
  /** These times are on the effects' clock. */
  cueMs = -Infinity;
  private nowMs = 0;
  private beatMs = 0;
  private clip: Clip | undefined;
  private clipMs = -Infinity;
  private heldMs = -Infinity;
  private recoilMs = -Infinity;
  private recoilPx = 0;
  private lastPlace: Point | undefined;
  private readonly former = blankPose();
  private readonly played = blankPose();

  /** Measures how the figure has moved since the last frame. */
  track({ nowMs, frame }: RenderScene, { x, y, groundY, facing }: ActorFigure, isAirborne: boolean): void {
    const { history, lastPlace } = this;
    // On a lane, a figure that moves up the picture is riding a lift.
    const depth = isLane(frame.view.terrain) ? 0 : 1;
    if (lastPlace) this.walked += (x - lastPlace.x) * facing + Math.abs(groundY - lastPlace.y) * depth;
    this.lastPlace = { x, y: groundY };
    this.nowMs = nowMs;
    this.beatMs = currentBeatMs(frame);
    this.beatsSinceCue = (nowMs - this.cueMs) / this.beatMs;
    history.record(nowMs, x, y);
    history.seek(nowMs - MOTION_MS);
    this.isMoving = lengthOf(x - history.x, isAirborne ? 0 : (y - history.y) * depth) > 1;
  }

  play(clip: Clip, time: number): void {
    const { nowMs } = this;
    if (clip !== this.clip) {
      copyPose(this.played, this.former);
      samplePose(clip, time, this.played);
      // The weapon turns the shorter way round to its new angle.
      this.former.weapon += 360 * Math.round((this.played.weapon - this.former.weapon) / 360);
      this.clipMs = this.clip ? nowMs : -Infinity;
      this.clip = clip;
      // A new clip ends a hit-stop, so that an attack is seen to land on the beat even while its maker is being hit.
      this.heldMs = -Infinity;
    }
    if (nowMs - this.heldMs < HIT_STOP_MS) return;
    samplePose(clip, time, this.played);
    const blended = progress(nowMs - this.clipMs, 0, clip.blendBeats * this.beatMs);
    if (blended < 1) mixPoses(this.former, this.played, smooth(blended), this.played);
  }

  /** Starts a hit-stop, and bends the figure `px` to the right. Rapid hits start no new stop, or they would freeze it. */
  takeHit(nowMs: number, px = 0): void {
    if (nowMs - this.heldMs > 2 * HIT_STOP_MS) this.heldMs = nowMs;
    if (px === 0) return;
    this.recoilMs = nowMs;
    this.recoilPx = px;
  }

  /** Writes the played pose, with its recoil, into `pose`. */
  apply(pose: HumanoidPose, facing: number): void {
    const push = this.recoilPx * facing * (1 - progress(this.nowMs - this.recoilMs, HIT_STOP_MS, RECOIL_MS)) ** 2;
    copyPose(this.played, pose);
    pose.hipX += push * 0.6;
    pose.lean += push;
    pose.head += push * 1.5;
  }

  /** Draws copies of the figure where it was at even intervals since `startMs`. */
  drawAfterImages(
    { batch, nowMs }: RenderScene,
    { scale, facing }: Rig,
    ghost: Shape,
    startMs: number,
    tint: number,
  ): void {
    const size = scale * GHOST_SHRINK;
    for (let copy = 0; copy < AFTER_IMAGES; copy++) {
      const age = nowMs - startMs - copy * AFTER_IMAGE_GAP_MS;
      if (age <= 0 || age >= AFTER_IMAGE_MS) continue;
      const { x, y } = this.history.seek(nowMs - age);
      batch.draw(ghost, x, y, 0, size * facing, size, tint, 0.6 * (1 - age / AFTER_IMAGE_MS));
    }
  }
}
