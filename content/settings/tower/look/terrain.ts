import {
  box,
  oval,
  polygon,
  polyline,
  svg,
  type Painter,
  type TerrainArt,
} from "../../../../client/render/setting-api.ts";
import { paintCourses } from "./masonry.ts";
import { lit } from "./tones.ts";

const OAK = 0xc89c58;

/** Pale boards on a beam, which shows the ends of its joists. */
function boards(painter: Painter): void {
  const { tone, detail } = painter;
  painter.rect(-49, -3, 98, 27, tone.shadow);
  painter.rect(-49, 6, 98, 15, lit(painter, 0.5));
  for (const y of [10, 16]) painter.line([-49, y, -10, y + 1, 49, y], 0.8, tone.shadow, 0.5);
  for (let x = -48; x < 48; x += 24) painter.rect(x + 0.6, -2, 22.8, 6.5, OAK, detail.between(0.8, 1));
  painter.solid(box(-8, 8, 16, 22), lit(painter, 0.3));
  painter.fill(oval(0, 15, 2.4), tone.cloth);
}

/** A white slab with a scalloped underside. */
function slab(painter: Painter): void {
  const { tone } = painter;
  painter.fill(svg`M-49 -3H49V30Q40 15 0 15T-49 30Z`, tone.shadow);
  painter.fill(svg`M-49 4H49V26Q40 12 0 12T-49 26Z`, lit(painter, 0.55));
  painter.rect(-49, -2, 98, 6, 0xf0ecff);
  painter.neon(polyline([-18, 8, 18, 8]), 1.4, 0xb478ff);
}

export const TERRAIN: Partial<TerrainArt> = {
  platform: { width: 96, height: 4, below: 32, paint: (painter) => (painter.future ? slab : boards)(painter) },
  platformEnd: {
    width: 24,
    height: 8,
    below: 34,
    paint: (painter) => painter.solid(polygon([-7, -4, 4, -4, 4, 14, -7, 30]), painter.tone.cloth),
  },
  post: {
    width: 14,
    height: 0,
    below: 48,
    paint(painter) {
      const half = painter.future ? 1.5 : 4.5;
      painter.rect(-half, -1, 2 * half, 50, lit(painter, painter.future ? 0.6 : 0.3));
      painter.rect(half - 1, -1, 1, 50, painter.tone.rim, 0.7);
    },
  },
  block: { width: 256, height: 0, below: 128, paint: (painter) => paintCourses(painter, 256, 4, 0.17) },
  blockSide: {
    width: 40,
    height: 0,
    below: 64,
    paint(painter) {
      for (const [x, y] of [
        [-19, 1],
        [painter.future ? -19 : -2, 33],
      ] as const)
        painter.rect(x, y, 20 - x, 30, lit(painter, 0.42));
      painter.rect(17, -1, 3, 66, painter.tone.rim);
    },
  },
  blockTop: {
    width: 48,
    height: 4,
    below: 44,
    paint(painter) {
      const { tone, future } = painter;
      painter.rect(-25, -3, 50, 45, tone.shadow);
      painter.fill(svg`M-25 4H25V40H18Q18 20 0 16Q-18 20 -18 40H-25Z`, lit(painter, 0.45));
      painter.rect(-25, -2, 50, 6, future ? 0xf0ecff : OAK);
    },
  },
  lift: {
    width: 36,
    height: 4,
    below: 40,
    paint(painter) {
      const { tone, future } = painter;
      painter.rect(-19, -3, 38, 13, tone.shadow);
      painter.rect(-19, -2, 38, 7, tone.light);
      painter.solid(future ? polygon([-15, 10, 15, 10, 0, 38]) : svg`M-15 9H15V26Q15 37 0 37T-15 26Z`, tone.cloth);
      painter.line([-7, 23, 0, 15, 7, 23], 2.5, tone.shadow);
    },
  },
  liftRail: {
    width: 14,
    height: 0,
    below: 24,
    paint(painter) {
      const { tone } = painter;
      if (painter.future) return painter.rect(-1.5, 2, 3, 18, tone.light, 0.8);
      painter.stroke(oval(0, 12, 4, 8), 2.2, tone.cloth);
      for (const y of [-1, 18]) painter.rect(-1.3, y, 2.6, 7, tone.cloth);
    },
  },
};
