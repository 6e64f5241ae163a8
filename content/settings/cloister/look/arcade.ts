import {
  box,
  flood,
  KERB_WIDTH,
  midpoints,
  mixColours,
  oval,
  polyline,
  row,
  spread,
  svg,
  tile,
  TURN,
  WALL_HEIGHT,
  type Painter,
  type PlaneLook,
  type PropGroup,
  type SceneryArt,
} from "../../../../client/render/setting-api.ts";
import type { Rect } from "../../../../shared/protocol/space.ts";
import { materialsOf } from "./tones.ts";

/** In px. */
const [BAY, HEIGHT, LENGTH] = [224, 448, 384];

/** Rows of round roof tiles, or of cooling fins, from `top` to `bottom`. */
function roofing(painter: Painter, top: number, bottom: number): void {
  const { gap, stone, worn } = materialsOf(painter);
  painter.rect(-LENGTH, top, 2 * LENGTH, bottom - top, gap);
  for (let x = -LENGTH; x <= LENGTH; x += 16) {
    painter.rect(x - 5, top, 10, bottom - top, mixColours(gap, x % 32 ? stone : worn, 0.7));
    for (let y = top; y < bottom && !painter.future; y += 24) painter.rect(x - 5, y, 10, 2, gap, 0.7);
  }
}

/** An arch with a lantern in it, or with a rack of lamps. */
function arch(painter: Painter): void {
  const { tone, detail, future } = painter;
  const opening = svg`M-80 0V-96Q-80 -150 0 -172Q80 -150 80 -96V0Z`;
  painter.fill(opening, materialsOf(painter).gap);
  painter.within(opening, () => {
    painter.glow(0, -90, 130, future ? tone.cloth : tone.light, future ? 0.6 : 0.4);
    if (future) {
      for (let y = -168; y < -8; y += 14) {
        painter.rect(-62, y, 124, 11, tone.shadow);
        for (let x = -54; x < 56; x += 10) painter.rect(x, y + 4, 5, 3, tone.light, detail.chance(0.4) ? 0.9 : 0.12);
      }
      return;
    }
    for (let x = -80; x <= 80; x += 20) painter.line([x, -44, x, 0], 4, tone.body);
    painter.line([-80, -44, 80, -44], 7, tone.body);
    painter.line([0, -172, 0, -124], 2, tone.rim);
    painter.fill(oval(0, -106, 15, 19), tone.light);
    for (const y of [-127, -89]) painter.rect(-8, y, 16, 4, tone.shadow);
  });
  painter.stroke(opening, 5, tone.rim, 0.7);
}

export const ARCADE = tile(BAY, HEIGHT, (painter) =>
  painter.at(0, HEIGHT / 2, () => {
    const { tone, future } = painter;
    flood(painter, future ? tone.shadow : 0x6e6448);
    arch(painter);
    for (const x of [-BAY / 2, BAY / 2]) {
      painter.solid(box(x - 14, -200, 28, 200), future ? tone.body : 0x8a2c20);
      painter.rect(x - 20, -14, 40, 14, materialsOf(painter).worn);
    }
    roofing(painter, -HEIGHT - 20, -204);
    painter.neon(polyline([-BAY, -202, BAY, -202]), 5, future ? tone.light : tone.rim, 0.8);
    flood(painter, painter.fading(-HEIGHT, -220, materialsOf(painter).gap), 0.7);
  }),
);

/** A step that runs along x, with a bright line on each side so that the floor's edge is never in doubt. */
function step(painter: Painter): void {
  const { gap, inlay } = materialsOf(painter);
  flood(painter, painter.tone.body);
  for (let x = -LENGTH; x < LENGTH; x += 64) painter.line([x, -KERB_WIDTH, x, KERB_WIDTH], 2, gap, 0.7);
  for (const y of [2 - KERB_WIDTH / 2, KERB_WIDTH / 2 - 2]) painter.line([-LENGTH, y, LENGTH, y], 4, inlay, 0.8);
}

/** The roofs of the walks lie all round. */
export const EDGES: NonNullable<PlaneLook["edges"]> = {
  kerbAcross: tile(LENGTH, KERB_WIDTH, step),
  kerbAlong: tile(KERB_WIDTH, LENGTH, (painter) => painter.at(0, 0, () => step(painter), { turn: TURN / 4 })),
  wall: tile(LENGTH, WALL_HEIGHT, (painter) => {
    roofing(painter, -WALL_HEIGHT, WALL_HEIGHT);
    flood(painter, painter.fading(-WALL_HEIGHT / 2, WALL_HEIGHT / 2, 0), 0.6);
  }),
  outside: tile(LENGTH, LENGTH, (painter) => roofing(painter, -LENGTH, LENGTH)),
  outsideLook: "stone",
};

/** A plum tree in a tub. In the Future its blossom is points of light. */
const TREE: SceneryArt = {
  width: 190,
  height: 190,
  paint(painter) {
    const { shape, tone, future } = painter;
    painter.beam(svg`M0 -20Q-12 -60 4 -96M-3 -56Q-34 -74 -44 -112M2 -80Q34 -90 46 -124M4 -96Q0 -124 -8 -144`, 7);
    painter.solid(svg`M-20 0L-26 -26H26L20 0Z`);
    for (let spray = 0; spray < 90; spray++) {
      const [angle, reach, size] = [shape.between(0, TURN), Math.sqrt(shape.next()), shape.between(4, 10)];
      const [x, y] = [Math.cos(angle) * reach * 76, Math.sin(angle) * reach * 44 - 126];
      if (future) painter.neon(box(x, y, size / 3, size / 3), 1.6, tone.light, 0.7);
      else painter.fill(oval(x, y, size), mixColours(tone.cloth, 0xffe8e8, spray / 120), 0.85);
    }
  },
};

export function placeProps({ left, right, top, bottom }: Rect): PropGroup[] {
  const sides = midpoints(spread(top, bottom, 300)).flatMap((y) => row([left - 80, right + 80], y + 60));
  const near = row(midpoints(spread(left, right, 440)), bottom + 200);
  return [{ piece: TREE, look: "standing", places: [...sides, ...near] }];
}
