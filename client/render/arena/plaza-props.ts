import type { Point, Rect } from "../../../shared/protocol/space.ts";
import { junk, SAMPAN } from "../scenery/art/harbour.ts";
import {
  BANNER,
  BANNER_HEIGHT,
  BANNER_OFFSET,
  BANNER_POLE,
  BOUNDARY,
  CARGO,
  LANTERN_ROW,
  MOORINGS,
} from "../scenery/art/quayside.ts";
import { FLAME } from "../scenery/art/temple.ts";
import type { PropGroup } from "./layout.ts";
import { CROWN } from "./art/dial.ts";
import { BRAZIER, BRAZIER_HEIGHT, DROWNED_ROOF } from "./art/edges.ts";
import { midpoints, row, spread } from "./tiling.ts";

export const JUNK = junk(0.8);

export function plazaProps({ left, right, top, bottom }: Rect, centre: Point): PropGroup[] {
  const [posts, stations] = [spread(left, right, 450), spread(top, bottom, 400)];
  const onSides = (ys: readonly number[], out = 0): Point[] => ys.flatMap((y) => row([left - out, right + out], y));
  const bays = midpoints(posts);
  const outerBays = [left - 220, right + 220];
  const braziers = [...row(bays, top + 8), ...onSides(midpoints(stations)), ...row(posts.slice(1, -1), bottom + 14)];
  const poles = posts.slice(1, -1).filter((x) => Math.abs(x - centre.x) > 1);
  const berths = midpoints(stations).map((y, index) => ({ y: y + 110, side: index % 2 }));
  const moored = (side: number, out: number): Point[] =>
    berths.map((berth) => ({ x: berth.side === side ? left - out : right + out, y: berth.y }));
  return [
    { piece: CROWN, look: "wheel", places: Math.min(right - left, bottom - top) > CROWN.width ? [centre] : [] },
    { piece: MOORINGS, look: "standing", places: row([...bays, ...outerBays], top - 14) },
    { piece: CARGO, look: "standing", places: row([left - 130, right + 150], top + 6) },
    {
      piece: LANTERN_ROW,
      look: "mirrored",
      places: row(
        bays.filter((x) => Math.abs(x - centre.x) > 300),
        top + 12,
      ),
    },
    { piece: BANNER_POLE, look: "mirrored", places: row(poles, top + 12) },
    {
      piece: BANNER,
      look: "cloth",
      places: row(
        poles.map((x) => x + BANNER_OFFSET),
        top + 12 - BANNER_HEIGHT,
      ),
    },
    {
      piece: DROWNED_ROOF,
      look: "standing",
      places: [
        ...moored(1, 170),
        ...row(
          bays.filter((_, bay) => bay % 2 === 0),
          bottom + 190,
        ),
      ],
    },
    { piece: JUNK, look: "afloat", places: moored(0, 165) },
    {
      piece: SAMPAN,
      look: "afloat",
      places: [
        ...onSides(stations.slice(1), 110),
        ...row(
          bays.filter((_, bay) => bay % 2 === 1),
          bottom + 160,
        ),
      ],
    },
    { piece: BOUNDARY, look: "standing", places: onSides(stations.map((y) => y + 12)) },
    { piece: MOORINGS, look: "standing", places: row(bays, bottom + 14) },
    { piece: FLAME, look: "flame", places: braziers.map(({ x, y }) => ({ x, y: y - BRAZIER_HEIGHT })) },
    { piece: BRAZIER, look: "standing", places: braziers },
  ];
}
