import type { Painter, SceneryArt } from "../../scenery/painter.ts";
import { around, band } from "../../scenery/art/temple.ts";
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

function rings(painter: Painter): void {
  painter.fill(oval(0, 0, RADIUS + 3), painter.future ? 0x0a0d29 : MORTAR);
  RINGS.forEach(([outer, inner, count], ring) =>
    around(painter, count, (index) => {
      const stone = count === 1 ? oval(0, 0, outer) : wedge(outer, inner, (Math.PI * 2) / count);
      if (painter.future) painter.fill(stone, ring === 1 ? 0x7a4fd0 : 0x2f6fc4, index % 2 ? 0.06 : 0.12);
      else painter.fill(stone, stoneColour(painter, ring === 1 || count === 1 ? 0x33202a : 0x452e2a));
      painter.stroke(stone, 2.2, painter.future ? 0x0a0d29 : MORTAR);
    }),
  );
}

/** Brass in the Past, and light in the Future. */
function inlay(painter: Painter, path: Path2D, width: number): void {
  if (painter.future) return painter.neon(path, width * 0.8, GRID_LIGHT, 0.33);
  painter.at(0, 1.5, () => painter.stroke(path, width + 1, MORTAR, 0.7));
  painter.stroke(path, width, 0x7a5232);
}

/** The face of the tide clock, with a compass rose and the city's anchor. */
function dial(painter: Painter): void {
  const metal = painter.future ? GRID_LIGHT : 0xb07a40;
  rings(painter);
  around(painter, 16, (point) => {
    const tip = point % 4 === 0 ? 252 : point % 2 === 0 ? 212 : 170;
    for (const side of [-1, 1])
      painter.fill(polygon([0, -tip, side * 22, -123, 0, -125]), side < 0 ? metal : 0x0a0810, side < 0 ? 0.17 : 0.3);
  });
  for (const radius of [RADIUS, 312, 256, 124]) inlay(painter, oval(0, 0, radius), radius === RADIUS ? 4 : 2.2);
  around(painter, 60, (minute) => inlay(painter, polyline([0, -319, 0, minute % 5 ? -326 : -334]), 2));
  around(painter, 36, (step) => {
    const wave = "M-25 -270Q-16 -270 -12 -284T6 -298Q18 -294 14 -284Q8 -278 4 -285Q2 -270 24 -270";
    if (step % 3 === 0) return inlay(painter, polygon([0, -304, 13, -284, 0, -264, -13, -284]), 2.4);
    inlay(painter, new Path2D(painter.future ? "M-24 -272H-12L-4 -296H12V-284H4V-272H24" : wave), 1.8);
  });
  painter.context.lineCap = "round";
  painter.at(0, -4, () => painter.stroke(anchorEmblem(), 7, metal, 0.2), { scale: 1.8 });
}

/** The middle of a floor that `pave` paints. */
export const dialOn = (tileLayersOf: (painter: Painter) => void, weather?: (painter: Painter) => void): Tile =>
  tile(FLOOR_SIZE, FLOOR_SIZE, (painter) => {
    tileLayersOf(painter);
    dial(painter);
    if (!painter.future) weather?.(painter);
  });

export const DIAL = dialOn(paving, (painter) => weathering(painter, PUDDLES));

const CROWN_RADIUS = 420;

/** A wheel of fire that turns round the dial in a climax, one tooth to a beat. */
export const CROWN: SceneryArt = {
  width: CROWN_RADIUS * 2,
  height: CROWN_RADIUS,
  below: CROWN_RADIUS,
  paint(painter) {
    const fire = painter.future ? 0xa070f8 : 0xffb848;
    painter.fill(band(RADIUS + 26, RADIUS + 12), fire, 0.16);
    painter.neon(oval(0, 0, RADIUS + 26), 2, fire, 0.8);
    around(painter, 24, (tooth) => {
      const ray = polygon([-16, -RADIUS - 26, 0, (tooth % 2 ? 30 : 6) - CROWN_RADIUS, 16, -RADIUS - 26]);
      painter.fill(ray, fire, 0.2);
      painter.stroke(ray, 1.8, fire, 0.8);
    });
  },
};
