import type { Affix, Variant } from "../../../shared/protocol/names.ts";
import type { Palette } from "../../../client/render/palette.ts";
import { CHASER_MARKS, WARD_RADIUS } from "./affix-art.ts";
import { CHAMPION_DETAIL, CHASERS } from "./art.ts";
import { core, flame } from "../../../client/render/fight/art/strength-art.ts";
import type { Shape } from "../../../client/render/fight/art/shape.ts";
import { NO_TINT, type SpriteBatch } from "../../../client/render/fight/batch.ts";
import { pulse, TURN } from "../../../client/render/fight/easing.ts";
import { restingGait, type Gait } from "./pose.ts";

const FAR_LEG = 0xaaa4c0;
const FLAME_HEART = 0xffe9a0;
/** The scythe is carried this many radians higher than a chaser's own weapon, so that it shows over a crowd. */
const SCYTHE_LIFT = 1.55;

/** One chaser as it is to be drawn. Set its fields, and then draw it. */
export class ChaserLook {
  variant: Variant = "plain";
  affix: Affix | undefined;
  strength: "strong" | "weak" = "strong";
  isChampion = false;
  hasDecorations = true;
  /** In a crowd they are behind another, and are spared. */
  hasLegs = true;
  /** How far its ward is up, from 0 to 1. */
  ward = 0;
  x = 0;
  y = 0;
  facing = 1;
  scale = 1;
  beat = 0;
  tint = NO_TINT;
  alpha = 1;
  /** How much of a flat colour is laid over its body. */
  wash = 0;
  washTint = NO_TINT;
  readonly gait: Gait = restingGait();

  get art(): (typeof CHASERS)[Variant]["strong"] {
    return CHASERS[this.variant][this.strength];
  }

  /** The top of its head in the picture. */
  get headY(): number {
    return this.y + this.art.crown[1] * this.scale;
  }

  get chestY(): number {
    return this.y + this.art.heart[1] * this.scale;
  }

  draw(batch: SpriteBatch, palette: Palette): void {
    const { art, gait, tint, beat, affix, isChampion } = this;
    const detail = isChampion ? CHAMPION_DETAIL : 1;
    const { body, weapon } = isChampion ? art.grand : art;
    if (this.hasLegs) {
      this.drawLeg(batch, -1, FAR_LEG);
      this.drawLeg(batch, 1, tint);
    }
    if (affix === "sowing") {
      const sway = 0.12 * Math.sin(beat * Math.PI) + 0.5 * Math.max(0, gait.lean);
      this.wear(batch, CHASER_MARKS.stalk, art.crown[0] - 8, art.crown[1] + 16, sway, 1, NO_TINT);
    }
    if (this.strength === "strong") {
      const flicker = 0.14 * Math.sin(beat * TURN * 2 + this.x);
      const size = 0.72 + 0.2 * pulse(beat);
      this.wear(batch, flame, art.fire[0], art.fire[1], flicker - gait.lean, size, palette.strong);
      if (this.hasDecorations)
        this.wear(batch, flame, art.fire[0], art.fire[1], -flicker - gait.lean, size * 0.62, FLAME_HEART);
    }
    this.wear(batch, body, 0, 0, 0, 1 / detail, tint);
    if (this.strength === "weak")
      this.wear(batch, core, art.heart[0], art.heart[1], 0, 0.7 + 0.2 * pulse(beat), palette.weak);
    if (this.wash > 0) this.wear(batch, art.body.silhouette, 0, 0, 0, 1, this.washTint, this.wash);
    const [x, y] = art.shoulder;
    if (affix === "rending") {
      const lift = SCYTHE_LIFT * (1 - gait.effort) + 0.4;
      this.wear(batch, CHASER_MARKS.scythe, x - 12, y - 2, gait.arm - lift, 0.8, NO_TINT);
    } else this.wear(batch, weapon, x, y, gait.arm, 1 / detail, tint);
    if (isChampion) this.wear(batch, CHASER_MARKS.crown, art.crown[0], art.crown[1] + 4, 0, 0.55, NO_TINT);
    if (affix === "warded") this.drawWard(batch);
  }

  /** Stamps a shape at a point of the body, which leans and squashes about the feet. */
  private wear(
    batch: SpriteBatch,
    shape: Shape,
    x: number,
    y: number,
    angle: number,
    size: number,
    tint: number,
    alpha = 1,
  ): void {
    const { lean, squash, lift } = this.gait;
    const { scale, facing } = this;
    const [cos, sin] = [Math.cos(lean), Math.sin(lean)];
    const [across, up] = [x / squash, y * squash];
    batch.draw(
      shape,
      this.x + (across * cos - up * sin) * scale * facing,
      this.y + (across * sin + up * cos - lift) * scale,
      (lean + angle) * facing,
      (size * scale * facing) / squash,
      size * scale * squash,
      tint,
      alpha * this.alpha,
    );
  }

  private drawLeg(batch: SpriteBatch, side: number, tint: number): void {
    const { art, gait } = this;
    this.wear(batch, art.leg, -side * art.hip[0], -art.hip[1], side * gait.stride - gait.lean, 1, tint);
  }

  private drawWard(batch: SpriteBatch): void {
    const { x, scale, ward, alpha } = this;
    const y = this.headY - (this.isChampion ? 26 : 15) * scale;
    const size = (scale * (34 + 8 * ward)) / WARD_RADIUS;
    batch.draw(CHASER_MARKS.ward, x, this.chestY - 3 * scale, 0, size, size, NO_TINT, ward * alpha);
    batch.draw(CHASER_MARKS.sigil, x, y, 0, scale, scale, NO_TINT, alpha);
    batch.draw(CHASER_MARKS.sigilHeart, x, y, 0, scale, scale, NO_TINT, ward * alpha);
  }
}
