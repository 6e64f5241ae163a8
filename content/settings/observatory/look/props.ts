import {
  around,
  box,
  mixColours,
  oval,
  polygon,
  polyline,
  svg,
  TURN,
  type Painter,
  type SceneryArt,
} from "../../../../client/render/setting-api.ts";
import { HORIZON } from "./facades.ts";
import { materialsOf } from "./tones.ts";

const MOON_RADIUS = 150;
const MOON_Y = -HORIZON - 50;
const SEAS = [
  [-52, -60, 40, 28],
  [10, -84, 26, 18],
  [44, -20, 46, 34],
  [-70, 20, 24, 30],
  [-10, 44, 30, 16],
  [96, -62, 14, 18],
] as const;

/** It stands half risen from the sea, with its path on the water. */
export const MOON: SceneryArt = {
  width: 520,
  height: 400,
  paint(painter) {
    const { moon } = materialsOf(painter);
    const disc = oval(0, MOON_Y, MOON_RADIUS);
    painter.within(box(-260, -400, 520, 400 - HORIZON), () => {
      painter.glow(0, MOON_Y, 258, moon, 0.6);
      painter.fill(disc, mixColours(moon, painter.tone.haze, 0.36));
      painter.within(disc, () => {
        for (const [x, y, across, down] of SEAS)
          painter.fill(oval(x, MOON_Y + y, across, down), painter.tone.haze, 0.24);
        for (let crater = 0; crater < 22; crater++) {
          const [x, y] = [painter.shape.between(-140, 140), MOON_Y + painter.shape.between(-140, 70)];
          painter.stroke(oval(x, y, painter.shape.between(3, 12)), 1.6, painter.tone.haze, 0.2);
        }
        if (painter.future)
          painter.line([20, -290, 4, -240, 30, -206, -6, -160, 14, -120, -20, -64], 3, painter.tone.body, 0.7);
      });
    });
    for (let y = 3 - HORIZON; y < -4; y += 5)
      painter.fill(oval(painter.shape.between(-16, 16), y, painter.shape.between(70, 140), 1.3), moon, -y / 110);
  },
};

function plinth(painter: Painter, half: number, height: number): void {
  painter.solid(polygon([-half, 0, -half * 0.7, -height, half * 0.7, -height, half, 0]));
  painter.solid(box(-half * 0.9, -height - 6, half * 1.8, 7), materialsOf(painter).worn);
}

/** Rings on a pillar. In the Future one has fallen out. */
export const ARMILLARY: SceneryArt = {
  width: 130,
  height: 180,
  paint(painter) {
    const { metal } = materialsOf(painter);
    plinth(painter, 22, 62);
    painter.glow(0, -116, 46, painter.tone.light, 0.5);
    painter.fill(oval(0, -116, 8), painter.tone.light);
    for (const turn of painter.future ? [0.4, 1.5] : [0.4, -0.5, 1.5])
      painter.at(0, -116, () => painter.stroke(oval(0, 0, 46, 15), 3, metal), { turn });
    painter.stroke(oval(0, -116, 47), 4, metal);
    painter.line([-22, -62, 24, -174], 2, metal);
  },
};

export const CYPRESS: SceneryArt = {
  width: 90,
  height: 230,
  paint(painter) {
    if (!painter.future)
      return painter.solid(new Path2D("M-4 0V-16Q-34 -30 -22 -100Q-14 -170 12 -224Q14 -160 26 -104Q34 -34 4 -16V0Z"));
    painter.beam(new Path2D("M0 0Q-6 -110 12 -214"), 5);
    for (let y = -40; y > -190; y -= 22)
      painter.beam(svg`M${-26 - y / 8} ${y - 28}L${-y / 40 - 2} ${y}L${32 + y / 14} ${y - 34}`, 2);
  },
};

/** A globe of light on a post, low enough to hide nobody. */
export const GLOBE_LAMP: SceneryArt = {
  width: 84,
  height: 84,
  below: 4,
  paint(painter) {
    plinth(painter, 10, 24);
    painter.glow(0, -41, 40, painter.tone.light, painter.future ? 0.35 : 0.7);
    painter.fill(oval(0, -41, 9), painter.tone.light, painter.future ? 0.6 : 1);
    painter.stroke(oval(0, -41, 11), 1.6, materialsOf(painter).metal);
  },
};

/** A stack of rock with a small dome on it, which stands out of the mist. */
export const STACK: SceneryArt = {
  width: 200,
  height: 250,
  paint(painter) {
    const { worn, metal } = materialsOf(painter);
    painter.solid(polygon([-84, 0, -66, -60, -52, -76, -46, -140, 44, -140, 56, -96, 72, -70, 88, 0]), worn);
    painter.line([-20, -136, -28, -70, -14, -10], 2, painter.tone.shadow);
    painter.solid(box(-32, -178, 64, 38));
    painter.solid(
      new Path2D(
        painter.future ? "M-36 -178Q-36 -208 -8 -214L-12 -194L8 -186L36 -192V-178Z" : "M-36 -178A36 36 0 0 1 36 -178Z",
      ),
      painter.tone.cloth,
    );
    painter.line([4, -196, 44, -236], 7, metal);
    for (const x of [-18, 0, 18]) painter.rect(x - 3, -168, 6, 14, painter.tone.light, painter.future ? 0.2 : 0.9);
    painter.mist(110, 1);
  },
};

/** One of the dome's ribs, which lean together over the boss. */
export const RIB: SceneryArt = {
  width: 110,
  height: 400,
  paint(painter) {
    const top = painter.future ? -230 : -400;
    plinth(painter, 34, 36);
    for (const x of [-15, 15]) painter.beam(polyline([x, -40, x * 0.6, top + x]), 7);
    for (let y = -44; y > top + 40; y -= 36)
      painter.line([-13, y, 12, y - 18, -12, y - 36], 2.4, materialsOf(painter).metal);
  },
};

/** An orbit that turns in the dome's floor, with the phases of the moon along it. */
export const orbit = (radius: number, moons: number): SceneryArt => ({
  width: (radius + 26) * 2,
  height: radius + 26,
  below: radius + 26,
  paint(painter) {
    const light = painter.tone.cloth;
    for (const rim of [radius - 20, radius + 20]) painter.neon(oval(0, 0, rim), 1.6, light, 0.6);
    around(
      painter,
      moons * 6,
      (index) => index % 6 > 0 && painter.line([0, -radius - 20, 0, -radius - 10], 1.6, light, 0.6),
    );
    around(painter, moons, (index) => {
      const bulge = Math.cos((index / moons) * TURN) * 17;
      painter.stroke(oval(0, -radius, 13), 1.2, light, 0.6);
      painter.fill(svg`M0 ${-radius - 13}a13 13 0 0 1 0 26c${bulge} 0 ${bulge} -26 0 -26Z`, light, 0.4);
    });
  },
});
