import {
  around,
  flood,
  mixColours,
  oval,
  polygon,
  svg,
  tile,
  wrapped,
  type Painter,
  type Tile,
} from "../../../../client/render/setting-api.ts";
import { materialsOf } from "./tones.ts";

const SIZE = 512;
const HALF = SIZE / 2;

function shadeOf(painter: Painter): number {
  const { stone, worn } = materialsOf(painter);
  return mixColours(stone, worn, painter.detail.next());
}

/** `design` is given a size from 0 to 1, and returns how to paint one thing, which may be done more than once. */
function scatter(painter: Painter, count: number, reach: number, design: (size: number) => () => void): void {
  const { shape } = painter;
  for (let index = 0; index < count; index++)
    wrapped(painter, SIZE, shape.between(-HALF, HALF), shape.between(-HALF, HALF), reach, design(shape.next()));
}

/** Patches of moss, which become ferns of rime. */
function overgrow(painter: Painter, count: number): void {
  const { growth } = materialsOf(painter);
  scatter(painter, count, 80, (size) => () => {
    painter.glow(0, 0, 40 + size * 40, growth, painter.future ? 0.1 : 0.3);
    if (!painter.future) {
      for (const x of [-7, -2, 3, 8])
        painter.stroke(svg`M${x} 0q${x * 0.2} -6 ${x} ${-8 - size * 5}`, 1.4, growth, 0.8);
      return;
    }
    const fern = new Path2D("M0 0V-26M0 -10l-6 -6M0 -10l6 -6M0 -18l-4 -4M0 -18l4 -4");
    painter.at(0, 0, () => around(painter, 6, () => painter.stroke(fern, 1.2, growth, 0.13)), {
      turn: size * 9,
      scale: 0.6 + size * 0.7,
    });
  });
}

/** A few stars joined by lines, inlaid in the floor. */
export function constellation(painter: Painter, reach: number, colour: number, alpha: number): () => void {
  const stars = [-1, -0.5, 0, 0.5, 1].map((along): [number, number] => [
    (along + painter.shape.between(-0.2, 0.2)) * reach,
    painter.shape.between(-0.5, 0.5) * reach,
  ]);
  return () => {
    painter.line(stars.flat(), 1.2, colour, alpha * 0.6);
    for (const [x, y] of stars) painter.fill(oval(x, y, 2.6), colour, alpha);
  };
}

const floor = (paint: (painter: Painter) => void): Tile =>
  tile(SIZE, SIZE, (painter) => {
    flood(painter, materialsOf(painter).gap);
    paint(painter);
  });

/** Slabs laid like a fish's scales. */
export const SCALES = floor((painter) => {
  const { gap, pale } = materialsOf(painter);
  const shades = Array.from({ length: 32 }, () => shadeOf(painter));
  for (let row = -1; row <= 9; row++)
    for (let column = -1; column <= 4; column++)
      painter.at(column * 128 + (row & 1) * 64 - HALF, row * 64 - HALF, () => {
        const slab = new Path2D("M-64 0A64 64 0 0 1 64 0V70H-64Z");
        painter.fill(slab, shades[(row & 7) * 4 + (column & 3)] ?? gap);
        painter.stroke(slab, 3, gap, 0.8);
        painter.stroke(new Path2D("M-60 0A60 60 0 0 1 60 0"), 1.4, pale, 0.16);
        painter.stroke(new Path2D("M-38 -8A40 40 0 0 1 38 -8"), 1.2, gap, 0.3);
      });
  overgrow(painter, 12);
});

/** Eight-sided tiles, with the constellations set into them. */
export const STAR_TILES = floor((painter) => {
  const { metal, pale, gap } = materialsOf(painter);
  const slab = polygon([-38, -62, 38, -62, 62, -38, 62, 38, 38, 62, -38, 62, -62, 38, -62, -38]);
  for (let x = -HALF; x < HALF; x += 128)
    for (let y = -HALF; y < HALF; y += 128) {
      const [shade, stars] = [shadeOf(painter), constellation(painter, 36, metal, (x + y) % 256 === 0 ? 0.5 : 0)];
      wrapped(painter, SIZE, x, y, 90, () => {
        painter.fill(slab, shade);
        painter.line([-61, -37, -37, -61, 37, -61], 1.4, pale, 0.2);
        painter.fill(polygon([64, 42, 86, 64, 64, 86, 42, 64]), mixColours(gap, painter.tone.cloth, 0.22));
        stars();
      });
    }
  overgrow(painter, painter.future ? 12 : 0);
});

/** Boards in chevrons. */
export const PARQUET = floor((painter) => {
  const { future, detail } = painter;
  const [dark, light] = future ? [0x22222e, 0x2e2e3c] : [0x272e20, 0x353a25];
  for (let x = -HALF; x < HALF; x += 64)
    for (let y = -HALF; y < HALF; y += 32) {
      const [rise, shade] = [x % 128 === 0 ? 16 : -16, mixColours(dark, light, detail.next())];
      wrapped(painter, SIZE, x, y, 70, () =>
        painter.fill(polygon([1, rise, 63, -rise, 63, 30 - rise, 1, 30 + rise]), shade),
      );
    }
  overgrow(painter, future ? 10 : 0);
});

/** The night sky in one sheet of stone, ruled like a chart. */
export const SKY_CHART = floor((painter) => {
  const { stone, worn, metal, pale } = materialsOf(painter);
  flood(painter, mixColours(stone, worn, 0.2));
  scatter(painter, 10, 150, (size) => () => painter.glow(0, 0, 70 + size * 80, painter.tone.haze, 0.3));
  for (let at = -HALF; at <= HALF; at += 128) {
    painter.line([at, -SIZE, at, SIZE], 1.2, metal, 0.16);
    painter.line([-SIZE, at, SIZE, at], 1.2, metal, 0.16);
  }
  scatter(painter, 110, 4, (size) => () => painter.fill(oval(0, 0, 0.7 + size), pale, 0.4));
  scatter(painter, 4, 90, () => constellation(painter, 64, metal, 0.45));
});
