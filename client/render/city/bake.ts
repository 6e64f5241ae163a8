import { CanvasSource, Geometry } from "pixi.js";
import { PHASES } from "../../../shared/protocol/names.ts";
import type { Point, Rect } from "../../../shared/protocol/view.ts";
import { createSheet } from "../paths.ts";
import { Brush, type Piece } from "./brush.ts";
import { coverPainted } from "./coverage.ts";

/** The grain of a piece's outline, in texels. */
const CELL = 20;

/** A piece as one texture: the Past in its upper half and the Future in its lower. */
export interface Baked {
  readonly source: CanvasSource;
  /** What each half spans, in the city's px around the piece's origin. */
  readonly bounds: Rect;
  painted(): Rect[];
}

/** A part of a piece, and where that copy's origin stands. Many copies of one piece are drawn as one mesh. */
export interface Part extends Rect {
  readonly at?: Point;
}

/** `sharpness` is in texels per px. */
export function bake(piece: Piece, parallax: number, seed: number, sharpness: number): Baked {
  const width = Math.ceil(piece.width * sharpness);
  const above = Math.ceil(piece.height * sharpness);
  const height = above + Math.ceil((piece.below ?? 0) * sharpness);
  const sheet = createSheet(width, height * 2);
  PHASES.forEach((era, half) => {
    sheet.save();
    sheet.beginPath();
    sheet.rect(0, half * height, width, height);
    sheet.clip();
    sheet.setTransform(sharpness, 0, 0, sharpness, width / 2, half * height + above);
    piece.paint(new Brush(sheet, era, parallax, seed));
    sheet.restore();
  });
  const toCity = ({ left, right, top, bottom }: Rect): Rect => ({
    left: (left - width / 2) / sharpness,
    right: (right - width / 2) / sharpness,
    top: (top - above) / sharpness,
    bottom: (bottom - above) / sharpness,
  });
  return {
    source: new CanvasSource({ resource: sheet.canvas, autoGarbageCollect: false }),
    bounds: toCity({ left: 0, right: width, top: 0, bottom: height }),
    painted: () => coverPainted(sheet.getImageData(0, 0, width, height * 2), CELL).map(toCity),
  };
}

/** Quads over these parts of a baked piece. The v of each stays half a texel inside its half of the texture. */
export function quadsOf({ bounds, source }: Baked, parts: readonly Part[]): Geometry {
  const corners = parts.flatMap(({ left, right, top, bottom }) => [left, top, right, top, right, bottom, left, bottom]);
  const places = corners.map((value, index) => value + (parts[index >> 3]?.at?.[index % 2 === 0 ? "x" : "y"] ?? 0));
  const inset = 1 / source.pixelHeight;
  const uvs = corners.map((value, index) =>
    index % 2 === 0
      ? (value - bounds.left) / (bounds.right - bounds.left)
      : Math.min(1 - inset, Math.max(inset, (value - bounds.top) / (bounds.bottom - bounds.top))),
  );
  return new Geometry({
    attributes: { aPosition: places, aUV: uvs },
    indexBuffer: parts.flatMap((_, quad) => [0, 1, 2, 0, 2, 3].map((corner) => quad * 4 + corner)),
  });
}
