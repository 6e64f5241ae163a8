import {
  flood,
  KERB_WIDTH,
  mixColours,
  oval,
  polygon,
  polyline,
  svg,
  tile,
  TURN,
  WALL_HEIGHT,
  wrapped,
  type Painter,
  type PlaneLook,
} from "../../../../client/render/setting-api.ts";
import { materialsOf } from "./tones.ts";

const LENGTH = 384;
const RIVER_SIZE = 384;

/** A girder that runs along x, with a bright line on each side so that the floor's edge is never in doubt. */
function girder(painter: Painter): void {
  const { tone } = painter;
  const { gap, edge } = materialsOf(painter);
  flood(painter, gap);
  for (let x = -LENGTH; x < LENGTH; x += 48)
    painter.fill(polygon([x, 16, x + 20, -16, x + 44, -16, x + 24, 16]), edge, 0.28);
  for (const y of [3 - KERB_WIDTH / 2, KERB_WIDTH / 2 - 3]) {
    painter.line([-LENGTH, y, LENGTH, y], 6, edge);
    painter.neon(polyline([-LENGTH, y, LENGTH, y]), 1.6, tone.light, 0.6);
  }
}

/** The floor's front, with spouts that empty into the river. */
const wall = tile(LENGTH, WALL_HEIGHT, (painter) => {
  const { tone } = painter;
  const half = WALL_HEIGHT / 2;
  flood(painter, tone.body);
  for (let x = -LENGTH / 2; x <= LENGTH / 2; x += 96) {
    painter.line([x, -half, x + 48, half, x + 96, -half], 5, tone.shadow);
    painter.line([x, -half, x, half], 9, tone.shadow);
  }
  flood(painter, painter.fading(half, -half, tone.cloth), 0.55);
  painter.fill(oval(0, -8, 24), tone.rim);
  painter.fill(oval(0, -8, 18), materialsOf(painter).gap);
  painter.glow(0, half, 50, tone.light, 0.6);
  painter.fill(svg`M-15 -2H15L10 ${half + 12}H-10Z`, tone.light, 0.9);
});

/** Molten iron under a broken crust in the Past, and acid with bubbles on it in the Future. */
const river = tile(RIVER_SIZE, RIVER_SIZE, (painter) => {
  const { tone, detail, future } = painter;
  const { deep, gap } = materialsOf(painter);
  const scatter = (count: number, reach: number, paint: (size: number, turn: number) => void): void => {
    for (let index = 0; index < count; index++) {
      const [x, y] = [detail.between(-0.5, 0.5) * RIVER_SIZE, detail.between(-0.5, 0.5) * RIVER_SIZE];
      const [size, turn] = [detail.between(0.4, 1) * reach, detail.between(0, TURN)];
      wrapped(painter, RIVER_SIZE, x, y, reach, () => paint(size, turn));
    }
  };
  flood(painter, mixColours(deep, tone.cloth, future ? 0.3 : 0.7));
  scatter(14, 90, (size) => painter.glow(0, 0, size, tone.light, future ? 0.2 : 0.5));
  if (future) return scatter(26, 18, (size) => painter.stroke(oval(0, 0, size, size * 0.45), 1.6, tone.light, 0.4));
  scatter(60, 48, (size, turn) => {
    const corners = [0, 1.1, 2, 3.2, 4.1, 5.3].map((corner) => corner + turn);
    const floe = polygon(corners.flatMap((angle) => [Math.cos(angle) * size, Math.sin(angle) * size * 0.5]));
    painter.stroke(floe, 4, tone.cloth);
    painter.fill(floe, mixColours(gap, deep, turn / TURN));
  });
});

export const EDGES: NonNullable<PlaneLook["edges"]> = {
  kerbAcross: tile(LENGTH, KERB_WIDTH, girder),
  kerbAlong: tile(KERB_WIDTH, LENGTH, (painter) => painter.at(0, 0, () => girder(painter), { turn: TURN / 4 })),
  wall,
  outside: river,
  outsideLook: "water",
};
