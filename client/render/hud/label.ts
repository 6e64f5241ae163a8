import { CanvasSource, Sprite, Texture } from "pixi.js";
import { createSheet } from "../paths.ts";

export interface LabelStyle {
  readonly size: number;
  /** Longer text is squeezed into this. */
  readonly width: number;
  readonly align?: "left" | "center" | "right";
  /** A player's name keeps its own case. */
  readonly keepsCase?: boolean;
}

const ANCHORS = { left: 0, center: 0.5, right: 1 };
/** Room for the outline, as a share of the size. */
const MARGIN = 0.2;

/** A line of white text over a dark outline. It is lettered again only when it changes. */
export class Label extends Sprite {
  /** Of the lettering itself, in px. */
  textWidth = 0;
  private readonly sheet: CanvasRenderingContext2D;
  private written = "";

  constructor(
    private readonly style: LabelStyle,
    sharpness: number,
  ) {
    const { size, width, align = "left" } = style;
    const whole = width + size * MARGIN * 2;
    const sheet = createSheet(whole * sharpness, size * 1.5 * sharpness);
    super(new Texture({ source: new CanvasSource({ resource: sheet.canvas, resolution: sharpness }) }));
    this.anchor.set((size * MARGIN + width * ANCHORS[align]) / whole, 0.5);
    this.sheet = sheet;
    sheet.setTransform(sharpness, 0, 0, sharpness, sheet.canvas.width * this.anchor.x, sheet.canvas.height / 2);
  }

  write(text: string, tint: number): void {
    this.tint = tint;
    this.visible = text !== "";
    if (text === this.written) return;
    this.written = text;
    this.letter();
  }

  /** Also called when a font has arrived. */
  letter(): void {
    const { sheet } = this;
    const { size, width, align = "left", keepsCase } = this.style;
    const text = keepsCase ? this.written : this.written.toUpperCase();
    const baseline = size * 0.36;
    sheet.clearRect(-width - size, -size, (width + size) * 2, size * 2);
    sheet.font = `700 ${size}px Oxanium, "Noto Sans SC", sans-serif`;
    sheet.letterSpacing = `${keepsCase ? 0 : size * 0.06}px`;
    sheet.textAlign = align;
    sheet.lineJoin = "round";
    sheet.lineWidth = Math.min(7, size * 0.24);
    sheet.strokeStyle = "rgb(12 8 20 / 0.8)";
    sheet.fillStyle = "white";
    sheet.strokeText(text, 0, baseline, width);
    sheet.fillText(text, 0, baseline, width);
    this.textWidth = Math.min(width, sheet.measureText(text).width);
    this.texture.source.update();
  }
}
