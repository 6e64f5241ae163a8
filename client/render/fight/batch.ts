import type { Shape } from "./art/shape.ts";

/** The whole fight is drawn again for each frame, from back to front, through this interface. */
export interface SpriteBatch {
  /** Scales the shape about its origin, turns it clockwise by `angle` radians, and puts its origin at (x, y). */
  draw(
    shape: Shape,
    x: number,
    y: number,
    angle: number,
    scaleX: number,
    scaleY: number,
    tint: number,
    alpha: number,
  ): void;
}

export type TextKind = "name" | "word" | "digit";

/** Text goes over every sprite. It is only ever painted and never parsed, so it may hold any characters. */
export interface TextBatch {
  /** Writes the text centred on (x, y). */
  write(text: string, kind: TextKind, x: number, y: number, scale: number, tint: number, alpha: number): void;
  /** The text's width in px, at scale 1. */
  widthOf(text: string, kind: TextKind): number;
}

export const NO_TINT = 0xffffff;
export const INK_TINT = 0x120c1c;
