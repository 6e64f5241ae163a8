import type { TerrainFeatures } from "./features.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Position extends Point {
  readonly z: number;
}

export interface Rect {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** Bodies keep their centres inside the rectangle. A lane has `top` equal to `bottom`. */
export interface Terrain extends Rect {
  readonly cover: readonly Rect[];
  readonly features?: TerrainFeatures | undefined;
}
