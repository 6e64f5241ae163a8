import { Container } from "pixi.js";
import { polygon } from "../paths.ts";

/** The size of the two cut corners, in px. */
const BEVEL = 10;

/** A panel with two corners cut, as in the menus. Only the overlay can paint it. */
export class Panel extends Container {
  readonly outline: Path2D;

  constructor(width: number, height: number) {
    super();
    const cut = Math.min(BEVEL, height / 3);
    this.outline = polygon([cut, 0, width, 0, width, height - cut, width - cut, height, 0, height, 0, cut]);
  }
}
