import {
  box,
  flood,
  mixColours,
  oval,
  polygon,
  polyline,
  tile,
  TURN,
  type Painter,
  type Tile,
} from "../../../../client/render/setting-api.ts";
import type { Point } from "../../../../shared/protocol/space.ts";
import { materialsOf } from "./tones.ts";

/** A bay is one tile of the floor. These are in px. */
const [BAY, DEPTH] = [768, 864];
const [PLATE_WIDTH, PLATE_DEPTH] = [192, 108];
const [CELL_WIDTH, CELL_DEPTH] = [96, 72];

/** Riveted plates, some with a tread. The fire under the floor shows in a few of their seams. */
function ironPlates(painter: Painter): void {
  const { detail, tone } = painter;
  const { gap, plate, worn, edge } = materialsOf(painter);
  for (let row = 0; row < DEPTH / PLATE_DEPTH; row++)
    for (let x = -BAY / 2 - (row % 2) * (PLATE_WIDTH / 2); x < BAY / 2; x += PLATE_WIDTH) {
      // A plate that the bay's edge cuts is plain, so that it matches its other half in any bay.
      const isCut = Math.abs(x + PLATE_WIDTH / 2) > BAY / 2 - 1;
      const [wear, hasTread, isHot] = isCut
        ? [0.2, false, false]
        : [detail.next(), detail.chance(0.4), detail.chance(0.3)];
      painter.at(x, row * PLATE_DEPTH - DEPTH / 2, () => {
        painter.rect(2, 2, PLATE_WIDTH - 4, PLATE_DEPTH - 4, mixColours(plate, worn, wear ** 2));
        painter.rect(2, 2, PLATE_WIDTH - 4, 2, edge, 0.3);
        for (let stud = 0; hasTread && stud < 40; stud++) {
          const turn = (stud + Math.floor(stud / 10)) % 2 ? 0.7 : -0.7;
          painter.at(
            24 + (stud % 10) * 16,
            30 + Math.floor(stud / 10) * 16,
            () => painter.line([-5, 0, 5, 0], 2.4, edge, 0.2),
            { turn },
          );
        }
        for (let rivet = 12; rivet < PLATE_WIDTH; rivet += 28)
          for (const y of [11, PLATE_DEPTH - 11]) {
            painter.fill(oval(rivet, y + 1, 3), gap, 0.7);
            painter.fill(oval(rivet, y, 2.3), edge, 0.55);
          }
        if (!isHot) return;
        painter.rect(2, 2, PLATE_WIDTH - 4, 44, painter.fading(0, 44, tone.cloth), 0.14);
        painter.neon(polyline([detail.between(4, 50), 0, detail.between(120, 188), 0]), 2, tone.cloth, 0.8);
      });
    }
}

/** Six-sided cells, wiped clean. */
function cleanCells(painter: Painter): void {
  const { detail, tone } = painter;
  const { plate, worn, edge } = materialsOf(painter);
  const cell = polygon([0, -46, 46.5, -23, 46.5, 23, 0, 46, -46.5, 23, -46.5, -23]);
  for (let row = 0; row <= DEPTH / CELL_DEPTH; row++)
    for (let x = -BAY / 2 - (row % 2) * (CELL_WIDTH / 2); x <= BAY / 2 + CELL_WIDTH; x += CELL_WIDTH) {
      const shine = Math.abs(x) > BAY / 2 - CELL_WIDTH ? 0.3 : detail.next();
      painter.at(x, row * CELL_DEPTH - DEPTH / 2, () => {
        painter.fill(cell, mixColours(plate, worn, shine));
        painter.line([-45, -22, 0, -44, 45, -22], 1.4, edge, 0.2);
        if (shine > 0.9) painter.fill(cell, painter.fading(46, -46, tone.cloth), 0.2);
        if (shine < 0.1) for (const y of [-10, 0, 10]) painter.line([-20, y, 20, y], 3, tone.shadow, 0.9);
      });
    }
}

/** An opening in the floor, with the melt far under it. `cover` paints what can be walked on. */
function opening(painter: Painter, outline: Path2D, reach: number, cover: () => void): void {
  const { tone, detail } = painter;
  const { gap, edge, deep } = materialsOf(painter);
  for (const width of [70, 44]) painter.stroke(outline, width, tone.cloth, 0.05);
  painter.fill(outline, deep);
  painter.within(outline, () => {
    for (let eddy = 0; eddy < 14; eddy++)
      painter.glow(detail.between(-reach, reach), detail.between(-0.3, 0.3) * reach, reach * 0.6, tone.cloth, 0.15);
    cover();
  });
  painter.stroke(outline, 14, gap);
  painter.stroke(outline, 7, edge, 0.3);
}

/** A drain under a grille, which is a pipe under glass in the Future. */
function drain(painter: Painter): void {
  const { gap, edge } = materialsOf(painter);
  opening(painter, box(-250, -24, 500, 48), 250, () => {
    const step = painter.future ? 100 : 15;
    for (let x = -250; x < 250; x += step) painter.line([x, -24, x, 24], painter.future ? 10 : 8, gap);
    if (painter.future) painter.line([-250, -10, 250, -10], 4, edge, 0.4);
  });
}

/** The grille over a flue, and the fan that has replaced it. */
function flue(painter: Painter): void {
  const { gap, plate } = materialsOf(painter);
  const blade = painter.future ? new Path2D("M18 0Q70 -44 124 -8Q84 30 18 10Z") : box(0, -5, 130, 10);
  const blades = painter.future ? 7 : 20;
  opening(
    painter,
    polygon([-130, -50, -60, -100, 60, -100, 130, -50, 130, 50, 60, 100, -60, 100, -130, 50]),
    120,
    () => {
      for (let index = 0; index < blades; index++)
        painter.at(0, 0, () => painter.fill(blade, gap, 0.9), { turn: (index * TURN) / blades, scale: 1.15 });
      for (const radius of [62, 100]) painter.stroke(oval(0, 0, radius, radius * 0.78), 7, plate);
      painter.fill(oval(0, 0, 28, 22), plate);
    },
  );
}

/** A bed of moulds for links. In the Past some are still cooling. */
function moulds(painter: Painter): void {
  const { detail, tone, future } = painter;
  const { gap, edge, worn } = materialsOf(painter);
  painter.rect(-228, -52, 456, 104, gap);
  painter.rect(-222, -46, 444, 92, future ? worn : 0x33261f);
  painter.stroke(box(-222, -46, 444, 92), 3, edge, 0.4);
  for (let x = -165; x <= 165; x += 110) {
    const link = new Path2D();
    link.roundRect(x - 40, -22, 80, 44, 22);
    painter.stroke(link, 15, gap);
    painter.neon(link, 6, tone.cloth, detail.between(0.1, 0.4));
  }
}

/** A tramway across the hall, and the guide line that has replaced it. */
function track(painter: Painter): void {
  const { gap, edge } = materialsOf(painter);
  for (let y = -DEPTH / 2; y < DEPTH / 2; y += 36)
    if (painter.future) painter.rect(-3, y, 6, 14, painter.tone.cloth, 0.4);
    else painter.rect(-46, y, 92, 13, 0x17110f);
  for (const x of [-30, 30]) {
    painter.line([x, -DEPTH, x, DEPTH], 8, gap, painter.future ? 0.4 : 1);
    painter.line([x, -DEPTH, x, DEPTH], 3, edge, 0.7);
  }
}

type Fitting = readonly [paint: (painter: Painter) => void, x: number, y: number];

const bay = (...fittings: readonly Fitting[]): Tile =>
  tile(BAY, DEPTH, (painter) => {
    flood(painter, materialsOf(painter).gap);
    (painter.future ? cleanCells : ironPlates)(painter);
    for (const [paint, x, y] of fittings) painter.at(x, y, () => paint(painter));
  });

export const PLATES = bay([drain, -60, -270], [drain, -60, 270], [track, 300, 0]);
const BAYS = [bay([flue, -150, -110], [moulds, 120, 250]), PLATES, bay([moulds, -110, -250], [flue, 170, 130])];

export const floorAt = ({ x }: Point): Tile | undefined => BAYS.at(Math.floor(x / BAY) % BAYS.length);
