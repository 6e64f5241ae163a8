import { dialOn } from "../../arena/pieces/dial.ts";
import { FLOOR_SIZE, GRID_LIGHT, MORTAR, stoneColour } from "../../arena/pieces/floor.ts";
import { flood, tile, wrapped, type Tile } from "../../arena/pieces/tile.ts";
import type { Brush } from "../../city/brush.ts";
import { mixColours } from "../../palette.ts";
import { box, oval, polygon, polyline, svg } from "../../paths.ts";

/** Every floor is dark, low in contrast, and free of the attacks' yellow, purple and red. */

const SIZE = 512;
const NIGHT = 0x070a1e;

/** `design` chooses what lies in a cell, and returns how to paint it by its corner, which may be done more than once. */
function cells(
  brush: Brush,
  [width, height, size = SIZE]: readonly [number, number, number?],
  design: (column: number, row: number) => () => void,
): void {
  for (let row = 0; row < size / height; row++)
    for (let column = 0; column < size / width; column++)
      wrapped(brush, size, column * width - size / 2, row * height - size / 2, width * 2, design(column, row));
}

function strew(brush: Brush, count: number, paint: () => void): void {
  const anywhere = (): number => brush.detail.between(-SIZE / 2, SIZE / 2);
  for (let turn = 0; turn < count; turn++)
    wrapped(brush, SIZE, anywhere(), anywhere(), 40, () => brush.at(0, 0, paint, { turn }));
}

const shadeOf = ({ detail }: Brush, dark: number, pale: number): number => mixColours(dark, pale, detail.next());

const floor = (paint: (brush: Brush) => void): Tile =>
  tile(SIZE, SIZE, (brush) => {
    flood(brush, brush.future ? NIGHT : 0x1a1113);
    paint(brush);
  });

/** Tarred boards, which become ribbed deck plates. */
export const PLANKS = floor((brush) => {
  const starts = Array.from({ length: SIZE / 32 }, () => Math.round(brush.shape.between(0, 7)) * 32);
  cells(brush, [256, 32], (_, row) => {
    const colour = brush.future ? shadeOf(brush, 0x0e1832, 0x152445) : shadeOf(brush, 0x35261f, 0x493527);
    const [knot, hasKnot] = [brush.detail.between(40, 210), brush.detail.chance(0.35)];
    return () =>
      brush.at(starts[row] ?? 0, 0, () => {
        brush.rect(1, 1, 254, 30, colour);
        brush.rect(1, 1, 254, 1.5, brush.tone.rim, 0.2);
        for (const x of [9, 247]) for (const y of [9, 23]) brush.fill(oval(x, y, 1.7), brush.tone.rim, 0.3);
        if (brush.future) {
          for (let x = 28; x < 230; x += 14) brush.line([x, 23, x + 7, 9], 2, NIGHT, 0.35);
          if (hasKnot) brush.neon(polyline([knot - 24, 31, knot + 24, 31]), 1.8, GRID_LIGHT, 0.4);
          return;
        }
        for (const y of [9, 16, 24]) brush.stroke(svg`M16 ${y}Q${knot} ${y * 1.7 - 11} 240 ${y}`, 1, MORTAR, 0.3);
        if (hasKnot) brush.stroke(oval(knot, 16, 8, 3), 1.6, MORTAR, 0.5);
      });
  });
});

/** Slate setts, which become a honeycomb. */
export const SETTS = floor((brush) => {
  const { future } = brush;
  const sett = future
    ? polygon([0, -19, 30, -10, 30, 10, 0, 19, -30, 10, -30, -10])
    : new Path2D("M0 -19Q20 -18 30 -9Q32 0 30 9Q20 18 0 19Q-20 18 -30 9Q-32 0 -30 -9Q-20 -18 0 -19Z");
  cells(brush, [64, 32], (_, row) => {
    const colour = future ? shadeOf(brush, 0x0e1438, 0x151d4a) : shadeOf(brush, 0x312a30, 0x413636);
    const isLit = brush.detail.chance(0.07);
    return () =>
      brush.at((row % 2) * 32, 0, () => {
        brush.fill(sett, colour);
        brush.line([-26, -10, 0, -17.5, 26, -10], 1.5, brush.tone.rim, 0.2);
        if (isLit && future) brush.neon(sett, 1.2, GRID_LIGHT, 0.26);
      });
  });
  if (!future) strew(brush, 26, () => brush.fill(new Path2D("M-5 0Q0 -5 5 0Q0 4 -5 0Z"), 0x8f6a62, 0.5));
});

/** Glazed tiles under a hand's depth of water. */
export const SHALLOWS = floor((brush) => {
  const { future } = brush;
  const gleam = future ? GRID_LIGHT : 0x6f9a80;
  cells(brush, [64, 64], (column, row) => {
    const colour = future ? shadeOf(brush, 0x081c2e, 0x0c283a) : shadeOf(brush, 0x1f2e2b, 0x2a3a32);
    return () => {
      brush.rect(1, 1, 62, 62, colour);
      if ((column + row) % 2 === 0) brush.stroke(polygon([32, 10, 54, 32, 32, 54, 10, 32]), 1.5, gleam, 0.12);
    };
  });
  strew(brush, 90, () => brush.stroke(new Path2D("M-34 6Q-18 -14 0 -2T34 -8"), 2.5, gleam, 0.07));
  strew(brush, 9, () => {
    const leaf = new Path2D("M0 0L14 -4A15 15 0 1 0 14 5Z");
    brush.stroke(oval(0, 0, 23), 1, gleam, 0.16);
    brush.fill(leaf, future ? 0x0f3c48 : 0x35492e);
    brush.stroke(leaf, 1, gleam, 0.3);
  });
});

/** Bound rush mats, laid in pairs. */
export const MATS = floor((brush) => {
  const { future } = brush;
  cells(brush, [128, 128], (column, row) => {
    const colour = future ? shadeOf(brush, 0x131c44, 0x182250) : shadeOf(brush, 0x453824, 0x4d3f29);
    const pair = (): void => {
      for (const y of [-64, 0]) {
        brush.rect(-63, y + 1, 126, 62, colour);
        for (let x = -60; x < 62; x += 5) brush.rect(x, y + 1, 1, 62, future ? NIGHT : MORTAR, 0.2);
        for (const edge of [1, 59]) brush.rect(-63, y + edge, 126, 4, future ? 0x12405c : 0x232620);
      }
    };
    return () => brush.at(64, 64, pair, { turn: ((column + row) % 2) * (Math.PI / 2) });
  });
});

/** Broken black rock, clawed, with a cold light in its cracks. */
export const BASALT = floor((brush) => {
  const { future, shape } = brush;
  const gleam = future ? GRID_LIGHT : 0x7f9a98;
  const [pitch, count] = [SIZE / 4, 4];
  const shifts = Array.from({ length: count * count }, () => [shape.between(-38, 38), shape.between(-38, 38)]);
  cells(brush, [pitch, pitch], (column, row) => {
    const corner = (right: number, down: number): number[] => {
      const [x = 0, y = 0] = shifts[((row + down) % count) * count + ((column + right) % count)] ?? [];
      return [right * pitch + x, down * pitch + y];
    };
    const middle = [shape.between(44, 84), shape.between(44, 84)];
    const corners = [corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)];
    const facets = corners.map((from, index) => ({
      path: polygon([...from, ...(corners[(index + 1) % 4] ?? []), ...middle]),
      colour: future ? shadeOf(brush, 0x0c1128, 0x121936) : shadeOf(brush, 0x29232a, 0x342c31),
    }));
    return () => {
      for (const { path, colour } of facets) brush.fill(path, colour);
      brush.stroke(polygon(corners.flat()), 6, 0x05060c);
      brush.stroke(polygon(corners.flat()), 1.6, gleam, 0.5);
    };
  });
  strew(brush, 5, () => {
    for (const x of [-9, 0, 9]) brush.fill(svg`M${x} -30q9 30 0 60q3 -30 0 -60Z`, gleam, 0.22);
  });
});

/** Black marble, with a net of brass or of light. */
function marble(brush: Brush): void {
  const { future, detail } = brush;
  const metal = future ? 0x1a6478 : 0x6e4c30;
  flood(brush, future ? NIGHT : 0x1a1113);
  cells(brush, [128, 128, FLOOR_SIZE], (column, row) => {
    const isDark = (column + row) % 2 === 0;
    const colour = future ? (isDark ? 0x0b1030 : 0x101840) : stoneColour(brush, isDark ? 0x1f181e : 0x2e2226);
    const vein = [0, 32, 64, 96, 128].flatMap((x) => [x, x * 0.6 + detail.between(4, 46)]);
    return () => {
      brush.rect(0, 0, 128, 128, colour);
      brush.line(vein, 1.2, future ? 0x6f9ae0 : 0xb09a90, 0.08);
      brush.stroke(box(0, 0, 128, 128), 1.5, metal, 0.5);
      brush.stroke(polygon([64, 0, 128, 64, 64, 128, 0, 64]), 1.2, metal, isDark ? 0.9 : 0);
      brush.fill(polygon([64, 52, 68, 60, 76, 64, 68, 68, 64, 76, 60, 68, 52, 64, 60, 60]), metal, isDark ? 1 : 0.3);
    };
  });
}

export const MARBLE = tile(FLOOR_SIZE, FLOOR_SIZE, marble);
export const MARBLE_DIAL = dialOn(marble);
