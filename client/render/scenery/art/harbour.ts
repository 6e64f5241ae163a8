import { mixColours } from "../../palette.ts";
import { box, oval, polygon, polyline, svg } from "../../paths.ts";
import type { Painter, SceneryArt } from "../painter.ts";
import { hall, railing, roof, stilts } from "./architecture.ts";
import { derrick } from "./distance.ts";
import { garland, lantern, pine, sign, spar } from "./fittings.ts";

/** A battened sail with the sun behind it, or the same fan as panes of light. */
function sail(painter: Painter, x: number, foot: number, height: number): void {
  const { tone } = painter;
  const battens = Array.from({ length: 7 }, (_, index) => {
    const share = index / 6;
    const reach = height * (0.42 + 0.13 * Math.sin(share * 2.6) - share ** 3 * 0.17);
    return [height * 0.1, -share * height * 0.74, -reach, -share * height - height * 0.03] as const;
  });
  spar(painter, x, foot + 20, x, foot - height * 1.04, height * 0.03);
  painter.line([x + height * 0.42, foot + 10, x, foot - height], 0.5);
  painter.at(x, foot, () => {
    battens.forEach(([x1, y1, x2, y2], index) => {
      const [x3, y3, x4, y4] = battens[index + 1] ?? [];
      if (x3 === undefined || y3 === undefined || x4 === undefined || y4 === undefined) return;
      const pane = svg`M${x1} ${y1}L${x2} ${y2}Q${(x2 + x4) / 2 + (painter.future ? 0 : 5)} ${(y2 + y4) / 2} ${x4} ${y4}L${x3} ${y3}Z`;
      const [near, far] = painter.future
        ? [tone.rim, tone.body]
        : [mixColours(tone.cloth, 0xff6a30, 0.22), mixColours(tone.cloth, tone.body, 0.5)];
      painter.fill(
        pane,
        painter.vertical(y4, y1, [
          [0, far],
          [1, near],
        ]),
        painter.future ? 0.55 : 0.96,
      );
      if (painter.future) painter.stroke(pane, 0.6, tone.light, 0.6);
    });
    for (const batten of battens) painter.line(batten, height * 0.009);
    painter.line([0, 0, 0, -height * 0.9], height * 0.014);
  });
  const top = foot - height * 1.04;
  if (!painter.future) painter.fill(svg`M${x} ${top}q-10 -3 -16 1t-14 1q9 5 16 2t14 2z`, tone.cloth);
}

export const junk = (scale: number, mirrored = false): SceneryArt => ({
  width: 330 * scale,
  height: 262 * scale,
  paint(painter) {
    const build = (): void => {
      sail(painter, -84, -66, 96);
      sail(painter, 104, -48, 122);
      sail(painter, 22, -46, 196);
      hall(painter, -92, -40, 27, 1, 20);
      const hull = painter.future
        ? polygon([-136, -52, -70, -42, -54, -28, 90, -28, 146, -46, 104, 2, -108, 2])
        : new Path2D("M-136 -54Q-90 -36 -50 -29Q60 -18 146 -48Q130 -14 100 2H-104Q-128 -18 -136 -54Z");
      painter.solid(hull, painter.tone.shadow);
      if (painter.future)
        painter.neon(polyline([-124, -36, -72, -30, -56, -18, 92, -18, 126, -29]), 0.9, painter.tone.light, 0.7);
      else
        for (const drop of [9, 17])
          painter.stroke(svg`M-126 ${drop - 50}Q0 ${drop - 2} 132 ${drop - 44}`, 0.7, painter.tone.rim, 0.35);
      for (let x = -40; x < 80; x += 19) painter.rect(x, -13, 5, 3, painter.tone.light, 0.6);
      painter.mist(40, 0.4);
      painter.line([-132, -50, -146, -76], 1.5);
      lantern(painter, -146, -76, 3.6);
      garland(painter, [22, -150, 146, -48], 10, 5, 2.4);
    };
    painter.at(0, 0, build, { scale, mirrored });
  },
});

export const SAMPAN: SceneryArt = {
  width: 110,
  height: 62,
  paint(painter) {
    painter.solid(
      painter.future ? polygon([-22, -6, -16, -20, 8, -20, 18, -6]) : new Path2D("M-22 -6Q-20 -21 -4 -21T16 -6Z"),
    );
    painter.solid(new Path2D("M-46 -14Q0 0 46 -16Q38 -2 26 1H-28Q-40 -3 -46 -14Z"), painter.tone.shadow);
    painter.line([30, -10, 33, -42, 38, -42], 1);
    lantern(painter, 38, -42, 2.8);
  },
};

export const STILT_HOUSES: SceneryArt = {
  width: 380,
  height: 215,
  paint(painter) {
    const mirrored = painter.shape.chance(0.5);
    const side = mirrored ? -1 : 1;
    derrick(painter, side * 112, 150);
    hall(painter, side * -52, -22, 44, 3 + Math.round(painter.shape.next()), 35);
    painter.mist(120, 0.3);
    hall(painter, side * 36, -22, 34, 2, 30);
    hall(painter, side * -122, -22, 26, 1, 32);
    stilts(painter, -160, 160, 22);
    painter.mist(60, 0.45);
    sign(painter, side * 2, -122, 14, 3);
    sign(painter, side * -104, -112, 12, 3);
    garland(painter, [side * 74, -52, side * 150, -58], 7, 4, 2.6);
    painter.line([side * 150, -22, side * 150, -62], 1.6);
  },
};

/** A ceremonial gateway, partly under water. */
export const DROWNED_ARCH: SceneryArt = {
  width: 250,
  height: 185,
  paint(painter) {
    const build = (): void => {
      for (const [x, height] of [
        [-84, 92],
        [-38, 132],
        [38, 132],
        [84, 92],
      ] as const)
        painter.solid(box(x - 4.5, -height, 9, height + 20));
      painter.solid(box(-94, -78, 188, 6));
      painter.solid(box(-48, -112, 96, 6));
      railing(painter, -38, 38, -112, 14);
      for (const x of [-66, 66]) roof(painter, x, -90, 40, 15, 0.55);
      roof(painter, 0, -128, 68, 24, 0.56);
      painter.mist(70, 0.5);
      sign(painter, 0, -126, 17, 1);
      for (const x of [-61, 61]) lantern(painter, x, -72, 4);
    };
    painter.at(0, 4, build, { turn: -0.06 });
  },
};

export const CRANE: SceneryArt = {
  width: 290,
  height: 250,
  paint(painter) {
    derrick(painter, 0, 235);
    hall(painter, 6, -16, 24, 1, 26);
    stilts(painter, -120, 120, 16);
    painter.mist(90, 0.5);
    sign(painter, -14, -118, 15, 4);
  },
};

export const ISLET: SceneryArt = {
  width: 220,
  height: 185,
  paint(painter) {
    painter.at(-8, -20, () => pine(painter, 150), { mirrored: painter.shape.chance(0.5) });
    painter.solid(
      polygon([-62, 0, -50, -15, -34, -18, -24, -30, 8, -27, 22, -17, 44, -14, 64, 0]),
      painter.tone.shadow,
    );
    painter.solid(box(29, -34, 5, 20));
    painter.mist(40, 0.45);
    painter.glow(31.5, -38, 24, painter.tone.light, 0.45);
    painter.fill(oval(31.5, -38, 3.5, 4.5), painter.tone.light);
    roof(painter, 31.5, -42, 11, 7, 0.1);
  },
};
