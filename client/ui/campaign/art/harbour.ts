import { Random } from "../../../../shared/random.ts";
import { SITES } from "../sites.ts";
import { block, line, polygon, repeat, roof, type Shape, type Vertex } from "./shapes.ts";

export const HORIZON = 190;
export const SUN = { x: 440, y: 150 };
/** The picture's extent, which fills a window of any usual shape round the chart. */
export const BLEED = { left: -900, right: 2700, top: -700, bottom: 1500 };

// prettier-ignore
const WEST_SHORE: Vertex[] = [
  [BLEED.left, 206], [90, 206], [210, 222], [300, 252], [272, 280], [345, 318], [362, 372], [318, 420], [330, 452],
  [252, 492], [236, 535], [300, 566], [372, 590], [392, 660], [345, 716], [368, 770], [290, 850], [120, 960],
  [-100, BLEED.bottom], [BLEED.left, BLEED.bottom],
];
// prettier-ignore
const EAST_SHORE: Vertex[] = [
  [BLEED.right, 202], [760, 202], [620, 216], [548, 250], [520, 296], [572, 338], [690, 356], [790, 338], [868, 352],
  [886, 402], [940, 452], [1060, 478], [1190, 466], [1290, 520], [1400, 640], [1640, 720], [1900, 980], [BLEED.right, 1100],
];
const SHORES = [WEST_SHORE, EAST_SHORE];
const CLIFF_HEIGHT = 13;

function isInside(shore: readonly Vertex[], x: number, y: number): boolean {
  const crossings = shore.filter(([ax, ay], index) => {
    const [bx, by] = shore.at(index - 1) ?? [ax, ay];
    return ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax);
  });
  return crossings.length % 2 === 1;
}

const isLand = (x: number, y: number): boolean => SHORES.some((shore) => isInside(shore, x, y));

/** Things are drawn larger the nearer they are. */
const scaleAt = (y: number): number => 0.42 + (y - HORIZON) / 620;

/** A range of hills along the horizon, which dips where the bay meets the open sea. */
function hills(random: Random, height: number): string {
  const ridge: Vertex[] = [];
  for (let x = BLEED.left; x < BLEED.right; x += random.between(35, 95)) {
    const inland = Math.min(1, Math.max(0, Math.abs(x - SUN.x) - 110) / 330);
    ridge.push([x, HORIZON - inland * height * random.between(0.35, 1)]);
  }
  return polygon([[BLEED.left, HORIZON + 2], ...ridge, [BLEED.right, HORIZON + 2]]);
}

function ripples(random: Random): Shape[] {
  const stroke = (x: number, y: number, length: number): string =>
    isLand(x, y)
      ? ""
      : line([
          [x - length, y],
          [x + length, y],
        ]);
  const open = repeat(420, () => {
    const y = random.between(HORIZON + 10, 1200);
    return stroke(random.between(0, 1900), y, random.between(5, 20) * scaleAt(y));
  });
  const sunPath = repeat(34, (row) => {
    const y = HORIZON + 4 + row * (3 + row * 0.13);
    return stroke(SUN.x + random.between(-1, 1) * (14 + row), y, random.between(8, 46 - row));
  });
  return [
    ["rippleLine", open],
    ["shoreLine", sunPath],
  ];
}

/** The sky's clouds, the hills, the water and the land. Both eras have the same. */
export function ground(): Shape[] {
  const random = new Random(7);
  const clouds = repeat(26, () => {
    const [x, y, half] = [random.between(-500, 2100), random.between(-160, 130), random.between(50, 170)];
    return polygon([
      [x - half, y],
      [x - half + 12, y - 7],
      [x + half, y - 7],
      [x + half - 12, y],
    ]);
  });
  const outlines = (drop: number): string =>
    SHORES.map((shore) => polygon(shore.map(([x, y]) => [x, y + drop]))).join("");
  return [
    ["haze", clouds],
    ["far", hills(random, 120)],
    ["near", hills(random, 60)],
    ...ripples(random),
    ["shallowLine", outlines(CLIFF_HEIGHT + 8)],
    ["cliff", outlines(CLIFF_HEIGHT) + outlines(CLIFF_HEIGHT / 2)],
    ["land", outlines(0)],
    ["shoreLine", outlines(0)],
  ];
}

const isClearing = (x: number, y: number): boolean =>
  Object.values(SITES).some((site) => Math.hypot((x - site.x) / 150, (y - site.y + 12) / 92) < 1);

/** One street of houses, which have grown into towers in the Future. */
function street(y: number, isFuture: boolean): Shape[] {
  const random = new Random(y);
  const scale = scaleAt(y);
  const paths = { wall: "", shade: "", roof: "", light: "" };
  for (let x = -500; x < 2100; x += random.between(44, 84) * scale) {
    const [width, storeys, lit] = [random.between(28, 46) * scale, random.chance(0.22) ? 2 : 1, random.next()];
    const base = y + random.between(-5, 5) * scale;
    const isBuilt = [-width, width].every((dx) => isLand(x + dx, base + 9) && isLand(x + dx, base - 6));
    if (!isBuilt || isClearing(x, base) || lit > 0.86) continue;
    const storeyHeight = (isFuture ? 25 : 19) * scale;
    for (let storey = 0; storey < storeys; storey++) {
      const [floor, across] = [base - storey * storeyHeight * 1.25, width * (1 - 0.25 * storey)];
      paths.wall += block(x, floor, across, storeyHeight * (storey < storeys - 1 ? 1.25 : 1));
      paths.shade += block(x + Math.sign(x - SUN.x) * across * 0.35, floor, across * 0.3, storeyHeight);
      paths.roof += roof(x, floor - storeyHeight, across, 11 * scale, isFuture);
      if (lit < 0.5)
        paths.light += block(
          x + (lit - 0.25) * across,
          floor - 6 * scale,
          (isFuture ? 11 : 4) * scale,
          (isFuture ? 2 : 6) * scale,
        );
    }
  }
  return (["wall", "shade", "roof", "light"] as const).map((paint) => [paint, paths[paint]]);
}

/** The city's streets, the furthest first. */
export function city(isFuture: boolean): Shape[] {
  const shapes: Shape[] = [];
  for (let y = 220; y < 1150; y += Math.round(40 * scaleAt(y))) shapes.push(...street(y, isFuture));
  return shapes;
}
