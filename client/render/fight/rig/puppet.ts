import { mixColours } from "../../palette.ts";
import { SHAPES, UNIT } from "../art/shapes.ts";
import type { Part, Shape } from "../art/shape.ts";
import { NO_TINT, type SpriteBatch } from "../batch.ts";
import { fraction, pulse, slowDown, TURN, turnedX, turnedY } from "../easing.ts";
import type { Skin, Material, Attachment } from "./skin.ts";
import { blankPose } from "./pose.ts";
import { blankSkeleton, solveSkeleton } from "./skeleton.ts";

const SHADE = 0x9c96b4;
const FLAME_HEART = 0xffe9a0;
/** The rim light's offset, in px. */
const RIM = 1.5;

const givesLight = (finish: Material): boolean => finish === "lit" || finish === "flame" || finish === "halo";

/** A costume on a skeleton, somewhere in the world. Set its fields, call `solve`, and then draw it. */
export class Puppet {
  readonly pose = blankPose();
  readonly bones = blankSkeleton();
  /** Where its feet are in the picture. */
  x = 0;
  y = 0;
  /** 1 is right and −1 is left. */
  facing = 1;
  scale = 1;
  beat = 0;
  /** The colour of whatever is dyed or gives light. */
  colour = NO_TINT;
  /** How much of a flat colour is laid over the whole figure: a hit's flash, or the haze of distance. */
  wash = 0;
  washTint = NO_TINT;

  constructor(public skin: Skin) {}

  solve(): void {
    solveSkeleton(this.pose, this.skin.proportions, this.bones);
  }

  worldX(x: number): number {
    return this.x + x * this.scale * this.facing;
  }

  worldY(y: number): number {
    return this.y + y * this.scale;
  }

  /** Stamps a shape in the figure's own space, where it faces right. */
  sprite(
    batch: SpriteBatch,
    shape: Shape,
    x: number,
    y: number,
    angle: number,
    size: number,
    tint: number,
    alpha: number,
  ): void {
    const scale = this.scale * size;
    batch.draw(shape, this.worldX(x), this.worldY(y), angle * this.facing, scale * this.facing, scale, tint, alpha);
  }

  /** The whole figure in one flat colour: a flash, an after-image, a spawn warning. */
  drawSilhouette(batch: SpriteBatch, tint: number, alpha: number): void {
    for (const piece of this.skin.attachments) {
      if (!givesLight(piece.material)) this.drawPiece(batch, piece, piece.part.silhouette, tint, alpha);
    }
  }

  /** Goes under the figure. The light is high and to the right, whichever way the figure faces, unless `px` is negative. */
  drawRim(batch: SpriteBatch, tint: number, px = RIM): void {
    const { x, y } = this;
    this.x += px * this.scale;
    this.y -= px * this.scale;
    this.drawSilhouette(batch, tint, 1);
    this.x = x;
    this.y = y;
  }

  draw(batch: SpriteBatch): void {
    for (const piece of this.skin.attachments) {
      if (piece.material === "flame") this.drawFlame(batch, piece);
      else if (piece.material === "core") this.drawCore(batch, piece);
      else
        this.drawPart(
          batch,
          piece.part,
          this.pieceX(piece),
          this.pieceY(piece),
          this.angleOf(piece),
          this.sizeOf(piece),
          this.tintOf(piece),
        );
    }
  }

  drawPart(batch: SpriteBatch, part: Part, x: number, y: number, angle: number, size: number, tint: number): void {
    this.sprite(batch, part, x, y, angle, size, tint, 1);
    if (this.wash > 0) this.sprite(batch, part.silhouette, x, y, angle, size, this.washTint, this.wash);
  }

  private sizeOf({ material: finish, scale }: Attachment): number {
    return finish === "drawn" ? scale * this.pose.gun : scale;
  }

  tintOf({ material: finish }: Attachment): number {
    if (finish === "plain" || finish === "drawn" || finish === "wheel") return NO_TINT;
    if (finish === "far") return SHADE;
    return finish === "lit" ? mixColours(this.colour, NO_TINT, 0.12 + 0.6 * pulse(this.beat)) : this.colour;
  }

  private drawPiece(batch: SpriteBatch, piece: Attachment, shape: Shape, tint: number, alpha: number, size = 1): void {
    this.sprite(
      batch,
      shape,
      this.pieceX(piece),
      this.pieceY(piece),
      this.angleOf(piece),
      this.sizeOf(piece) * size,
      tint,
      alpha,
    );
  }

  /** A dial ticks on by one of its twelve hours on each beat. */
  angleOf({ material: finish, bone }: Attachment): number {
    if (finish !== "wheel" && finish !== "halo") return this.bones[bone].angle;
    return ((Math.floor(this.beat) + slowDown(Math.min(1, fraction(this.beat) * 4))) * TURN) / 12;
  }

  pieceX({ bone, x, y }: Attachment): number {
    const joint = this.bones[bone];
    return joint.x + turnedX(x, y, joint.angle);
  }

  pieceY({ bone, x, y }: Attachment): number {
    const joint = this.bones[bone];
    return joint.y + turnedY(x, y, joint.angle);
  }

  /** Fire rises whichever way its bone is turned, and leaps on the beat. */
  private drawFlame(batch: SpriteBatch, piece: Attachment): void {
    const x = this.worldX(this.pieceX(piece));
    const y = this.worldY(this.pieceY(piece));
    drawFire(batch, piece.part, x, y, piece.scale * this.scale, this.beat, piece.x, this.colour);
  }

  private drawCore(batch: SpriteBatch, piece: Attachment): void {
    const swell = 1 + 0.3 * pulse(this.beat);
    this.drawPiece(batch, piece, SHAPES.glow, this.colour, 0.85, (24 / UNIT) * swell);
    this.drawPiece(batch, piece, piece.part, this.colour, 1, swell);
    this.drawPiece(batch, piece, SHAPES.glint, NO_TINT, 1, (10 / UNIT) * swell * swell);
  }
}

/** Flames with different seeds flicker apart. */
function drawFire(
  batch: SpriteBatch,
  flame: Part,
  x: number,
  y: number,
  size: number,
  beat: number,
  seed: number,
  tint: number,
): void {
  const flicker = beat * TURN * 2 + seed;
  const height = size * (0.95 + 0.3 * pulse(beat) + 0.1 * Math.sin(flicker * 1.5));
  const width = size * (Math.sin(flicker) < 0 ? -1 : 1);
  const sway = 0.1 * Math.sin(flicker * 0.75);
  batch.draw(flame, x, y, sway, width, height, tint, 1);
  batch.draw(flame, x, y, -sway, width * -0.62, height * 0.68, FLAME_HEART, 1);
  const risen = fraction(beat / 2 + seed * 0.37);
  const ember = size * 0.5 * (1 - risen);
  batch.draw(
    SHAPES.spark,
    x + 7 * size * Math.sin(risen * 5 + seed),
    y - size * (24 + 40 * risen),
    -TURN / 4,
    ember,
    ember * 2,
    FLAME_HEART,
    1,
  );
}
