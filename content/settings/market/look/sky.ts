import {
  BACKDROP_WIDTH,
  baselineAt,
  BOTTOM_Y,
  cloud,
  HORIZON_Y,
  oval,
  OVERLAP,
  polyline,
  QUAY_BACK,
  QUAY_FRONT,
  QUAY_WALL_HEIGHT,
  TOP_Y,
  TURN,
  ZENITH_Y,
  type ColourStop,
  type Painter,
  type SceneryArt,
} from "../../../../client/render/setting-api.ts";
import { dye } from "./tones.ts";

export const MOON = { x: -190, y: -322, radius: 56 };

const LEFT = -BACKDROP_WIDTH / 2;
const HEIGHT = HORIZON_Y - TOP_Y;
const MOON_Y = MOON.y - HORIZON_Y;

// prettier-ignore
const SKIES: Record<"past" | "future", ColourStop[]> = {
  past: [[0, 0x040f18], [0.35, 0x082630], [0.68, 0x114a4c], [1, 0x35846f]],
  future: [[0, 0x0e0418], [0.35, 0x260a38], [0.68, 0x59186a], [1, 0xb8409a]],
};

function stars(painter: Painter, top: number, bottom: number, count: number): void {
  const { shape } = painter;
  for (let star = 0; star < count; star++) {
    const dot = oval(shape.between(LEFT, -LEFT), shape.between(top, bottom), shape.between(0.4, 1.2));
    painter.fill(dot, 0xe4fff0, shape.between(0.15, painter.future ? 0.35 : 0.8));
  }
}

/** In the Future it has been let to advertisers, and is lit as a coin. */
function moon(painter: Painter): void {
  const { x, radius } = MOON;
  const light = painter.future ? 0xff9ad8 : 0xd4f5d0;
  painter.glow(x, MOON_Y, 300, light, 0.3);
  painter.glow(x, MOON_Y, 120, light, 0.5);
  painter.fill(oval(x, MOON_Y, radius), painter.future ? 0xc060b0 : 0xdcefc8);
  // prettier-ignore
  for (const [dx, dy, size] of [[-18, -16, 15], [14, -26, 8], [22, 8, 13], [-8, 24, 9], [-32, 12, 6], [2, -2, 7]] as const)
    painter.fill(oval(x + dx, MOON_Y + dy, size, size * 0.85), painter.future ? 0x8a3890 : 0xa8ccac, 0.45);
  if (!painter.future) return;
  painter.neon(oval(x, MOON_Y, radius - 5), 1.6, 0xffd0f0, 0.8);
  painter.neon(
    polyline([-15, -15, 15, -15, 15, 15, -15, 15, -15, -15].map((at, axis) => at + (axis % 2 ? MOON_Y : x))),
    2.4,
    0xffd0f0,
    0.9,
  );
  for (let mark = 0; mark < 60; mark++) {
    const tick = polyline([0, radius + 12, 0, radius + (mark % 5 ? 16 : 23)]);
    painter.at(x, MOON_Y, () => painter.stroke(tick, 1.3, painter.tone.light, 0.6), { turn: (mark * TURN) / 60 });
  }
}

export const SKY: SceneryArt = {
  width: BACKDROP_WIDTH,
  height: HEIGHT,
  below: 1,
  paint(painter) {
    const { future } = painter;
    painter.rect(
      LEFT - 1,
      -HEIGHT - 1,
      BACKDROP_WIDTH + 2,
      HEIGHT + 3,
      painter.vertical(-HEIGHT, 0, SKIES[future ? "future" : "past"]),
    );
    stars(painter, -HEIGHT, -130, 130);
    moon(painter);
    // prettier-ignore
    for (const [x, y, length] of [[-110, -178, 230], [250, -262, 330], [-370, -250, 240], [330, -140, 280]] as const)
      cloud(painter, x, y, length, future ? 0x40125a : 0x0c3640, future ? 0xa8389c : 0x4a9c88);
  },
};

export const ZENITH: SceneryArt = {
  width: BACKDROP_WIDTH,
  height: TOP_Y - ZENITH_Y,
  below: OVERLAP,
  paint(painter) {
    const height = TOP_Y - ZENITH_Y;
    painter.rect(LEFT - 1, -height - 1, BACKDROP_WIDTH + 2, height + OVERLAP + 2, painter.future ? 0x0e0418 : 0x040f18);
    stars(painter, -height, 0, 200);
  },
};

type WaterColours = Record<"past" | "future", readonly [far: number, near: number]>;

/** Still water, streaked with the lights that hang over it. It must be opaque. */
export function paintCanal(painter: Painter, width: number, depth: number, colours: WaterColours): void {
  const { shape } = painter;
  const [far, near] = painter.future ? colours.future : colours.past;
  const water = painter.vertical(0, depth, [
    [0, far],
    [1, near],
  ]);
  painter.rect(-width / 2 - 1, -1, width + 2, depth + 2, water);
  for (let streak = 0; streak < width / 36; streak++) {
    const x = shape.between(22 - width / 2, width / 2 - 22);
    const colour = painter.future ? dye(painter, streak) : streak % 3 ? 0xff8a48 : 0x8fd8b8;
    for (let y = shape.between(0, depth / 2); y < depth; y += shape.between(2.5, 7))
      painter.fill(oval(x + shape.between(-4, 4), y, shape.between(3, 14), 0.6), colour, 0.3 * (1 - y / depth));
  }
}

const canal = (depth: number, colours: WaterColours): SceneryArt => ({
  width: BACKDROP_WIDTH,
  height: 0,
  below: depth,
  paint: (painter) => paintCanal(painter, BACKDROP_WIDTH, depth, colours),
});

export const FAR_CANAL = canal(baselineAt(QUAY_BACK) - HORIZON_Y + OVERLAP, {
  past: [0x2a7064, 0x0c2830],
  future: [0x8a3088, 0x220d37],
});
export const NEAR_CANAL = canal(BOTTOM_Y - baselineAt(QUAY_FRONT) - QUAY_WALL_HEIGHT + 1, {
  past: [0x06141a, 0x0b2429],
  future: [0x0e0518, 0x220d37],
});
