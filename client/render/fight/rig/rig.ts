import type { Part, Shape } from "../art/shape.ts";
import { NO_TINT, type SpriteBatch } from "../batch.ts";
import { DEGREE, turnedX, turnedY } from "../easing.ts";

/** A place in the picture. `flip` is −1 where left and right are swapped. */
interface Joint {
  readonly x: number;
  readonly y: number;
  readonly angle: number;
  readonly size: number;
  readonly flip: number;
}

export interface Piece extends Joint {
  readonly shape: Shape;
  /** Undefined for a light, which has no outline and leaves no remains. */
  readonly silhouette: Shape | undefined;
  readonly tint: number;
}

/** What is further from the viewer is dimmer. */
export const FAR = 0xaaa4c0;

/** A figure of any build, as a list of placed pieces from back to front. Turns are in degrees, clockwise. */
export class Rig {
  readonly pieces: Piece[] = [];
  private joint: Joint = { x: 0, y: 0, angle: 0, size: 1, flip: 1 };

  begin(x: number, y: number, size: number, facing: number): void {
    this.pieces.length = 0;
    this.joint = { x, y, angle: 0, size, flip: facing };
  }

  /** Whatever `hang` adds is jointed here. */
  at(x: number, y: number, degrees: number, hang: () => void, size = 1): void {
    this.within(this.place(x, y, degrees, size), hang);
  }

  /** Hangs the same things on the left, in mirror image, and then on the right. */
  onBothSides(hang: (isRight: boolean) => void): void {
    this.within({ ...this.joint, flip: -this.joint.flip }, () => hang(false));
    hang(true);
  }

  add(part: Part, x = 0, y = 0, degrees = 0, size = 1, tint = NO_TINT): void {
    this.pieces.push({ shape: part, silhouette: part.silhouette, tint, ...this.place(x, y, degrees, size) });
  }

  addLight(shape: Shape, tint: number, x = 0, y = 0, degrees = 0, size = 1): void {
    this.pieces.push({ shape, silhouette: undefined, tint, ...this.place(x, y, degrees, size) });
  }

  /** `wash` is how much of `washTint` lies over it. */
  draw(batch: SpriteBatch, wash = 0, washTint = NO_TINT): void {
    for (const { shape, silhouette, x, y, angle, size, flip, tint } of this.pieces) {
      batch.draw(shape, x, y, angle, size * flip, size, tint, 1);
      if (silhouette && wash > 0) batch.draw(silhouette, x, y, angle, size * flip, size, washTint, wash);
    }
  }

  drawSilhouette(batch: SpriteBatch, dx: number, dy: number, tint: number, alpha: number): void {
    for (const { silhouette, x, y, angle, size, flip } of this.pieces) {
      if (silhouette) batch.draw(silhouette, x + dx, y + dy, angle, size * flip, size, tint, alpha);
    }
  }

  private within(joint: Joint, hang: () => void): void {
    const outer = this.joint;
    this.joint = joint;
    hang();
    this.joint = outer;
  }

  private place(across: number, down: number, degrees: number, factor: number): Joint {
    const { x, y, angle, size, flip } = this.joint;
    return {
      x: x + turnedX(across * flip, down, angle) * size,
      y: y + turnedY(across * flip, down, angle) * size,
      angle: angle + degrees * DEGREE * flip,
      size: size * factor,
      flip,
    };
  }
}
