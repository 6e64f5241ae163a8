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

/** A block whose top is a floor, `z` px up. */
export interface Ledge extends Rect {
  readonly z: number;
}

/** The heights and depths of a plane. Neither stops a shot. shared/space/relief.ts answers questions about them. */
export interface Relief {
  readonly ledges: readonly Ledge[];
  readonly pits: readonly Rect[];
}

/** Bodies keep their centres inside the rectangle. A lane has `top` equal to `bottom`. */
export interface Terrain extends Rect {
  readonly cover: readonly Rect[];
  readonly features?: TerrainFeatures | undefined;
  readonly relief?: Relief | undefined;
}
