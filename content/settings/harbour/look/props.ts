import type { Point, Rect } from "../../../../shared/protocol/space.ts";
import { plazaProps, JUNK } from "../../../../client/render/arena/plaza-props.ts";
import type { PropGroup } from "../../../../client/render/arena/layout.ts";
import { BRAZIER, BRAZIER_HEIGHT, DROWNED_ROOF } from "../../../../client/render/arena/art/edges.ts";
import { far, near, offshore, row, sides, standing } from "../../../../client/render/setting-api.ts";
import type { SceneryArt } from "../../../../client/render/scenery/painter.ts";
import { CRANE, DROWNED_ARCH, ISLET, SAMPAN, STILT_HOUSES } from "../../../../client/render/scenery/art/harbour.ts";
import { BOUNDARY, CARGO, LANTERN_ROW, MOORINGS, STREET_LAMP } from "../../../../client/render/scenery/art/quayside.ts";
import { BOWL_HEIGHT, FIRE_COLUMN, FLAME, TIDE_CLOCK } from "../../../../client/render/scenery/art/temple.ts";
import { BALUSTRADE, BALUSTRADE_WIDTH, PINE, RIBS, tideWheel } from "../../../../client/render/rooms/art/furniture.ts";

const mirrored = (piece: SceneryArt, places: readonly Point[]): PropGroup => ({ piece, places, look: "mirrored" });
const afloat = (piece: SceneryArt, places: readonly Point[]): PropGroup => ({ piece, places, look: "afloat" });

const ALWAYS = -1;

const alight = (piece: SceneryArt, height: number, places: readonly Point[], from: number): PropGroup[] => [
  { piece: FLAME, look: "flame", from, places: places.map(({ x, y }) => ({ x, y: y - height })) },
  standing(piece, places),
];

/** The plaza's props, without those that show only in a climax. */
export const quay = (kerb: Rect, centre: Point): PropGroup[] =>
  plazaProps(kerb, centre).filter(({ look }) => look !== "wheel" && look !== "flame");

export const pier = (kerb: Rect): PropGroup[] => [
  mirrored(CRANE, far(kerb, 800)),
  standing(MOORINGS, far(kerb, 260)),
  standing(CARGO, far(kerb, 470)),
  afloat(JUNK, offshore(kerb, 480, 165)),
  afloat(SAMPAN, near(kerb, 330, 165)),
  standing(MOORINGS, near(kerb, 260)),
];

export const market = (kerb: Rect): PropGroup[] => [
  standing(CARGO, far(kerb, 640)),
  mirrored(LANTERN_ROW, far(kerb, 480)),
  standing(STILT_HOUSES, offshore(kerb, 300, 210)),
  standing(STREET_LAMP, sides(kerb, 300)),
  afloat(SAMPAN, near(kerb, 240, 160)),
  standing(CARGO, near(kerb, 520, 22)),
];

export const court = (kerb: Rect): PropGroup[] => [
  mirrored(DROWNED_ARCH, far(kerb, 420)),
  standing(ISLET, offshore(kerb, 420, 150)),
  standing(DROWNED_ROOF, near(kerb, 380, 190)),
  standing(BOUNDARY, sides(kerb, 300)),
];

export const shrine = (kerb: Rect): PropGroup[] => [
  standing(BOUNDARY, sides(kerb, 240)),
  ...alight(BRAZIER, BRAZIER_HEIGHT, [...far(kerb, 320), ...near(kerb, 320)], ALWAYS),
];

export const terrace = (kerb: Rect): PropGroup[] => [
  mirrored(BALUSTRADE, far(kerb, BALUSTRADE_WIDTH)),
  standing(PINE, row([kerb.left - 20, kerb.right + 20], kerb.top + 12)),
  standing(ISLET, offshore(kerb, 900, 160).slice(-2)),
  afloat(SAMPAN, near(kerb, 420, 160)),
  standing(BALUSTRADE, near(kerb, BALUSTRADE_WIDTH)),
];

/** Its braziers light as the fight starts. */
export const lair = (kerb: Rect): PropGroup[] => [
  mirrored(RIBS, far(kerb, 760)),
  standing(RIBS, [...offshore(kerb, 280, 140), ...near(kerb, 460, 215)]),
  standing(MOORINGS, near(kerb, 200)),
  ...alight(BRAZIER, BRAZIER_HEIGHT, [...far(kerb, 320), ...sides(kerb, 280)], 0),
];

const [GREAT_WHEEL, LESSER_WHEEL] = [tideWheel(385, 48), tideWheel(130, 24)];
/**
 * The offsets from the middle of the floor to a small wheel that meshes with the great one, and to a wheel that meshes
 * with that.
 */
const [MESHED, OUTER] = [
  { x: 468, y: 275 },
  { x: 590, y: 0 },
];

/**
 * Each of a boss's stages lights more of the hall: the columns and the great wheel, then four wheels, then the last
 * two.
 */
export function hall(kerb: Rect, centre: Point): PropGroup[] {
  const aisles = far(kerb, 190).filter(({ x }) => Math.abs(x - centre.x) > TIDE_CLOCK.width / 2);
  const pair = ({ x, y }: Point): Point[] => row([centre.x - x, centre.x + x], centre.y + y);
  return [
    { piece: GREAT_WHEEL, look: "wheel", places: [centre] },
    { piece: LESSER_WHEEL, look: "wheel", from: 1, places: [...pair(MESHED), ...pair({ ...MESHED, y: -MESHED.y })] },
    { piece: LESSER_WHEEL, look: "wheel", from: 2, places: pair(OUTER) },
    mirrored(TIDE_CLOCK, [{ x: centre.x, y: kerb.top + 20 }]),
    ...alight(FIRE_COLUMN, BOWL_HEIGHT, [...aisles, ...sides(kerb, 220)], 0),
    ...alight(BRAZIER, BRAZIER_HEIGHT, [...near(kerb, 190), ...far(kerb, 190)], 1),
  ];
}
