import type { Point, Rect } from "../../../shared/protocol/view.ts";
import type { Part } from "../city/bake.ts";
import type { Piece } from "../city/brush.ts";
import { junk, SAMPAN } from "../city/pieces/harbour.ts";
import {
  BANNER,
  BANNER_HEIGHT,
  BANNER_OFFSET,
  BANNER_POLE,
  BOUNDARY,
  CARGO,
  LANTERN_ROW,
  MOORINGS,
} from "../city/pieces/quayside.ts";
import { FLAME } from "../city/pieces/temple.ts";
import { CROWN, DIAL } from "./pieces/dial.ts";
import {
  BRAZIER,
  BRAZIER_HEIGHT,
  DROWNED_ROOF,
  KERB_ACROSS,
  KERB_ALONG,
  KERB_WIDTH,
  WALL,
  WALL_HEIGHT,
  WATER,
} from "./pieces/edges.ts";
import { FLOOR } from "./pieces/floor.ts";
import type { Tile } from "./pieces/tile.ts";
import { spread, tileOver } from "./tiling.ts";

/** The floor runs this far past the terrain, in px, because the terrain holds only a body's centre. */
const FOOTING = 26;
/** The water reaches this far from the floor, which fills any window round the smallest room. */
const SURROUND = 900;
const JUNK = junk(0.8);

export interface Paving {
  readonly tile: Tile;
  readonly parts: readonly Part[];
  readonly look: "floor" | "stone" | "water";
}

export interface Props {
  readonly piece: Piece;
  readonly places: readonly Point[];
  /** `mirrored` and `cloth` are for a row at one y. `afloat` rides the tide, and the last two show only in a climax. */
  readonly look: "standing" | "mirrored" | "cloth" | "afloat" | "flame" | "wheel";
}

/** A plaza in the harbour, joined to a sea wall along its far side. */
export interface Layout {
  readonly centre: Point;
  /** The y beyond which the skyline shows. */
  readonly shore: number;
  /** They cover everything on this side of the shore, each pixel once. */
  readonly pavings: readonly Paving[];
  /** From the back. */
  readonly props: readonly Props[];
}

const grown = ({ left, right, top, bottom }: Rect, by: number): Rect => ({
  left: left - by,
  right: right + by,
  top: top - by,
  bottom: bottom + by,
});

const row = (xs: readonly number[], y: number): Point[] => xs.map((x) => ({ x, y }));
const midpoints = (values: readonly number[]): number[] =>
  values.slice(1).map((value, index) => (value + (values[index] ?? value)) / 2);

function pave(floor: Rect, centre: Point): Paving[] {
  const plaza = grown(floor, KERB_WIDTH);
  const { left, right, bottom } = grown(floor, SURROUND);
  const [shoreFoot, plazaFoot] = [floor.top + WALL_HEIGHT, plaza.bottom + WALL_HEIGHT];
  const sides = [
    { left, right: plaza.left },
    { left: plaza.right, right },
  ];
  const strips = (tile: Tile, areas: readonly Rect[]): Paving => ({
    tile,
    look: "stone",
    parts: areas.flatMap((area) =>
      tileOver(area, tile.face, { x: area.left - tile.face.left, y: area.top - tile.face.top }),
    ),
  });
  const slabs = tileOver(floor, FLOOR.face, centre);
  const isMiddle = ({ at }: Part): boolean => Math.hypot((at?.x ?? 0) - centre.x, (at?.y ?? 0) - centre.y) < 1;
  const waters = [
    ...sides.map((side) => ({ ...side, top: shoreFoot, bottom: plazaFoot })),
    { left, right, top: plazaFoot, bottom },
  ];
  return [
    { tile: DIAL, look: "floor", parts: slabs.filter(isMiddle) },
    { tile: FLOOR, look: "floor", parts: slabs.filter((part) => !isMiddle(part)) },
    { tile: WATER, look: "water", parts: waters.flatMap((area) => tileOver(area, WATER.face, centre)) },
    strips(WALL, [
      ...sides.map((side) => ({ ...side, top: floor.top, bottom: shoreFoot })),
      { ...plaza, top: plaza.bottom, bottom: plazaFoot },
    ]),
    strips(KERB_ACROSS, [
      { left, right, top: plaza.top, bottom: floor.top },
      { ...plaza, top: floor.bottom },
    ]),
    strips(KERB_ALONG, [
      { ...floor, left: plaza.left, right: floor.left },
      { ...floor, left: floor.right, right: plaza.right },
    ]),
  ];
}

function furnish(floor: Rect, centre: Point): Props[] {
  const { left, right, top, bottom } = grown(floor, KERB_WIDTH / 2);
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

export function layOut(terrain: Rect): Layout {
  const floor = grown(terrain, FOOTING);
  const centre = { x: (floor.left + floor.right) / 2, y: (floor.top + floor.bottom) / 2 };
  return {
    centre,
    shore: floor.top - KERB_WIDTH,
    pavings: pave(floor, centre).filter(({ parts }) => parts.length > 0),
    props: furnish(floor, centre).filter(({ places }) => places.length > 0),
  };
}
