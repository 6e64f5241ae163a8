import { mixColours } from "../../palette.ts";
import { box, oval, polygon, polyline, svg } from "../../paths.ts";
import type { Brush, Piece } from "../brush.ts";
import { hall, roof } from "./architecture.ts";
import { chain, garland, lantern, lettering, sign } from "./fittings.ts";

function post(brush: Brush, x: number, height: number): void {
  brush.solid(polygon([x - 3.4, 0, x - 2, -height, x + 2, -height, x + 3.4, 0]));
  brush.solid(polygon([x - 8, 0, x - 5.5, -14, x + 5.5, -14, x + 8, 0]));
  if (brush.future) brush.line([x, -height * 0.55, x, -height * 0.9], 0.9, brush.tone.light, 0.7);
}

function crate(brush: Brush, x: number, y: number, size: number): void {
  const { tone } = brush;
  brush.solid(box(x, y - size, size * 1.2, size));
  brush.stroke(box(x + 2.5, y - size + 2.5, size * 1.2 - 5, size - 5), 0.7, tone.rim, 0.35);
  if (brush.future) brush.rect(x + 5, y - size + 5, size * 0.3, 1.6, tone.light, 0.7);
  else brush.line([x + 2.5, y - 2.5, x + size * 1.2 - 2.5, y - size + 2.5], 0.7, tone.rim, 0.35);
}

function barrel(brush: Brush, x: number): void {
  const bulge = brush.future ? 0 : 4;
  brush.solid(svg`M${x - 7} 0q${-bulge} -10 0 -21h14q${bulge} 11 0 21z`);
  for (const y of [-6, -15]) brush.line([x - 7.5, y, x + 7.5, y], 0.8, brush.tone.rim, 0.45);
}

function bollard(brush: Brush, x: number, size: number): void {
  const outline = brush.future
    ? "M-6 0L-4 -14L-7 -17L-5 -21H5L7 -17L4 -14L6 0Z"
    : "M-6 0Q-3 -8 -4 -14Q-9 -16 -6 -20Q0 -23 6 -20Q9 -16 4 -14Q3 -8 6 0Z";
  const cast = (): void => {
    brush.solid(new Path2D(outline));
    if (brush.future) brush.neon(polyline([-4, -17.5, 4, -17.5]), 0.9, brush.tone.light, 0.8);
  };
  brush.at(x, 0, cast, { scale: size / 21 });
}

export const LANTERN_ROW: Piece = {
  width: 400,
  height: 245,
  paint(brush) {
    const [left, right] = [brush.shape.between(195, 225), brush.shape.between(195, 225)];
    for (const [x, height] of [
      [-165, left],
      [165, right],
    ] as const) {
      post(brush, x, height);
      roof(brush, x, -height, 14, 8, 0.1);
    }
    garland(brush, [-165, 12 - left, 165, 12 - right], 30, 7, 5.4);
  },
};

export const STREET_LAMP: Piece = {
  width: 130,
  height: 175,
  paint(brush) {
    post(brush, -14, 150);
    brush.beam(
      brush.future ? polyline([-14, -132, 0, -148, 24, -148]) : new Path2D("M-14 -128Q-8 -152 22 -146q6 0 5 -6"),
      2.2,
    );
    lantern(brush, 18, -146, 8);
    barrel(brush, -34);
  },
};

export const CARGO: Piece = {
  width: 130,
  height: 56,
  paint(brush) {
    crate(brush, -42, 0, 26);
    crate(brush, -9, 0, 21);
    crate(brush, -32, -26, 19);
    barrel(brush, 30);
    barrel(brush, 48);
  },
};

export const MOORINGS: Piece = {
  width: 200,
  height: 30,
  paint(brush) {
    for (const x of [-84, 0]) chain(brush, [x, -15, x + 84, -15], 9, 4.4);
    for (const x of [-84, 0, 84]) bollard(brush, x, 21);
  },
};

/** Stands on the quay's front edge, nearer than the fight and below its feet. */
export const NEAR_MOORINGS: Piece = {
  width: 260,
  height: 34,
  below: 30,
  paint(brush) {
    chain(brush, [-105, -14, 105, -14], 32, 8);
    for (const x of [-105, 105]) bollard(brush, x, 28);
  },
};

export const BANNER_HEIGHT = 232;
/** How far the middle of the cloth hangs from its pole. */
export const BANNER_OFFSET = 21;

export const BANNER_POLE: Piece = {
  width: 100,
  height: BANNER_HEIGHT + 30,
  paint(brush) {
    post(brush, 0, BANNER_HEIGHT + 8);
    brush.solid(polygon([-3, -BANNER_HEIGHT - 8, 0, -BANNER_HEIGHT - 26, 3, -BANNER_HEIGHT - 8]));
    brush.beam(polyline([-7, -BANNER_HEIGHT, BANNER_OFFSET * 2, -BANNER_HEIGHT]), 2.2);
  },
};

/** Hangs from its baseline. */
export const BANNER: Piece = {
  width: 56,
  height: 1,
  below: 122,
  paint(brush) {
    const { tone } = brush;
    const cloth = polygon([-14, 0, 14, 0, 14, 116, 0, 104, -14, 116]);
    if (brush.future) {
      brush.fill(cloth, mixColours(tone.body, tone.cloth, 0.22), 0.85);
      brush.neon(cloth, 0.9, tone.cloth, 0.85);
    } else {
      brush.fill(
        cloth,
        brush.vertical(0, 116, [
          [0, mixColours(tone.cloth, tone.body, 0.35)],
          [1, mixColours(tone.cloth, tone.light, 0.14)],
        ]),
      );
      brush.stroke(polygon([-11, 3, 11, 3, 11, 109, 0, 100, -11, 109]), 0.7, tone.light, 0.35);
    }
    lettering(brush, 0, 12, 16, 4, mixColours(tone.cloth, 0xffffff, 0.35));
  },
};

/** The harbour master's house, which closes the quay's landward end. */
export const TOLL_HOUSE: Piece = {
  width: 400,
  height: 340,
  paint(brush) {
    hall(brush, -20, -20, 120, 3, 84);
    brush.solid(box(-156, -22, 272, 22), brush.tone.shadow);
    sign(brush, 128, -168, 24, 3);
    for (const x of [-150, 118]) lantern(brush, x, -92, 7);
  },
};

/** Marks where the heroes can go no further. */
export const BOUNDARY: Piece = {
  width: 130,
  height: 150,
  below: 4,
  paint(brush) {
    const { tone } = brush;
    brush.solid(polygon([-24, 3, -22, -12, -13, -16, -9, -62, -20, -70, 20, -70, 9, -62, 13, -16, 22, -12, 24, 3]));
    brush.glow(0, -84, 62, tone.light, 0.4);
    brush.solid(box(-14, -98, 28, 28));
    brush.rect(-9, -93, 18, 18, tone.light);
    brush.stroke(brush.future ? box(-4, -88, 8, 8) : oval(0, -84, 5), 1.4);
    roof(brush, 0, -97, 31, 19, 0.1);
    brush.solid(oval(0, -120, 4, 5.5));
  },
};
