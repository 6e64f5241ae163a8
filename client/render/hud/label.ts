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

/** A line of white text over a dark outline. It is lettered texel for pixel, so that it stays legible at low quality. */
export class Label extends Sprite {
  /** Of the lettering itself, in px. */
  textWidth = 0;
  private readonly sheet: CanvasRenderingContext2D;
  private written = "";

  /** `density` is the canvas's pixels in one of the HUD's px. */
  constructor(
    private readonly style: LabelStyle,
    private density: number,
  ) {
    const sheet = createSheet(1, 1);
    super({
      texture: new Texture({ source: new CanvasSource({ resource: sheet.canvas }), dynamic: true }),
      roundPixels: true,
    });
    this.sheet = sheet;
  }

  write(text: string, tint: number): void {
    this.tint = tint;
    this.visible = text !== "";
    if (text === this.written) return;
    this.written = text;
    this.letter(this.density);
  }

  letter(density: number): void {
    const { sheet } = this;
    const { size, width, align = "left", keepsCase } = this.style;
    const text = keepsCase ? this.written : this.written.toUpperCase();
    const [columns, rows] = [Math.ceil((width + size * MARGIN * 2) * density), Math.ceil(size * 1.5 * density)];
    const anchorX = (size * MARGIN + width * ANCHORS[align]) / (width + size * MARGIN * 2);
    this.density = density;
    this.texture.source.resize(columns, rows);
    this.anchor.set(anchorX, 0.5);
    this.scale.set(1 / density);
    sheet.reset();
    sheet.setTransform(
      density,
      0,
      0,
      density,
      Math.round(columns * anchorX),
      Math.round(rows / 2 + size * 0.36 * density),
    );
    sheet.font = `700 ${size}px Oxanium, "Noto Sans SC", sans-serif`;
    sheet.letterSpacing = `${keepsCase ? 0 : size * 0.06}px`;
    sheet.textAlign = align;
    sheet.lineJoin = "round";
    sheet.lineWidth = Math.min(7, size * 0.24);
    sheet.strokeStyle = "rgb(12 8 20 / 0.8)";
    sheet.fillStyle = "white";
    sheet.strokeText(text, 0, 0, width);
    sheet.fillText(text, 0, 0, width);
    this.textWidth = Math.min(width, sheet.measureText(text).width);
    this.texture.source.update();
  }
}
