import {
  box,
  mixColours,
  oval,
  polygon,
  RELIEF_CELL,
  reliefArt,
  svg,
  type CellEdges,
  type Painter,
} from "../../../../client/render/setting-api.ts";
import { materialsOf } from "./tones.ts";

const HALF = RELIEF_CELL / 2;
/** A ledge's front hangs this far below its top, and its shadow this far again. In px. */
const [FRONT, SHADOW] = [34, 30];
/** A cell is painted this far into its neighbours, so that no seam shows. In px. */
const OVERLAP = 1;

/** Strokes the sides of a cell at which the ledge or the pit ends, `inset` px inside them. */
function rim(painter: Painter, edges: CellEdges, inset: number, width: number, colour: number, alpha = 1): void {
  const reach = (isEdge: boolean): number => (isEdge ? HALF - inset : HALF + OVERLAP);
  const [left, right, top, bottom] = [-reach(edges.left), reach(edges.right), -reach(edges.top), reach(edges.bottom)];
  if (edges.top) painter.line([left, top, right, top], width, colour, alpha);
  if (edges.bottom) painter.line([left, bottom, right, bottom], width, colour, alpha);
  if (edges.left) painter.line([left, top, left, bottom], width, colour, alpha);
  if (edges.right) painter.line([right, top, right, bottom], width, colour, alpha);
}

const face = (): Path2D => box(-HALF - OVERLAP, -HALF - OVERLAP, RELIEF_CELL + 2 * OVERLAP, RELIEF_CELL + 2 * OVERLAP);

function front(painter: Painter): void {
  const { gap, ledge, growth, metal } = materialsOf(painter);
  const foot = HALF + FRONT;
  painter.rect(-HALF, foot, RELIEF_CELL, SHADOW, painter.fading(foot, foot + SHADOW, 0), 0.7);
  painter.rect(-HALF - OVERLAP, HALF, RELIEF_CELL + 2 * OVERLAP, FRONT, mixColours(gap, ledge, 0.55));
  for (const x of [-20, 20]) {
    const arch = svg`M${x - 12} ${foot}V${HALF + 21}a12 12 0 0 1 24 0V${foot}`;
    painter.fill(arch, gap);
    painter.stroke(arch, 1.6, metal, 0.7);
    if (painter.future) painter.fill(svg`M${x + 14} ${HALF}h7l-3.5 ${x < 0 ? 24 : 14}Z`, growth, 0.8);
  }
  painter.rect(-HALF, HALF, RELIEF_CELL, 7, 0, 0.45);
}

/** A pale top with a bright lip, on an arcade that casts a shadow. */
export const LEDGE = reliefArt(SHADOW, FRONT + SHADOW, (painter, edges) => {
  const { gap, ledge, pale, metal } = materialsOf(painter);
  const depth = RELIEF_CELL + (edges.bottom ? FRONT : 0);
  for (const side of [-1, 1]) {
    if (!(side < 0 ? edges.left : edges.right)) continue;
    const shadow = painter.horizontal(side * HALF, side * (HALF + SHADOW), [
      [0, 0, 0.75],
      [1, 0, 0],
    ]);
    const [from, to, slope] = [side * HALF, side * (HALF + SHADOW), edges.top ? SHADOW : 0];
    painter.fill(polygon([from, -HALF, to, slope - HALF, to, depth - HALF, from, depth - HALF]), shadow);
  }
  if (edges.bottom) front(painter);
  painter.fill(face(), ledge);
  painter.stroke(box(-HALF, -HALF, RELIEF_CELL, RELIEF_CELL), 1.4, gap, 0.25);
  painter.stroke(polygon([0, -26, 26, 0, 0, 26, -26, 0]), 1.4, pale, 0.3);
  rim(painter, edges, -1, 3, gap);
  rim(painter, edges, 3, 6, mixColours(pale, 0xffffff, 0.25));
  rim(painter, edges, 11, 1.6, metal, 0.9);
});

/** A black shaft with a broken, striped lip. Its far wall shows, and wisps of mist far down. */
export const PIT = reliefArt(8, 8, (painter, edges) => {
  const { gap, worn, pale, metal } = materialsOf(painter);
  const { shape, tone } = painter;
  painter.fill(face(), 0x010204);
  painter.within(face(), () => {
    for (const [x, y] of [
      [-12, 26],
      [14, 6],
    ] as const)
      painter.fill(oval(x, y, 24, 3), tone.haze, 0.4);
    if (!edges.top) return;
    for (let x = -HALF; x < HALF; x += 16) {
      const drop = shape.between(44, 66) - HALF;
      const column = polygon([x, -HALF, x + 15, -HALF, x + 13, drop - 8, x + 7, drop, x + 2, drop - 10]);
      painter.fill(column, painter.fading(-HALF, drop, mixColours(worn, pale, shape.between(0.1, 0.45))));
    }
  });
  rim(painter, edges, 0, 10, gap);
  rim(painter, edges, 0, 2, metal, 0.8);
  painter.context.setLineDash([10, 10]);
  rim(painter, edges, 0, 6, mixColours(metal, tone.light, 0.35));
  painter.context.setLineDash([]);
});
