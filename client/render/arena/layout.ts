import type { Point, Rect } from "../../../shared/protocol/space.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import type { Region } from "../scenery/bake.ts";
import type { SceneryArt } from "../scenery/painter.ts";
import { KERB_ACROSS, KERB_ALONG, KERB_WIDTH, WALL, WALL_HEIGHT, WATER } from "./art/edges.ts";
import type { Tile } from "./art/tile.ts";
import { tileOver } from "./tiling.ts";

/** The floor runs this far past the terrain, in px, because the terrain holds only a body's centre. */
const FLOOR_MARGIN = 26;
/** The water reaches this far from the floor, which fills any window round the smallest room. */
const WATER_REACH = 900;

export interface TileLayer {
  readonly tile: Tile;
  readonly parts: readonly Region[];
  readonly look: "floor" | "stone" | "water";
}

export interface PropGroup {
  readonly piece: SceneryArt;
  readonly places: readonly Point[];
  /**
   * `mirrored` and `cloth` need all places to have one y. `afloat` bobs on the water. `flame` and `wheel` show only as
   * a fight's intensity rises. `distant` moves with the camera from side to side, as the sky does.
   */
  readonly look: "standing" | "mirrored" | "cloth" | "afloat" | "flame" | "wheel" | "distant";
  /** The intensity above which a flame or a wheel starts to show. It is 0 if left out. */
  readonly from?: number;
}

/** What lies round the floor. A kerb is `KERB_WIDTH` wide, and the wall under the near one `WALL_HEIGHT` high. */
interface ArenaEdges {
  readonly kerbAcross: Tile;
  readonly kerbAlong: Tile;
  readonly wall: Tile;
  /** It covers everything beyond the kerb and the wall, and ripples if `outsideLook` is `water`. */
  readonly outside: Tile;
  readonly outsideLook: "water" | "stone";
}

const SEA_WALL: ArenaEdges = {
  kerbAcross: KERB_ACROSS,
  kerbAlong: KERB_ALONG,
  wall: WALL,
  outside: WATER,
  outsideLook: "water",
};

/** The tiles and props that a top view's ground is made of. */
export interface ArenaTheme {
  readonly floor: Tile;
  /** This tile replaces the floor's middle one. */
  readonly middle?: Tile;
  /** The tile whose middle is at this place, if it is not `floor`. It is as large as `floor`. */
  floorAt?(place: Point): Tile | undefined;
  /** A sea wall in water, if left out. */
  readonly edges?: ArenaEdges;
  /** This wall closes the far side, where the skyline would be. */
  readonly facade?: Tile;
  /** `kerb` is the line along the middle of the kerb. */
  placeProps(kerb: Rect, centre: Point): PropGroup[];
}

/** A plaza in the harbour, joined to a sea wall along its far side. */
export interface ArenaLayout {
  readonly centre: Point;
  /** The y beyond which the skyline shows. */
  readonly shore: number;
  /** The layers cover everything on this side of the shore, each pixel once. */
  readonly tileLayers: readonly TileLayer[];
  /** From back to front. */
  readonly props: readonly PropGroup[];
}

const grown = ({ left, right, top, bottom }: Rect, by: number): Rect => ({
  left: left - by,
  right: right + by,
  top: top - by,
  bottom: bottom + by,
});

function tileLayersOf(floor: Rect, centre: Point, theme: ArenaTheme): TileLayer[] {
  const { floor: slab, middle, facade, edges = SEA_WALL } = theme;
  const plaza = grown(floor, KERB_WIDTH);
  const { left, right, top, bottom } = grown(floor, WATER_REACH);
  const [shoreFoot, plazaFoot] = [floor.top + WALL_HEIGHT, plaza.bottom + WALL_HEIGHT];
  const sides = [
    { left, right: plaza.left },
    { left: plaza.right, right },
  ];
  const strips = (tile: Tile, areas: readonly Rect[]): TileLayer => ({
    tile,
    look: "stone",
    parts: areas.flatMap((area) =>
      tileOver(area, tile.face, { x: area.left - tile.face.left, y: area.top - tile.face.top }),
    ),
  });
  const slabs = tileOver(floor, slab.face, centre);
  const tileOf = ({ at = centre }: Region): Tile =>
    (distanceBetween(at, centre) < 1 ? middle : undefined) ?? theme.floorAt?.(at) ?? slab;
  const waters = [
    ...sides.map((side) => ({ ...side, top: shoreFoot, bottom: plazaFoot })),
    { left, right, top: plazaFoot, bottom },
  ];
  const wall = (tile: Tile): TileLayer => ({
    tile,
    look: "stone",
    parts: tileOver({ left, right, top, bottom: plaza.top }, tile.face, {
      x: centre.x,
      y: plaza.top - tile.face.bottom,
    }),
  });
  return [
    ...(facade ? [wall(facade)] : []),
    ...[...new Set(slabs.map(tileOf))].map((tile): TileLayer => ({
      tile,
      look: "floor",
      parts: slabs.filter((part) => tileOf(part) === tile),
    })),
    {
      tile: edges.outside,
      look: edges.outsideLook,
      parts: waters.flatMap((area) => tileOver(area, edges.outside.face, centre)),
    },
    strips(edges.wall, [
      ...sides.map((side) => ({ ...side, top: floor.top, bottom: shoreFoot })),
      { ...plaza, top: plaza.bottom, bottom: plazaFoot },
    ]),
    strips(edges.kerbAcross, [
      { left, right, top: plaza.top, bottom: floor.top },
      { ...plaza, top: floor.bottom },
    ]),
    strips(edges.kerbAlong, [
      { ...floor, left: plaza.left, right: floor.left },
      { ...floor, left: floor.right, right: plaza.right },
    ]),
  ];
}

export const artOf = ({ tileLayers: pavings, props }: ArenaLayout): SceneryArt[] => [
  ...pavings.map(({ tile }) => tile),
  ...props.map(({ piece }) => piece),
];

export function layOutArena(terrain: Rect, ground: ArenaTheme): ArenaLayout {
  const floor = grown(terrain, FLOOR_MARGIN);
  const centre = { x: (floor.left + floor.right) / 2, y: (floor.top + floor.bottom) / 2 };
  return {
    centre,
    shore: ground.facade ? floor.top - WATER_REACH : floor.top - KERB_WIDTH,
    tileLayers: tileLayersOf(floor, centre, ground).filter(({ parts }) => parts.length > 0),
    props: ground.placeProps(grown(floor, KERB_WIDTH / 2), centre).filter(({ places }) => places.length > 0),
  };
}
