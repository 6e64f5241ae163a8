import { beatsSince } from "../../beats.ts";
import { stageOf } from "../../enemy-rank.ts";
import { mixColours } from "../../palette.ts";
import { SHAPES } from "../art/shapes.ts";
import { NO_TINT } from "../batch.ts";
import { DEGREE, mix, progress, slowDown } from "../easing.ts";
import { blendKeyPoses, jointPoseOf, type JointPose, type KeyPoses } from "../rig/joint-pose.ts";
import type { Rig } from "../rig/rig.ts";
import { hasDecorations, type RenderScene } from "../scene.ts";
import type { EnemyFigure } from "./enemy-figure.ts";
import type { Appearance, EnemyAnimator, EnemyLook, EnemyLookOptions } from "./enemy-look.ts";

const RIM_PX = 2.2;
/** The limbs of a boss's new stage unfold over this long. */
const UNFOLD_BEATS = 1.5;

/** `stage` has a fraction while the limbs of the next stage unfold. */
export interface JointedAppearance extends Appearance {
  /** How far below the horizontal it aims, in degrees. */
  readonly tilt: number;
  /** How far its guard is open, from 0 to 1. A still figure holds it shut. */
  readonly openness: number;
  /** How far it is above its floor, in px. */
  readonly altitude: number;
}

export interface JointedLookSpec extends EnemyLookOptions, KeyPoses {
  readonly height: number;
  /** Adds the figure's parts to the rig, from back to front. */
  assemble(rig: Rig, pose: JointPose, appearance: JointedAppearance): void;
}

/** A look whose parts hang from joints of its own making, and which blends between a few key poses. */
export const jointedLook = (spec: JointedLookSpec): EnemyLook => ({
  ...spec,
  createAnimator: () => new JointedAnimator(spec),
  assembleStill: (rig, appearance) =>
    spec.assemble(rig, jointPoseOf(spec.rest), { ...appearance, tilt: 0, openness: 0, altitude: 0 }),
  drawRim: (batch, rig, tint) => rig.drawSilhouette(batch, -2 * rig.scale, -2 * rig.scale, tint, 1),
});

class JointedAnimator implements EnemyAnimator {
  private pose: JointPose;

  constructor(private readonly spec: JointedLookSpec) {
    this.pose = jointPoseOf(spec.rest);
  }

  update(scene: RenderScene, figure: EnemyFigure): void {
    const { view: enemy, focus } = figure;
    const isFrozen = scene.frame.view.tick < enemy.frozenTick && enemy.act === "none";
    if (!isFrozen) this.pose = blendKeyPoses(this.spec, enemy, scene);
    const { focusX: x, focusY: y } = this.pose;
    if (y !== 0) Object.assign(focus, { x, y });
    this.assemble(scene, figure);
  }

  die(scene: RenderScene, figure: EnemyFigure): void {
    this.pose = jointPoseOf(this.spec.rest, this.spec.cry);
    this.assemble(scene, figure);
  }

  drawOutline(scene: RenderScene, figure: EnemyFigure): void {
    if (!hasDecorations(scene)) return;
    const flash = figure.flashLeft(scene);
    const tint = mixColours(scene.palette.era[figure.phase].accent, NO_TINT, flash);
    figure.rig.drawSilhouette(scene.batch, -RIM_PX - flash, -RIM_PX - flash, tint, 1);
  }

  drawSigns({ overlay, frame }: RenderScene, { view: enemy, x, chestY, facing }: EnemyFigure): void {
    if (enemy.act !== "tell") return;
    const size = mix(3, 1.9, slowDown(progress(frame.view.tick, enemy.actTick, enemy.actTick + 8)));
    overlay.draw(SHAPES.alert, x + facing * 70, chestY - 50, 0, size, size, NO_TINT, 1);
  }

  private assemble({ frame, beat, palette }: RenderScene, figure: EnemyFigure): void {
    const { view: enemy, rig, strength, phase, openness } = figure;
    const unfolded =
      enemy.state === "cast" ? slowDown(progress(beatsSince(frame, enemy.stateTick), 0, UNFOLD_BEATS)) : 1;
    this.spec.assemble(rig, this.pose, {
      ...{ strength, phase, beat, palette, openness },
      altitude: enemy.z - enemy.floorZ,
      isDormant: enemy.state === "dormant",
      tilt: Math.atan2(enemy.faceY, Math.abs(enemy.faceX)) / DEGREE,
      stage: Math.max(1, stageOf(frame.view, enemy) - 1 + unfolded),
    });
  }
}
