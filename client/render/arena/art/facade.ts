import type { Painter } from "../../scenery/painter.ts";
import { tile, type Tile } from "./tile.ts";

export const [FACADE_WIDTH, FACADE_HEIGHT] = [640, 448];

/** A wall along a room's far side. `paint` works up from its foot, where the detail is, since that is what most shows. */
export const facade = (paint: (painter: Painter) => void): Tile =>
  tile(FACADE_WIDTH, FACADE_HEIGHT, (painter) => painter.at(0, FACADE_HEIGHT / 2, () => paint(painter)));
