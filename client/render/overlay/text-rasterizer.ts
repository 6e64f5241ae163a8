import { cssColour } from "../palette.ts";
import { createCanvas } from "../paths.ts";
import { Cache } from "./cache.ts";

/** The style of a line of text. Lengths are in the px of the container that holds it. */
export interface FontStyle {
  readonly size: number;
  /** A longer line is squeezed into this. */
  readonly width: number;
  readonly spacing: number;
  /** How far the dark outline stands out. */
  readonly outline: number;
}

const FAMILIES = 'Oxanium, "Noto Sans SC", sans-serif';
const OUTLINE = "rgb(14 9 24 / 0.9)";
/** These are shares of the font size. Taller text, such as a pile of combining marks, is cut off. */
const [HALF_HEIGHT, BASELINE] = [0.64, 0.36];
/** Sizes come in this many steps to a doubling, so that a line that grows is rasterized only a few times. */
const SIZE_STEPS = 16;

/** Rasterizes lines of text, each at the very size in pixels at which it is shown. */
export class TextRasterizer {
  private readonly measurer = createCanvas(1, 1);
  private readonly widths = new Cache<number>(300);
  private readonly lines = new Cache<HTMLCanvasElement>(300);

  constructor() {
    document.fonts.addEventListener("loadingdone", () => {
      this.widths.clear();
      this.lines.clear();
    });
  }

  /** The text's width before any squeezing. */
  measure(text: string, face: FontStyle): number {
    return this.widths.get(`${face.size} ${face.spacing} ${text}`, () => {
      applyFont(this.measurer, face);
      return this.measurer.measureText(text).width;
    });
  }

  /** Returns a canvas with the line centred in it. `density` is in pixels to the px. */
  rasterize(text: string, face: FontStyle, tint: number, density: number): HTMLCanvasElement {
    const step = Math.round(Math.log2(density) * SIZE_STEPS);
    return this.lines.get(`${face.size} ${face.width} ${face.spacing} ${step} ${tint} ${text}`, () => {
      const { size, width, outline } = face;
      const scale = 2 ** (step / SIZE_STEPS);
      const length = Math.min(width, this.measure(text, face));
      const sheet = createCanvas((length + outline * 2) * scale + 2, (size * HALF_HEIGHT + outline) * 2 * scale);
      const baseline = Math.round(sheet.canvas.height / 2 + size * BASELINE * scale);
      sheet.setTransform(scale, 0, 0, scale, sheet.canvas.width / 2, baseline);
      applyFont(sheet, face);
      Object.assign(sheet, { textAlign: "center", lineJoin: "round", lineWidth: outline * 2 });
      Object.assign(sheet, { strokeStyle: OUTLINE, fillStyle: cssColour(tint) });
      sheet.strokeText(text, 0, 0, width);
      sheet.fillText(text, 0, 0, width);
      return sheet.canvas;
    });
  }
}

function applyFont(context: CanvasRenderingContext2D, { size, spacing }: FontStyle): void {
  context.font = `700 ${size}px ${FAMILIES}`;
  context.letterSpacing = `${spacing}px`;
}
