import type { Part, Shape } from "../art/shape.ts";
import { NO_TINT, type SpriteBatch } from "../batch.ts";
import { DEGREE } from "../easing.ts";

/** One sprite of a figure, placed in the world. */
export interface RigPart {
  shape: Shape;
  x: number;
  y: number;
  angle: number;
  scaleX: number;
  scaleY: number;
  tint: number;
  alpha: number;
  /** Drawn over it in a flat colour when the figure flashes. Undefined for a light, which never flashes. */
  silhouette: Shape | undefined;
  /** The silhouette's scale over the shape's, for a shape that is baked larger than its silhouette. */
  silhouetteScale: number;
  /** A solid part takes the rim light, and is left as debris when the figure dies. */
  isSolid: boolean;
}

/** A transform in the world. `flip` is −1 where left and right are swapped. */
interface Joint {
  readonly x: number;
  readonly y: number;
  readonly angle: number;
  readonly size: number;
  readonly flip: number;
  /** Of its angle. */
  readonly cos: number;
  readonly sin: number;
}

/** The world coordinates of a point that is given in a joint's own. */
const xOn = (joint: Joint, x: number, y: number): number =>
  joint.x + (x * joint.flip * joint.cos - y * joint.sin) * joint.size;
const yOn = (joint: Joint, x: number, y: number): number =>
  joint.y + (x * joint.flip * joint.sin + y * joint.cos) * joint.size;

/** The tint of limbs on the far side of a body. */
export const FAR = 0xaaa4c0;

/**
 * A figure of any build, as a list of placed sprites from back to front. It is filled again for each frame, from a pool.
 * Local coordinates are in px from the feet of a figure that faces right, and local angles are in degrees, clockwise.
 */
export class Rig {
  readonly parts: RigPart[] = [];
  /** The position of its feet in the picture, its scale, and 1 if it faces right or −1 if left. */
  x = 0;
  y = 0;
  scale = 1;
  facing = 1;
  private readonly pool: RigPart[] = [];
  private joint: Joint = { x: 0, y: 0, angle: 0, size: 1, flip: 1, cos: 1, sin: 0 };

  /** Empties the rig, and places its root. */
  begin(x: number, y: number, scale: number, facing: number): this {
    this.parts.length = 0;
    this.x = x;
    this.y = y;
    this.scale = scale;
    this.facing = facing;
    this.joint = { x, y, angle: 0, size: scale, flip: facing, cos: 1, sin: 0 };
    return this;
  }

  worldX(x: number): number {
    return this.x + x * this.scale * this.facing;
  }

  worldY(y: number): number {
    return this.y + y * this.scale;
  }

  /** Whatever `addChildren` adds is placed from a joint at this position, angle and size. */
  at(x: number, y: number, degrees: number, addChildren: () => void, size = 1): void {
    this.within(this.jointAt(x, y, degrees, size), addChildren);
  }

  /** Adds the same children twice: mirrored on the left, and then on the right. */
  onBothSides(addChildren: (isRight: boolean) => void): void {
    this.within({ ...this.joint, flip: -this.joint.flip }, () => addChildren(false));
    addChildren(true);
  }

  /** Adds a solid part of the body. */
  add(part: Part, x = 0, y = 0, degrees = 0, size = 1, tint = NO_TINT): RigPart {
    const added = this.addLight(part, tint, x, y, degrees, size);
    added.silhouette = part.silhouette;
    added.isSolid = true;
    return added;
  }

  /** Adds a sprite that takes no flash and no rim light, such as a flame. */
  addLight(shape: Shape, tint: number, x = 0, y = 0, degrees = 0, size = 1): RigPart {
    const { joint } = this;
    const angle = joint.angle + degrees * DEGREE * joint.flip;
    const scale = joint.size * size;
    return this.addInWorld(shape, xOn(joint, x, y), yOn(joint, x, y), angle, scale * joint.flip, scale, tint);
  }

  /** Adds a light in world coordinates. Its angle is in radians. */
  addInWorld(shape: Shape, x: number, y: number, angle: number, scaleX: number, scaleY: number, tint: number): RigPart {
    const part = (this.pool[this.parts.length] ??= {
      shape,
      x,
      y,
      angle,
      scaleX,
      scaleY,
      tint,
      alpha: 1,
      silhouette: undefined,
      silhouetteScale: 1,
      isSolid: false,
    });
    part.shape = shape;
    part.x = x;
    part.y = y;
    part.angle = angle;
    part.scaleX = scaleX;
    part.scaleY = scaleY;
    part.tint = tint;
    part.alpha = part.silhouetteScale = 1;
    part.silhouette = undefined;
    part.isSolid = false;
    this.parts.push(part);
    return part;
  }

  /** `wash` is the opacity of `washTint` over the whole figure: a hit's flash, or the haze of distance. */
  draw(batch: SpriteBatch, wash = 0, washTint = NO_TINT): void {
    for (const part of this.parts) {
      batch.draw(part.shape, part.x, part.y, part.angle, part.scaleX, part.scaleY, part.tint, part.alpha);
      if (wash > 0) drawPartSilhouette(batch, part, 0, 0, washTint, wash);
    }
  }

  /** Draws the solid parts in one flat colour, offset by (dx, dy): a rim light, an after-image or a shadow. */
  drawSilhouette(batch: SpriteBatch, dx: number, dy: number, tint: number, alpha: number): void {
    for (const part of this.parts) if (part.isSolid) drawPartSilhouette(batch, part, dx, dy, tint, alpha);
  }

  private within(joint: Joint, addChildren: () => void): void {
    const outer = this.joint;
    this.joint = joint;
    addChildren();
    this.joint = outer;
  }

  private jointAt(x: number, y: number, degrees: number, size: number): Joint {
    const { joint } = this;
    const { flip } = joint;
    const angle = joint.angle + degrees * DEGREE * flip;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return { x: xOn(joint, x, y), y: yOn(joint, x, y), angle, size: joint.size * size, flip, cos, sin };
  }
}

function drawPartSilhouette(
  batch: SpriteBatch,
  part: RigPart,
  dx: number,
  dy: number,
  tint: number,
  alpha: number,
): void {
  const { silhouette, silhouetteScale: size, x, y, angle, scaleX, scaleY } = part;
  if (silhouette) batch.draw(silhouette, x + dx, y + dy, angle, scaleX * size, scaleY * size, tint, alpha);
}
