import { dialOn } from "../../arena/art/dial.ts";
import { FLOOR_SIZE, GRID_LIGHT, MORTAR, stoneColour } from "../../arena/art/floor.ts";
import { flood, tile, wrapped, type Tile } from "../../arena/art/tile.ts";
import type { Painter } from "../../scenery/painter.ts";
import { mixColours } from "../../palette.ts";
import { box, oval, polygon, polyline, svg } from "../../paths.ts";

/** Every floor is dark, low in contrast, and free of the attacks' yellow, purple and red. */

const SIZE = 512;
const NIGHT = 0x070a1e;

/** `design` chooses what lies in a cell, and returns how to paint it by its corner, which may be done more than once. */
function cells(
  painter: Painter,
  [width, height, size = SIZE]: readonly [number, number, number?],
  design: (column: number, row: number) => () => void,
): void {
  for (let row = 0; row < size / height; row++)
    for (let column = 0; column < size / width; column++)
      wrapped(painter, size, column * width - size / 2, row * height - size / 2, width * 2, design(column, row));
}

function strew(painter: Painter, count: number, paint: () => void): void {
  const anywhere = (): number => painter.detail.between(-SIZE / 2, SIZE / 2);
  for (let turn = 0; turn < count; turn++)
    wrapped(painter, SIZE, anywhere(), anywhere(), 40, () => painter.at(0, 0, paint, { turn }));
}

const shadeOf = ({ detail }: Painter, dark: number, pale: number): number => mixColours(dark, pale, detail.next());

const floor = (paint: (painter: Painter) => void): Tile =>
  tile(SIZE, SIZE, (painter) => {
    flood(painter, painter.future ? NIGHT : 0x1a1113);
    paint(painter);
  });

/** Tarred boards, which become ribbed deck plates. */
export const PLANKS = floor((painter) => {
  const starts = Array.from({ length: SIZE / 32 }, () => Math.round(painter.shape.between(0, 7)) * 32);
  cells(painter, [256, 32], (_, row) => {
    const colour = painter.future ? shadeOf(painter, 0x0e1832, 0x152445) : shadeOf(painter, 0x35261f, 0x493527);
    const [knot, hasKnot] = [painter.detail.between(40, 210), painter.detail.chance(0.35)];
    return () =>
      painter.at(starts[row] ?? 0, 0, () => {
        painter.rect(1, 1, 254, 30, colour);
        painter.rect(1, 1, 254, 1.5, painter.tone.rim, 0.2);
        for (const x of [9, 247]) for (const y of [9, 23]) painter.fill(oval(x, y, 1.7), painter.tone.rim, 0.3);
        if (painter.future) {
          for (let x = 28; x < 230; x += 14) painter.line([x, 23, x + 7, 9], 2, NIGHT, 0.35);
          if (hasKnot) painter.neon(polyline([knot - 24, 31, knot + 24, 31]), 1.8, GRID_LIGHT, 0.4);
          return;
        }
        for (const y of [9, 16, 24]) painter.stroke(svg`M16 ${y}Q${knot} ${y * 1.7 - 11} 240 ${y}`, 1, MORTAR, 0.3);
        if (hasKnot) painter.stroke(oval(knot, 16, 8, 3), 1.6, MORTAR, 0.5);
      });
  });
});

/** Slate setts, which become a honeycomb. */
export const SETTS = floor((painter) => {
  const { future } = painter;
  const sett = future
    ? polygon([0, -19, 30, -10, 30, 10, 0, 19, -30, 10, -30, -10])
    : new Path2D("M0 -19Q20 -18 30 -9Q32 0 30 9Q20 18 0 19Q-20 18 -30 9Q-32 0 -30 -9Q-20 -18 0 -19Z");
  cells(painter, [64, 32], (_, row) => {
    const colour = future ? shadeOf(painter, 0x0e1438, 0x151d4a) : shadeOf(painter, 0x312a30, 0x413636);
    const isLit = painter.detail.chance(0.07);
    return () =>
      painter.at((row % 2) * 32, 0, () => {
        painter.fill(sett, colour);
        painter.line([-26, -10, 0, -17.5, 26, -10], 1.5, painter.tone.rim, 0.2);
        if (isLit && future) painter.neon(sett, 1.2, GRID_LIGHT, 0.26);
      });
  });
  if (!future) strew(painter, 26, () => painter.fill(new Path2D("M-5 0Q0 -5 5 0Q0 4 -5 0Z"), 0x8f6a62, 0.5));
});

/** Glazed tiles under a hand's depth of water. */
export const SHALLOWS = floor((painter) => {
  const { future } = painter;
  const gleam = future ? GRID_LIGHT : 0x6f9a80;
  cells(painter, [64, 64], (column, row) => {
    const colour = future ? shadeOf(painter, 0x081c2e, 0x0c283a) : shadeOf(painter, 0x1f2e2b, 0x2a3a32);
    return () => {
      painter.rect(1, 1, 62, 62, colour);
      if ((column + row) % 2 === 0) painter.stroke(polygon([32, 10, 54, 32, 32, 54, 10, 32]), 1.5, gleam, 0.12);
    };
  });
  strew(painter, 90, () => painter.stroke(new Path2D("M-34 6Q-18 -14 0 -2T34 -8"), 2.5, gleam, 0.07));
  strew(painter, 9, () => {
    const leaf = new Path2D("M0 0L14 -4A15 15 0 1 0 14 5Z");
    painter.stroke(oval(0, 0, 23), 1, gleam, 0.16);
    painter.fill(leaf, future ? 0x0f3c48 : 0x35492e);
    painter.stroke(leaf, 1, gleam, 0.3);
  });
});

/** Bound rush mats, laid in pairs. */
export const MATS = floor((painter) => {
  const { future } = painter;
  cells(painter, [128, 128], (column, row) => {
    const colour = future ? shadeOf(painter, 0x131c44, 0x182250) : shadeOf(painter, 0x453824, 0x4d3f29);
    const pair = (): void => {
      for (const y of [-64, 0]) {
        painter.rect(-63, y + 1, 126, 62, colour);
        for (let x = -60; x < 62; x += 5) painter.rect(x, y + 1, 1, 62, future ? NIGHT : MORTAR, 0.2);
        for (const edge of [1, 59]) painter.rect(-63, y + edge, 126, 4, future ? 0x12405c : 0x232620);
      }
    };
    return () => painter.at(64, 64, pair, { turn: ((column + row) % 2) * (Math.PI / 2) });
  });
});

/** Broken black rock, clawed, with a cold light in its cracks. */
export const BASALT = floor((painter) => {
  const { future, shape } = painter;
  const gleam = future ? GRID_LIGHT : 0x7f9a98;
  const [pitch, count] = [SIZE / 4, 4];
  const shifts = Array.from({ length: count * count }, () => [shape.between(-38, 38), shape.between(-38, 38)]);
  cells(painter, [pitch, pitch], (column, row) => {
    const corner = (right: number, down: number): number[] => {
      const [x = 0, y = 0] = shifts[((row + down) % count) * count + ((column + right) % count)] ?? [];
      return [right * pitch + x, down * pitch + y];
    };
    const middle = [shape.between(44, 84), shape.between(44, 84)];
    const corners = [corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)];
    const facets = corners.map((from, index) => ({
      path: polygon([...from, ...(corners[(index + 1) % 4] ?? []), ...middle]),
      colour: future ? shadeOf(painter, 0x0c1128, 0x121936) : shadeOf(painter, 0x29232a, 0x342c31),
    }));
    return () => {
      for (const { path, colour } of facets) painter.fill(path, colour);
      painter.stroke(polygon(corners.flat()), 6, 0x05060c);
      painter.stroke(polygon(corners.flat()), 1.6, gleam, 0.5);
    };
  });
  strew(painter, 5, () => {
    for (const x of [-9, 0, 9]) painter.fill(svg`M${x} -30q9 30 0 60q3 -30 0 -60Z`, gleam, 0.22);
  });
});

/** Black marble, with a net of brass or of light. */
function marble(painter: Painter): void {
  const { future, detail } = painter;
  const metal = future ? 0x1a6478 : 0x6e4c30;
  flood(painter, future ? NIGHT : 0x1a1113);
  cells(painter, [128, 128, FLOOR_SIZE], (column, row) => {
    const isDark = (column + row) % 2 === 0;
    const colour = future ? (isDark ? 0x0b1030 : 0x101840) : stoneColour(painter, isDark ? 0x1f181e : 0x2e2226);
    const vein = [0, 32, 64, 96, 128].flatMap((x) => [x, x * 0.6 + detail.between(4, 46)]);
    return () => {
      painter.rect(0, 0, 128, 128, colour);
      painter.line(vein, 1.2, future ? 0x6f9ae0 : 0xb09a90, 0.08);
      painter.stroke(box(0, 0, 128, 128), 1.5, metal, 0.5);
      painter.stroke(polygon([64, 0, 128, 64, 64, 128, 0, 64]), 1.2, metal, isDark ? 0.9 : 0);
      painter.fill(polygon([64, 52, 68, 60, 76, 64, 68, 68, 64, 76, 60, 68, 52, 64, 60, 60]), metal, isDark ? 1 : 0.3);
    };
  });
}

export const MARBLE = tile(FLOOR_SIZE, FLOOR_SIZE, marble);
export const MARBLE_DIAL = dialOn(marble);
