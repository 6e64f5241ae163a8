import { Container } from "pixi.js";
import type { FontStyle, TextRasterizer } from "./text-rasterizer.ts";

const SIDES = { left: 0.5, center: 0, right: -0.5 };

export interface LabelStyle {
  readonly size: number;
  /** Longer text is squeezed into this. */
  readonly width: number;
  readonly align?: keyof typeof SIDES;
  /** A player's name keeps its own case. */
  readonly keepsCase?: boolean;
  /** How far the dark outline stands out. */
  readonly outline?: number;
}

/** A line of text over a dark outline. Only the overlay can paint it. */
export class Label extends Container {
  text = "";
  readonly face: FontStyle;

  constructor(
    private readonly rasterizer: TextRasterizer,
    private readonly style: LabelStyle,
  ) {
    super();
    const { size, width, keepsCase, outline = Math.min(3.5, size * 0.12) } = style;
    this.face = { size, width, outline, spacing: keepsCase ? 0 : size * 0.06 };
  }

  /** The width of the text itself, in px. */
  get textWidth(): number {
    return Math.min(this.face.width, this.rasterizer.measure(this.text, this.face));
  }

  /** The distance from the label's origin to the middle of its text, in px. */
  get middle(): number {
    const side = SIDES[this.style.align ?? "left"];
    return side && side * this.textWidth;
  }

  write(text: string, tint: number): void {
    this.tint = tint;
    this.visible = text !== "";
    this.text = this.style.keepsCase ? text : text.toUpperCase();
  }
}
