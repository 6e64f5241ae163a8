import type { Brush, Piece } from "../../city/brush.ts";
import { around, band } from "../../city/pieces/temple.ts";
import { anchorEmblem, oval, polygon, polyline } from "../../paths.ts";
import { FLOOR_SIZE, GRID_LIGHT, MORTAR, paving, stoneColour, weathering } from "./floor.ts";
import { tile, type Tile } from "./tile.ts";

const RADIUS = 340;
// prettier-ignore
const PUDDLES = [[-300, 320, 52], [305, -318, 48]] as const;
/** Each ring of stones: its outer and inner radius, and how many make it. */
// prettier-ignore
const RINGS = [[RADIUS, 312, 48], [312, 256, 24], [256, 214, 30], [214, 170, 24], [170, 124, 16], [124, 0, 1]] as const;

function wedge(outer: number, inner: number, turn: number): Path2D {
  const path = new Path2D();
  path.arc(0, 0, outer, 0, turn);
  path.arc(0, 0, inner, turn, 0, true);
  path.closePath();
  return path;
}

function rings(brush: Brush): void {
  brush.fill(oval(0, 0, RADIUS + 3), brush.future ? 0x0a0d29 : MORTAR);
  RINGS.forEach(([outer, inner, count], ring) =>
    around(brush, count, (index) => {
      const stone = count === 1 ? oval(0, 0, outer) : wedge(outer, inner, (Math.PI * 2) / count);
      if (brush.future) brush.fill(stone, ring === 1 ? 0x7a4fd0 : 0x2f6fc4, index % 2 ? 0.06 : 0.12);
      else brush.fill(stone, stoneColour(brush, ring === 1 || count === 1 ? 0x33202a : 0x452e2a));
      brush.stroke(stone, 2.2, brush.future ? 0x0a0d29 : MORTAR);
    }),
  );
}

/** Brass in the Past, and light in the Future. */
function inlay(brush: Brush, path: Path2D, width: number): void {
  if (brush.future) return brush.neon(path, width * 0.8, GRID_LIGHT, 0.33);
  brush.at(0, 1.5, () => brush.stroke(path, width + 1, MORTAR, 0.7));
  brush.stroke(path, width, 0x7a5232);
}

/** The face of the tide clock, with a compass rose and the city's anchor. */
function dial(brush: Brush): void {
  const metal = brush.future ? GRID_LIGHT : 0xb07a40;
  rings(brush);
  around(brush, 16, (point) => {
    const tip = point % 4 === 0 ? 252 : point % 2 === 0 ? 212 : 170;
    for (const side of [-1, 1])
      brush.fill(polygon([0, -tip, side * 22, -123, 0, -125]), side < 0 ? metal : 0x0a0810, side < 0 ? 0.17 : 0.3);
  });
  for (const radius of [RADIUS, 312, 256, 124]) inlay(brush, oval(0, 0, radius), radius === RADIUS ? 4 : 2.2);
  around(brush, 60, (minute) => inlay(brush, polyline([0, -319, 0, minute % 5 ? -326 : -334]), 2));
  around(brush, 36, (step) => {
    const wave = "M-25 -270Q-16 -270 -12 -284T6 -298Q18 -294 14 -284Q8 -278 4 -285Q2 -270 24 -270";
    if (step % 3 === 0) return inlay(brush, polygon([0, -304, 13, -284, 0, -264, -13, -284]), 2.4);
    inlay(brush, new Path2D(brush.future ? "M-24 -272H-12L-4 -296H12V-284H4V-272H24" : wave), 1.8);
  });
  brush.context.lineCap = "round";
  brush.at(0, -4, () => brush.stroke(anchorEmblem(), 7, metal, 0.2), { scale: 1.8 });
}

/** The middle of a floor that `pave` paints. */
export const dialOn = (pave: (brush: Brush) => void, weather?: (brush: Brush) => void): Tile =>
  tile(FLOOR_SIZE, FLOOR_SIZE, (brush) => {
    pave(brush);
    dial(brush);
    if (!brush.future) weather?.(brush);
  });

export const DIAL = dialOn(paving, (brush) => weathering(brush, PUDDLES));

const CROWN_RADIUS = 420;

/** A wheel of fire that turns round the dial in a climax, one tooth to a beat. */
export const CROWN: Piece = {
  width: CROWN_RADIUS * 2,
  height: CROWN_RADIUS,
  below: CROWN_RADIUS,
  paint(brush) {
    const fire = brush.future ? 0xa070f8 : 0xffb848;
    brush.fill(band(RADIUS + 26, RADIUS + 12), fire, 0.16);
    brush.neon(oval(0, 0, RADIUS + 26), 2, fire, 0.8);
    around(brush, 24, (tooth) => {
      const ray = polygon([-16, -RADIUS - 26, 0, (tooth % 2 ? 30 : 6) - CROWN_RADIUS, 16, -RADIUS - 26]);
      brush.fill(ray, fire, 0.2);
      brush.stroke(ray, 1.8, fire, 0.8);
    });
  },
};
