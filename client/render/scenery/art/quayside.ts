import { mixColours } from "../../palette.ts";
import { box, oval, polygon, polyline, svg } from "../../paths.ts";
import type { Painter, SceneryArt } from "../painter.ts";
import { hall, roof } from "./architecture.ts";
import { chain, garland, lantern, lettering, sign } from "./fittings.ts";

function post(painter: Painter, x: number, height: number): void {
  painter.solid(polygon([x - 3.4, 0, x - 2, -height, x + 2, -height, x + 3.4, 0]));
  painter.solid(polygon([x - 8, 0, x - 5.5, -14, x + 5.5, -14, x + 8, 0]));
  if (painter.future) painter.line([x, -height * 0.55, x, -height * 0.9], 0.9, painter.tone.light, 0.7);
}

function crate(painter: Painter, x: number, y: number, size: number): void {
  const { tone } = painter;
  painter.solid(box(x, y - size, size * 1.2, size));
  painter.stroke(box(x + 2.5, y - size + 2.5, size * 1.2 - 5, size - 5), 0.7, tone.rim, 0.35);
  if (painter.future) painter.rect(x + 5, y - size + 5, size * 0.3, 1.6, tone.light, 0.7);
  else painter.line([x + 2.5, y - 2.5, x + size * 1.2 - 2.5, y - size + 2.5], 0.7, tone.rim, 0.35);
}

function barrel(painter: Painter, x: number): void {
  const bulge = painter.future ? 0 : 4;
  painter.solid(svg`M${x - 7} 0q${-bulge} -10 0 -21h14q${bulge} 11 0 21z`);
  for (const y of [-6, -15]) painter.line([x - 7.5, y, x + 7.5, y], 0.8, painter.tone.rim, 0.45);
}

function bollard(painter: Painter, x: number, size: number): void {
  const outline = painter.future
    ? "M-6 0L-4 -14L-7 -17L-5 -21H5L7 -17L4 -14L6 0Z"
    : "M-6 0Q-3 -8 -4 -14Q-9 -16 -6 -20Q0 -23 6 -20Q9 -16 4 -14Q3 -8 6 0Z";
  const currentTint = (): void => {
    painter.solid(new Path2D(outline));
    if (painter.future) painter.neon(polyline([-4, -17.5, 4, -17.5]), 0.9, painter.tone.light, 0.8);
  };
  painter.at(x, 0, currentTint, { scale: size / 21 });
}

export const LANTERN_ROW: SceneryArt = {
  width: 400,
  height: 245,
  paint(painter) {
    const [left, right] = [painter.shape.between(195, 225), painter.shape.between(195, 225)];
    for (const [x, height] of [
      [-165, left],
      [165, right],
    ] as const) {
      post(painter, x, height);
      roof(painter, x, -height, 14, 8, 0.1);
    }
    garland(painter, [-165, 12 - left, 165, 12 - right], 30, 7, 5.4);
  },
};

export const STREET_LAMP: SceneryArt = {
  width: 130,
  height: 175,
  paint(painter) {
    post(painter, -14, 150);
    painter.beam(
      painter.future ? polyline([-14, -132, 0, -148, 24, -148]) : new Path2D("M-14 -128Q-8 -152 22 -146q6 0 5 -6"),
      2.2,
    );
    lantern(painter, 18, -146, 8);
    barrel(painter, -34);
  },
};

export const CARGO: SceneryArt = {
  width: 130,
  height: 56,
  paint(painter) {
    crate(painter, -42, 0, 26);
    crate(painter, -9, 0, 21);
    crate(painter, -32, -26, 19);
    barrel(painter, 30);
    barrel(painter, 48);
  },
};

export const MOORINGS: SceneryArt = {
  width: 200,
  height: 30,
  paint(painter) {
    for (const x of [-84, 0]) chain(painter, [x, -15, x + 84, -15], 9, 4.4);
    for (const x of [-84, 0, 84]) bollard(painter, x, 21);
  },
};

/** Stands on the quay's front edge, nearer than the fight and below its feet. */
export const NEAR_MOORINGS: SceneryArt = {
  width: 260,
  height: 34,
  below: 30,
  paint(painter) {
    chain(painter, [-105, -14, 105, -14], 32, 8);
    for (const x of [-105, 105]) bollard(painter, x, 28);
  },
};

export const BANNER_HEIGHT = 232;
/** How far the middle of the cloth hangs from its pole. */
export const BANNER_OFFSET = 21;

export const BANNER_POLE: SceneryArt = {
  width: 100,
  height: BANNER_HEIGHT + 30,
  paint(painter) {
    post(painter, 0, BANNER_HEIGHT + 8);
    painter.solid(polygon([-3, -BANNER_HEIGHT - 8, 0, -BANNER_HEIGHT - 26, 3, -BANNER_HEIGHT - 8]));
    painter.beam(polyline([-7, -BANNER_HEIGHT, BANNER_OFFSET * 2, -BANNER_HEIGHT]), 2.2);
  },
};

/** Hangs from its baseline. */
export const BANNER: SceneryArt = {
  width: 56,
  height: 1,
  below: 122,
  paint(painter) {
    const { tone } = painter;
    const cloth = polygon([-14, 0, 14, 0, 14, 116, 0, 104, -14, 116]);
    if (painter.future) {
      painter.fill(cloth, mixColours(tone.body, tone.cloth, 0.22), 0.85);
      painter.neon(cloth, 0.9, tone.cloth, 0.85);
    } else {
      painter.fill(
        cloth,
        painter.vertical(0, 116, [
          [0, mixColours(tone.cloth, tone.body, 0.35)],
          [1, mixColours(tone.cloth, tone.light, 0.14)],
        ]),
      );
      painter.stroke(polygon([-11, 3, 11, 3, 11, 109, 0, 100, -11, 109]), 0.7, tone.light, 0.35);
    }
    lettering(painter, 0, 12, 16, 4, mixColours(tone.cloth, 0xffffff, 0.35));
  },
};

/** The harbour master's house, which closes the quay's landward end. */
export const TOLL_HOUSE: SceneryArt = {
  width: 400,
  height: 340,
  paint(painter) {
    hall(painter, -20, -20, 120, 3, 84);
    painter.solid(box(-156, -22, 272, 22), painter.tone.shadow);
    sign(painter, 128, -168, 24, 3);
    for (const x of [-150, 118]) lantern(painter, x, -92, 7);
  },
};

/** Marks where the heroes can go no further. */
export const BOUNDARY: SceneryArt = {
  width: 130,
  height: 150,
  below: 4,
  paint(painter) {
    const { tone } = painter;
    painter.solid(polygon([-24, 3, -22, -12, -13, -16, -9, -62, -20, -70, 20, -70, 9, -62, 13, -16, 22, -12, 24, 3]));
    painter.glow(0, -84, 62, tone.light, 0.4);
    painter.solid(box(-14, -98, 28, 28));
    painter.rect(-9, -93, 18, 18, tone.light);
    painter.stroke(painter.future ? box(-4, -88, 8, 8) : oval(0, -84, 5), 1.4);
    roof(painter, 0, -97, 31, 19, 0.1);
    painter.solid(oval(0, -120, 4, 5.5));
  },
};
