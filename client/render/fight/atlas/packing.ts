import potpack from "potpack";
import type { Shape } from "../art/shape.ts";

/** The clear texels round each shape, so that filtering never reads its neighbour. */
export const GUTTER = 2;
/** The atlas's width in px. */
const WIDTH = 1280;
/** The largest side in texels that every GPU allows. */
export const LARGEST_SIDE = 4096;

export const texels = (length: number, density: number): number => Math.ceil(length * density) + 2 * GUTTER;

interface AtlasLayout {
  /** In texels to the px. */
  readonly density: number;
  readonly width: number;
  readonly height: number;
  readonly places: readonly { readonly shape: Shape; readonly x: number; readonly y: number }[];
}

/** Places each shape, in texels. If they do not all fit at the `wanted` density, a lower one is used. */
export function packAtlas(shapes: readonly Shape[], wanted: number): AtlasLayout {
  // The packer takes no width, but makes room for its widest box.
  const fullWidth = { w: Math.min(LARGEST_SIDE, Math.ceil(WIDTH * wanted)), h: 0 };
  for (let density = wanted; ; density *= 0.9) {
    const places = shapes.map((shape) => {
      const [w, h] = [texels(shape.right - shape.left, density), texels(shape.bottom - shape.top, density)];
      return { shape, w, h, x: 0, y: 0 };
    });
    const { w: width, h: height } = potpack([fullWidth, ...places]);
    if (Math.max(width, height) <= LARGEST_SIDE) return { density, width, height, places };
  }
}
