import {
  BACKDROP_WIDTH,
  BOTTOM_Y,
  HORIZON_Y,
  oval,
  OVERLAP,
  polygon,
  TOP_Y,
  ZENITH_Y,
  type ColourStop,
  type Painter,
  type SceneryArt,
} from "../../../../client/render/setting-api.ts";

export const SUN = { x: -250, y: -200 };

const LEFT = -BACKDROP_WIDTH / 2;
const HEIGHT = HORIZON_Y - TOP_Y;
const DEPTH = BOTTOM_Y - HORIZON_Y;
const ZENITH_COLOUR = { past: 0x14284c, future: 0x14123c };

// prettier-ignore
const SKIES: Record<"past" | "future", ColourStop[]> = {
  past: [[0, ZENITH_COLOUR.past], [0.3, 0x2a5080], [0.54, 0x5c8cac], [0.66, 0xb8bca0], [0.7, 0x7c98ac], [1, 0x425a72]],
  future: [[0, ZENITH_COLOUR.future], [0.3, 0x342c80], [0.54, 0x7468c4], [0.66, 0xb4d4f0], [0.7, 0x8c84cc], [1, 0x4c4690]],
};

/** It goes on under the horizon, since the climb leaves the ground behind. */
export const SKY: SceneryArt = {
  width: BACKDROP_WIDTH,
  height: HEIGHT,
  below: DEPTH,
  paint(painter) {
    const { future, tone } = painter;
    const sunY = SUN.y - HORIZON_Y;
    const sky = painter.vertical(-HEIGHT, DEPTH, SKIES[future ? "future" : "past"]);
    painter.rect(LEFT - 1, -HEIGHT - 1, BACKDROP_WIDTH + 2, HEIGHT + DEPTH + 2, sky);
    painter.glow(SUN.x, sunY, 260, tone.light, 0.35);
    painter.fill(oval(SUN.x, sunY, 26), tone.light, 0.85);
    if (future) for (const radius of [70, 130, 220]) painter.stroke(oval(SUN.x, sunY, radius), 1.4, tone.light, 0.25);
  },
};

export const ZENITH: SceneryArt = {
  width: BACKDROP_WIDTH,
  height: TOP_Y - ZENITH_Y,
  below: OVERLAP,
  paint(painter) {
    const colour = ZENITH_COLOUR[painter.future ? "future" : "past"];
    painter.rect(LEFT - 1, ZENITH_Y - TOP_Y - 1, BACKDROP_WIDTH + 2, TOP_Y - ZENITH_Y + OVERLAP + 2, colour);
  },
};

function paintRoofs(painter: Painter): void {
  const { shape, future, tone } = painter;
  for (let x = -250; x < 240; x += shape.between(16, 30)) {
    const [half, tall] = [shape.between(9, 17), shape.between(10, 34) * (future ? 2.2 : 1)];
    const peak = future ? half * 2.4 : half * 0.6;
    painter.solid(polygon([x - half, 0, x - half, -tall, x, -tall - peak, x + half, -tall, x + half, 0]));
    painter.rect(x - 1, 5 - tall, 2, future ? tall / 2 : 3, tone.light, 0.6);
  }
  painter.mist(36);
}

/** The harbour's roofs, which sink as the tower is climbed. */
export const ROOFS: SceneryArt = { width: 560, height: 130, paint: paintRoofs };

/** A bank of cloud, lit from above. */
export const CLOUD_BANK: SceneryArt = {
  width: 520,
  height: 70,
  below: 40,
  paint(painter) {
    const { shape, tone } = painter;
    const billows = new Path2D();
    for (let x = -210; x <= 210; x += 28) {
      const radius = (1 - Math.abs(x) / 270) * shape.between(26, 54);
      billows.addPath(oval(x, shape.between(-6, 6), radius * 1.4, radius));
    }
    painter.fillUnion(billows, painter.fading(-56, 36, tone.rim), 0.6);
  },
};
