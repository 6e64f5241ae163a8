import {
  CHILL_TINT,
  core,
  FAR,
  flame,
  FLAME_CENTRE,
  hasDecorations,
  HIT_STOP_MS,
  NO_TINT,
  progress,
  pulse,
  TURN,
  type Appearance,
  type EnemyAnimator,
  type EnemyFigure,
  type Palette,
  type RenderScene,
  type Rig,
  type RigPart,
  type Shape,
} from "../../../../client/render/look-api.ts";
import { isWindUp, type Strength } from "../../../../shared/protocol/names.ts";
import { AFFIX_ART, WARD_RADIUS } from "./affix-art.ts";
import { CHAMPION_DETAIL, chaserArtOf } from "./art.ts";
import { poseChaser, REST } from "./pose.ts";

/** The scythe is carried this many radians higher than a chaser's own weapon, so that it shows over a crowd. */
const SCYTHE_LIFT = 1.55;
/** A ward fades over its last so many ticks, which tells the player when to strike. */
const WARD_FADE_TICKS = 12;

/** Poses one chaser. The whole body leans and squashes about its feet. */
export class ChaserAnimator implements EnemyAnimator {
  private readonly pose = { ...REST };
  private art = chaserArtOf("plain", "strong");
  private affix: string | undefined;
  private strength: Strength = "strong";
  private isChampion = false;
  private isDecorated = true;
  private hasLegs = true;
  /** How far its ward is up, from 0 to 1. */
  private ward = 1;
  private beat = 0;
  private tint = NO_TINT;
  /** The cosine and sine of its lean. */
  private cos = 1;
  private sin = 0;

  update(scene: RenderScene, figure: EnemyFigure): void {
    const { view: enemy, rig, strength } = figure;
    const { tick } = scene.frame.view;
    this.art = chaserArtOf(enemy.variant, strength);
    this.affix = enemy.affix;
    this.strength = strength;
    this.isChampion = enemy.size > 1;
    this.isDecorated = hasDecorations(scene);
    this.hasLegs = !figure.areFeetHidden;
    this.ward = progress(enemy.invulnerableTick - tick, 0, WARD_FADE_TICKS);
    this.tint = tick < enemy.chillTick || tick < enemy.frozenTick ? CHILL_TINT : NO_TINT;
    const isFrozen = tick < enemy.frozenTick && enemy.act === "none";
    // A hit never stops a wind-up, because the attack must be seen to land on the beat.
    const isStopped = scene.nowMs - figure.struckMs < HIT_STOP_MS && !isWindUp(enemy.act);
    if (!isFrozen && !isStopped) {
      this.beat = scene.beat;
      poseChaser(this.pose, enemy, scene);
    }
    figure.chestY = rig.worldY(this.art.heart[1]);
    figure.headY = rig.worldY(this.art.crown[1]);
    this.assemble(rig, scene.palette);
  }

  die({ palette }: RenderScene, { rig }: EnemyFigure): void {
    this.ward = 0;
    this.assemble(rig, palette);
  }

  assembleStill(rig: Rig, { variant, affix, strength, beat, palette }: Appearance): void {
    Object.assign(this, { art: chaserArtOf(variant, strength), affix, strength, beat });
    this.assemble(rig, palette);
  }

  private assemble(rig: Rig, palette: Palette): void {
    const { art, pose, tint, beat, affix, isChampion } = this;
    const detail = isChampion ? CHAMPION_DETAIL : 1;
    const { body, weapon } = isChampion ? art.champion : art;
    this.cos = Math.cos(pose.lean);
    this.sin = Math.sin(pose.lean);
    if (this.hasLegs) {
      this.add(rig, art.leg, art.hip[0], -art.hip[1], -pose.stride - pose.lean, 1, FAR);
      this.add(rig, art.leg, -art.hip[0], -art.hip[1], pose.stride - pose.lean, 1, tint);
    }
    if (affix === "sowing") {
      const sway = 0.12 * Math.sin(beat * Math.PI) + 0.5 * Math.max(0, pose.lean);
      this.add(rig, AFFIX_ART.stalk, art.crown[0] - 8, art.crown[1] + 16, sway, 1, NO_TINT);
    }
    if (this.strength === "strong") {
      const flicker = 0.14 * Math.sin(beat * TURN * 2 + rig.x);
      const size = 0.72 + 0.2 * pulse(beat);
      this.add(rig, flame, art.fire[0], art.fire[1], flicker - pose.lean, size, palette.strong);
      if (this.isDecorated)
        this.add(rig, flame, art.fire[0], art.fire[1], -flicker - pose.lean, size * 0.62, FLAME_CENTRE);
    }
    const trunk = this.add(rig, body, 0, 0, 0, 1 / detail, tint);
    trunk.silhouette = art.body.silhouette;
    trunk.silhouetteScale = detail;
    trunk.isSolid = true;
    if (this.strength === "weak")
      this.add(rig, core, art.heart[0], art.heart[1], 0, 0.7 + 0.2 * pulse(beat), palette.weak);
    const [x, y] = art.shoulder;
    if (affix === "rending") {
      const lift = SCYTHE_LIFT * (1 - pose.effort) + 0.4;
      this.add(rig, AFFIX_ART.scythe, x - 12, y - 2, pose.arm - lift, 0.8, NO_TINT);
    } else this.add(rig, weapon, x, y, pose.arm, 1 / detail, tint);
    if (isChampion) this.add(rig, AFFIX_ART.crown, art.crown[0], art.crown[1] + 4, 0, 0.55, NO_TINT);
    if (affix === "warded") this.addWard(rig);
  }

  /** Adds a shape at a point of the leaning, squashed body. */
  private add(rig: Rig, shape: Shape, x: number, y: number, angle: number, size: number, tint: number): RigPart {
    const { lean, squash, lift } = this.pose;
    const { scale, facing } = rig;
    const { cos, sin } = this;
    const across = x / squash;
    const up = y * squash;
    return rig.addInWorld(
      shape,
      rig.worldX(across * cos - up * sin),
      rig.worldY(across * sin + up * cos - lift),
      (lean + angle) * facing,
      (size * scale * facing) / squash,
      size * scale * squash,
      tint,
    );
  }

  private addWard(rig: Rig): void {
    const { x, scale } = rig;
    const { art, ward } = this;
    const y = rig.worldY(art.crown[1] - (this.isChampion ? 26 : 15));
    const size = (scale * (34 + 8 * ward)) / WARD_RADIUS;
    rig.addInWorld(AFFIX_ART.ward, x, rig.worldY(art.heart[1] - 3), 0, size, size, NO_TINT).alpha = ward;
    rig.addInWorld(AFFIX_ART.sigil, x, y, 0, scale, scale, NO_TINT);
    rig.addInWorld(AFFIX_ART.sigilHeart, x, y, 0, scale, scale, NO_TINT).alpha = ward;
  }
}
