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
const MIST_SIZE = 512;

/** A coping that is ruled like an instrument's scale, with a bright line on each side. */
function coping(painter: Painter): void {
  const { gap, worn, pale, metal } = materialsOf(painter);
  flood(painter, mixColours(worn, pale, 0.25));
  for (let x = -LENGTH; x <= LENGTH; x += 12) {
    if (x % 96 === 0) painter.line([x, -KERB_WIDTH, x, KERB_WIDTH], 3, gap);
    else painter.line([x, 18, x, x % 48 === 0 ? -6 : 8], 1.6, metal, 0.7);
  }
  for (const y of [2 - KERB_WIDTH / 2, KERB_WIDTH / 2 - 2])
    painter.neon(polyline([-LENGTH, y, LENGTH, y]), 2.4, painter.tone.rim, 0.8);
}

/** The cliff under the terrace, which goes down into the mist. Ivy hangs from it, or icicles. */
const cliff = tile(LENGTH, WALL_HEIGHT, (painter) => {
  const { shape, future, tone } = painter;
  const { gap, worn, pale, growth } = materialsOf(painter);
  const half = WALL_HEIGHT / 2;
  flood(painter, gap);
  for (let x = -LENGTH / 2; x < LENGTH / 2; x += 32) {
    const [lean, shade, hang] = [
      shape.between(-9, 9),
      mixColours(worn, pale, shape.between(0, 0.25)),
      shape.between(8, 40),
    ];
    wrapped(painter, LENGTH, x, 0, 50, () => {
      painter.fill(polygon([1, -half, 31, -half, 28 + lean, 0, 26, half + 12, 6, half + 12, 3 + lean, 4]), shade);
      painter.fill(svg`M10 ${-half}h11l-5 ${hang}Z`, growth, future ? 0.6 : 0.9);
    });
  }
  flood(painter, painter.fading(half, -10, tone.haze));
});

/** The top of the sea mist, in moonlight. */
const mist = tile(MIST_SIZE, MIST_SIZE, (painter) => {
  const { shape, tone } = painter;
  const { pale, night } = materialsOf(painter);
  flood(painter, tone.haze);
  for (let index = 0; index < 70; index++) {
    const [x, y] = [shape.between(-0.5, 0.5) * MIST_SIZE, shape.between(-0.5, 0.5) * MIST_SIZE];
    const size = shape.between(36, 96);
    wrapped(painter, MIST_SIZE, x, y, size * 1.4, () => {
      painter.fill(oval(0, size * 0.2, size * 1.3, size * 0.24), night, 0.1);
      painter.fill(
        svg`M${-size} 0q${size * 0.2} ${-size * 0.34} ${size * 0.55} ${-size * 0.2}q${size * 0.4} ${-size * 0.46} ${size * 0.85} 0q${size * 0.4} ${-size * 0.12} ${size * 0.6} ${size * 0.2}Z`,
        painter.fading(-size * 0.45, 0, pale),
        0.3,
      );
    });
  }
});

export const EDGES: NonNullable<PlaneLook["edges"]> = {
  kerbAcross: tile(LENGTH, KERB_WIDTH, coping),
  kerbAlong: tile(KERB_WIDTH, LENGTH, (painter) => painter.at(0, 0, () => coping(painter), { turn: TURN / 4 })),
  wall: cliff,
  outside: mist,
  outsideLook: "water",
};
