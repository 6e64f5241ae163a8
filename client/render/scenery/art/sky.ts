import { mixColours } from "../../palette.ts";
import { oval, svg } from "../../paths.ts";
import type { Painter, SceneryArt, ColourStop } from "../painter.ts";
import {
  BACKDROP_WIDTH,
  baselineAt,
  BOTTOM_Y,
  HORIZON_Y,
  OVERLAP,
  QUAY_BACK,
  QUAY_FRONT,
  QUAY_WALL_HEIGHT,
  SUN,
  TOP_Y,
  ZENITH_Y,
} from "../perspective.ts";

const HEIGHT = HORIZON_Y - TOP_Y;
const LEFT = -BACKDROP_WIDTH / 2;
const SUN_Y = SUN.y - HORIZON_Y;

// prettier-ignore
const PAST_SKY: ColourStop[] = [[0, 0x1c1020], [0.28, 0x3d1a2e], [0.5, 0x782e30], [0.7, 0xbd5733], [0.86, 0xdf8442], [1, 0xeaa458]];
// prettier-ignore
const FUTURE_SKY: ColourStop[] = [[0, 0x05061a], [0.28, 0x0c0e34], [0.5, 0x1d1a5a], [0.7, 0x372a80], [0.86, 0x3f559f], [1, 0x3f9cba]];

/** A long bank of cloud with a flat underside, which the sun or the city lights from below. */
export function cloud(painter: Painter, x: number, y: number, length: number, body: number, lit: number): void {
  const bank = new Path2D();
  for (let puff = 0; puff < 9; puff++) {
    const along = painter.shape.between(-0.5, 0.5);
    const half = length * painter.shape.between(0.12, 0.3);
    const rise = (0.55 - Math.abs(along)) * length * painter.shape.between(0.05, 0.14) + 2;
    const [middle, base] = [x + along * length, y + painter.shape.between(-1, 1) * length * 0.03];
    bank.addPath(
      svg`M${middle - half} ${base}q${half * 0.45} ${-rise * 0.15} ${half * 0.62} ${-rise * 0.7}
        t${half * 0.55} ${-rise * 0.15}t${half * 0.83} ${rise * 0.85}q${-half} ${rise * 0.22} ${-half * 2} 0z`,
    );
  }

  for (const [drop, colour] of [
    [2.6, lit],
    [1, mixColours(body, lit, 0.4)],
    [-1.5, body],
  ] as const)
    painter.at(Math.sign(SUN.x - x) * drop * 2, drop, () => painter.fillUnion(bank, colour));
}

function sun(painter: Painter): void {
  painter.glow(SUN.x, SUN_Y, 480, 0xff9d45, 0.55);
  for (const [y, width, alpha] of [
    [34, 420, 0.3],
    [-30, 300, 0.14],
  ] as const) {
    // Haze lies in flat bands.
    painter.context.save();
    painter.context.transform(1, 0, 0, 0.13, SUN.x, SUN_Y + y);
    painter.glow(0, 0, width, 0xffe0a0, alpha);
    painter.context.restore();
  }
  painter.glow(SUN.x, SUN_Y, 190, 0xffd68a, 0.9);
  const face = painter.vertical(SUN_Y - SUN.radius, SUN_Y + SUN.radius, [
    [0, 0xffeab8],
    [1, 0xffc670],
  ]);
  painter.fill(oval(SUN.x, SUN_Y, SUN.radius), face);
}

/** The same disc, eclipsed, with a ring of stations round it. */
function eclipse(painter: Painter): void {
  for (let star = 0; star < 170; star++) {
    const [x, share] = [painter.detail.between(LEFT, -LEFT), painter.detail.next() ** 1.6];
    painter.fill(
      oval(x, -HEIGHT + share * HEIGHT * 0.7, painter.detail.between(0.35, 0.95)),
      0xcfe4ff,
      0.75 * (1 - share),
    );
  }
  painter.glow(-300, -40, 380, 0xb43fb0, 0.34);
  painter.glow(SUN.x, SUN_Y, 430, 0x2fb4d0, 0.42);
  painter.glow(SUN.x, SUN_Y, 165, 0x7ff5ee, 0.95);
  const orbit = (from: number): void =>
    painter.at(
      SUN.x,
      SUN_Y,
      () => {
        for (const [radius, width, alpha] of [
          [138, 2.2, 0.7],
          [150, 0.8, 0.5],
          [124, 5, 0.16],
        ] as const) {
          const arc = new Path2D();
          arc.ellipse(0, 0, radius, radius * 0.17, 0, from, from + Math.PI);
          painter.stroke(arc, width, 0x9ff5f0, alpha);
        }
      },
      { turn: -0.3 },
    );
  orbit(Math.PI);
  painter.neon(oval(SUN.x, SUN_Y, SUN.radius), 2.4, 0xc9fff9);
  painter.fill(oval(SUN.x + 1.5, SUN_Y - 1.5, SUN.radius), 0xc9fff9);
  const face = painter.radial(SUN.x - 20, SUN_Y + 20, SUN.radius * 1.5, [
    [0.4, 0x141850],
    [1, 0x24508c],
  ]);
  painter.fill(oval(SUN.x, SUN_Y, SUN.radius - 0.5), face);
  orbit(0);
}

// prettier-ignore
const CLOUDS = [[-330, -372, 420], [260, -388, 380], [-40, -318, 330], [400, -290, 300], [-380, -262, 320], [-130, -212, 230], [350, -200, 190], [-340, -160, 200]] as const;

export const SKY: SceneryArt = {
  width: BACKDROP_WIDTH,
  height: HEIGHT,
  below: 1,
  paint(painter) {
    painter.rect(
      LEFT - 1,
      -HEIGHT - 1,
      BACKDROP_WIDTH + 2,
      HEIGHT + 3,
      painter.vertical(-HEIGHT, 0, painter.future ? FUTURE_SKY : PAST_SKY),
    );
    (painter.future ? eclipse : sun)(painter);
    const [high, low, litHigh, litLow] = painter.future
      ? [0x0b0c2c, 0x342c7c, 0x232a6c, 0x5a62b8]
      : [0x2a1426, 0xa94832, 0x86382f, 0xffb05c];
    for (const [x, y, length] of CLOUDS) {
      const share = Math.min(1, (y + 390) / 230);
      cloud(painter, x, y, length, mixColours(high, low, share ** 1.3), mixColours(litHigh, litLow, share ** 0.8));
    }
  },
};

// prettier-ignore
const HIGH_CLOUDS = [[-120, -470, 460], [330, -560, 420], [-310, -660, 520], [150, -800, 560]] as const;

/** The sky above that, which darkens to night. */
export const ZENITH: SceneryArt = {
  width: BACKDROP_WIDTH,
  height: TOP_Y - ZENITH_Y,
  below: OVERLAP,
  paint(painter) {
    const { future, detail } = painter;
    const [top, base] = [ZENITH_Y - HORIZON_Y, future ? 0x05061a : 0x1c1020];
    painter.context.translate(0, HEIGHT);
    const night = painter.vertical(top, -HEIGHT, [
      [0, 0x0a0c18],
      [1, base],
    ]);
    painter.rect(LEFT - 1, top - 1, BACKDROP_WIDTH + 2, -top, night);
    (future ? eclipse : sun)(painter);
    for (let star = 0; star < 200; star++) {
      const [x, y] = [detail.between(LEFT, -LEFT), detail.between(top, -HEIGHT)];
      painter.fill(
        oval(x, y, detail.between(0.6, 1.7)),
        future ? 0xcfe4ff : 0xffe6b8,
        detail.between(0.1, future ? 0.8 : 0.5),
      );
    }
    for (const [x, y, length] of HIGH_CLOUDS)
      cloud(painter, x, y, length, future ? 0x0b0c2c : 0x21111f, future ? 0x1b2058 : 0x5c282c);
  },
};

/** Drifts across the sun. */
export const WISP: SceneryArt = {
  width: 340,
  height: 30,
  below: 16,
  paint: (painter) =>
    cloud(painter, 0, 0, 200, painter.future ? 0x36398a : 0xdc7a3e, painter.future ? 0x5fb0d0 : 0xffcf80),
};

/** Water of this depth on the screen, with the sun's path glittering across it. */
function water(depth: number, past: ColourStop[], future: ColourStop[], glitter: number): SceneryArt {
  return {
    width: BACKDROP_WIDTH,
    height: 0,
    below: depth,
    paint(painter) {
      const { shape } = painter;
      const [light, dark] = painter.future ? [0x7fe9ee, 0x0a0e30] : [0xffd88f, 0x3a1c22];
      painter.rect(
        LEFT - 1,
        -1,
        BACKDROP_WIDTH + 2,
        depth + 2,
        painter.vertical(0, depth, painter.future ? future : past),
      );
      painter.glow(SUN.x, 0, 210, light, 0.45 * glitter);
      for (let wave = 0; wave < depth * 6; wave++) {
        const share = shape.next();
        const crest = oval(
          shape.between(LEFT, -LEFT),
          share * depth,
          shape.between(6, 22) * (1 + share * 1.5),
          0.35 + share * 0.5,
        );
        painter.fill(crest, wave % 2 === 0 ? light : dark, wave % 2 === 0 ? 0.1 : 0.16);
      }
      for (let spark = 0; spark < depth * 2; spark++) {
        const share = shape.next();
        const glint = oval(
          shape.normal(SUN.x, 24 + share * 22),
          share * depth,
          shape.between(3, 17),
          0.4 + share * 0.4,
        );
        painter.fill(glint, light, glitter * (0.7 - share * 0.5));
      }
    },
  };
}

export const HARBOUR_WATER = water(
  baselineAt(QUAY_BACK) - HORIZON_Y + OVERLAP,
  [
    [0, 0xdb8a4a],
    [0.3, 0xa85838],
    [1, 0x68342e],
  ],
  [
    [0, 0x3a86b0],
    [0.3, 0x2b4690],
    [1, 0x171c54],
  ],
  1,
);

export const NEAR_WATER = water(
  BOTTOM_Y - baselineAt(QUAY_FRONT) - QUAY_WALL_HEIGHT + 1,
  [
    [0, 0x170c10],
    [0.25, 0x3a1d20],
    [1, 0x1f1016],
  ],
  [
    [0, 0x060818],
    [0.25, 0x11184a],
    [1, 0x080a24],
  ],
  0.3,
);
