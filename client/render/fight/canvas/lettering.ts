import type { Texture } from "pixi.js";
import { INK, WHITE } from "../art/shape.ts";
import type { Pen, Voice } from "../brush.ts";
import { Layer } from "./layer.ts";
import { Shelves } from "./layout.ts";
import { Sheet } from "./sheet.ts";

const FAMILIES = 'Oxanium, "Noto Sans SC", sans-serif';
/** In px. Longer text ends in an ellipsis, and taller text, such as a pile of combining marks, is cut off. */
const STYLES: Readonly<Record<Voice, { size: number; maxWidth: number; outline: number }>> = {
  name: { size: 11, maxWidth: 90, outline: 1.6 },
  word: { size: 16, maxWidth: 140, outline: 2.2 },
  digit: { size: 32, maxWidth: 32, outline: 3.6 },
};
const SHEET_WIDTH = 400;
const SHEET_HEIGHT = 240;

interface Label {
  readonly texture: Texture;
  readonly width: number;
}

const noLabels = (): Record<Voice, Map<string, Label>> => ({ name: new Map(), word: new Map(), digit: new Map() });

/** Drops whole characters, as a reader counts them, until it fits. */
function shorten(context: CanvasRenderingContext2D, text: string, maxWidth: number): string {
  if (context.measureText(text).width <= maxWidth) return text;
  const cuts = Array.from(new Intl.Segmenter().segment(text), ({ index }) => `${text.slice(0, index)}…`);
  return cuts.findLast((cut) => context.measureText(cut).width <= maxWidth) ?? "…";
}

/** Text as stamps. Each is painted when it is first asked for, and kept until the sheet is full or a font arrives. */
export class Lettering implements Pen {
  readonly layer = new Layer();
  private sheet: Sheet | undefined;
  private shelves = new Shelves(0);
  private labels = noLabels();
  private isStale = false;
  private hasChanged = false;

  constructor() {
    document.fonts.addEventListener("loadingdone", () => (this.isStale = true));
  }

  begin(density: number): void {
    if (this.isStale || this.sheet?.density !== density) {
      const width = Math.ceil(SHEET_WIDTH * density);
      this.sheet?.source.unload();
      this.sheet = new Sheet(width, Math.ceil(SHEET_HEIGHT * density), density);
      this.shelves = new Shelves(width);
      this.labels = noLabels();
      this.isStale = false;
    }
    this.layer.begin(density);
  }

  write(text: string, voice: Voice, x: number, y: number, scale: number, tint: number, alpha: number): void {
    const label = this.labelFor(text, voice);
    if (label) this.layer.place(label.texture, x, y, 0, scale, scale, tint, alpha);
  }

  widthOf(text: string, voice: Voice): number {
    return this.labelFor(text, voice)?.width ?? 0;
  }

  end(): void {
    if (this.hasChanged) this.sheet?.source.update();
    this.hasChanged = false;
    this.layer.end();
  }

  private labelFor(text: string, voice: Voice): Label | undefined {
    return this.labels[voice].get(text) ?? this.paint(text, voice);
  }

  private paint(text: string, voice: Voice): Label | undefined {
    const { sheet, shelves } = this;
    if (!sheet) return undefined;
    const { size, maxWidth, outline } = STYLES[voice];
    sheet.context.font = `700 ${String(size)}px ${FAMILIES}`;
    const fitted = shorten(sheet.context, text, maxWidth);
    const { width } = sheet.context.measureText(fitted);
    const [right, bottom] = [width / 2 + outline, size * 0.62 + outline];
    const bounds = { left: -right, right, top: -bottom, bottom };
    shelves.take(bounds, sheet.density);
    if (shelves.bottom > sheet.context.canvas.height) {
      this.isStale = true;
      return undefined;
    }
    const texture = sheet.add(shelves.x, shelves.y, bounds, (context) => {
      context.save();
      context.beginPath();
      context.rect(-right, -bottom, right * 2, bottom * 2);
      context.clip();
      Object.assign(context, { textAlign: "center", lineJoin: "round", lineWidth: outline * 2 });
      Object.assign(context, { strokeStyle: INK, fillStyle: WHITE });
      context.strokeText(fitted, 0, size * 0.36);
      context.fillText(fitted, 0, size * 0.36);
      context.restore();
    });
    const label = { texture, width };
    this.labels[voice].set(text, label);
    this.hasChanged = true;
    return label;
  }
}
