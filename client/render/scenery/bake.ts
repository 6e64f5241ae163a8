import { CanvasSource } from "pixi.js";
import { PHASES } from "../../../shared/protocol/names.ts";
import type { Point, Rect } from "../../../shared/protocol/space.ts";
import { createCanvas } from "../paths.ts";
import { Painter, type SceneryArt } from "./painter.ts";
import type { Tones } from "./tones.ts";
import { cornersOf, coverPainted } from "./coverage.ts";

/** The height of the bands in which a piece is outlined, in texels. */
const BAND = 20;
/** Two densities that differ by less than this share count as equal. */
const CLOSE_ENOUGH = 0.001;

/** A piece as one texture: the Past in its upper half and the Future in its lower. */
export interface BakedArt {
  readonly source: CanvasSource;
  /** The area that each half spans, in scenery px round the piece's origin. */
  readonly bounds: Rect;
  painted(): Rect[];
  /**
   * Resamples the texture for a screen with `density` pixels to the px. If `isStill`, and the piece was painted finely
   * enough, a pixel then reads one texel where it would blend four, which in software is nearly half of its cost.
   */
  fit(density: number, isStill: boolean): void;
}

/** A rectangle of a piece, and where that copy's origin stands. Many copies of one piece are drawn as one mesh. */
export interface Region extends Rect {
  readonly at?: Point;
}

/** Each era's half is shrunk by itself, so that neither bleeds into the other. */
function shrunk(sheet: HTMLCanvasElement, share: number): HTMLCanvasElement {
  const half = sheet.height / 2;
  const [width, height] = [Math.max(1, Math.round(sheet.width * share)), Math.max(1, Math.round(half * share))];
  const copy = createCanvas(width, height * 2);
  copy.imageSmoothingQuality = share < 0.5 ? "medium" : "low";
  for (const era of [0, 1]) copy.drawImage(sheet, 0, era * half, sheet.width, half, 0, era * height, width, height);
  return copy.canvas;
}

export interface BakeStyle {
  /** Texels per px. */
  readonly sharpness: number;
  readonly tones: Tones;
}

export function bake(piece: SceneryArt, parallax: number, seed: number, { sharpness, tones }: BakeStyle): BakedArt {
  const width = Math.ceil(piece.width * sharpness);
  const above = Math.ceil(piece.height * sharpness);
  const height = above + Math.ceil((piece.below ?? 0) * sharpness);
  const sheet = createCanvas(width, height * 2);
  PHASES.forEach((era, half) => {
    sheet.save();
    sheet.beginPath();
    sheet.rect(0, half * height, width, height);
    sheet.clip();
    sheet.setTransform(sharpness, 0, 0, sharpness, width / 2, half * height + above);
    piece.paint(new Painter(sheet, era, parallax, seed, tones));
    sheet.restore();
  });
  const toSceneryPx = ({ left, right, top, bottom }: Rect): Rect => ({
    left: (left - width / 2) / sharpness,
    right: (right - width / 2) / sharpness,
    top: (top - above) / sharpness,
    bottom: (bottom - above) / sharpness,
  });
  const source = new CanvasSource({ resource: sheet.canvas, autoGarbageCollect: false });
  let fitted = sharpness;
  let painted: Rect[] | undefined;
  return {
    source,
    fit(density, isStill) {
      const share = density / sharpness;
      const scaleMode = isStill && share < 1 + CLOSE_ENOUGH ? "nearest" : "linear";
      if (source.style.scaleMode !== scaleMode) {
        // Wrapping is the cheaper in software, and only blending would read across the edge.
        const addressModeV = scaleMode === "nearest" ? "repeat" : "clamp-to-edge";
        Object.assign(source.style, { scaleMode, addressModeV, addressModeU: addressModeV }).update();
      }
      if (Math.abs(Math.min(density, sharpness) / fitted - 1) < CLOSE_ENOUGH) return;
      fitted = Math.min(density, sharpness);
      source.resource = share < 1 ? shrunk(sheet.canvas, share) : sheet.canvas;
      source.update();
    },
    bounds: toSceneryPx({ left: 0, right: width, top: 0, bottom: height }),
    painted: () => (painted ??= coverPainted(sheet.getImageData(0, 0, width, height * 2), BAND).map(toSceneryPx)),
  };
}

/** The corners of some quads, four to each: their places, and their places in one era's half of a texture. */
export interface Quads {
  readonly places: readonly number[];
  readonly uvs: readonly number[];
}

/** Quads over these parts of a baked piece. The v of each stays half a texel inside its half of the texture. */
export function quadsOf({ bounds, source }: BakedArt, parts: readonly Region[]): Quads {
  const corners = cornersOf(parts);
  const places = corners.map((value, index) => value + (parts[index >> 3]?.at?.[index % 2 === 0 ? "x" : "y"] ?? 0));
  const inset = 1 / source.pixelHeight;
  const uvs = corners.map((value, index) =>
    index % 2 === 0
      ? (value - bounds.left) / (bounds.right - bounds.left)
      : Math.min(1 - inset, Math.max(inset, (value - bounds.top) / (bounds.bottom - bounds.top))),
  );
  return { places, uvs };
}
