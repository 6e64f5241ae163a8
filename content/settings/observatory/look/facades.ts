import {
  box,
  facade,
  FACADE_HEIGHT,
  FACADE_WIDTH,
  flood,
  mixColours,
  oval,
  polygon,
  svg,
  type Painter,
} from "../../../../client/render/setting-api.ts";
import { constellation } from "./floors.ts";
import { materialsOf } from "./tones.ts";

const HALF = FACADE_WIDTH / 2;
/** The sea's horizon, in px above the far kerb. */
export const HORIZON = 40;

function nightSky(painter: Painter): void {
  const { tone, shape, future } = painter;
  const { night, pale } = materialsOf(painter);
  flood(
    painter,
    painter.vertical(-FACADE_HEIGHT, -HORIZON, [
      [0, night],
      [0.55, tone.body],
      [1, mixColours(tone.haze, tone.cloth, 0.45)],
    ]),
  );
  for (let star = 0; star < (future ? 190 : 90); star++) {
    const [x, y] = [shape.between(4 - HALF, HALF - 4), shape.between(-FACADE_HEIGHT, -HORIZON - 30)];
    painter.fill(oval(x, y, 0.6 + shape.next() ** 4 * 1.6), tone.light, 0.75);
  }
  painter.at(-140, -250, constellation(painter, 80, tone.light, 0.4));
  painter.rect(-FACADE_WIDTH, -HORIZON, FACADE_WIDTH * 2, HORIZON + 20, tone.body);
  for (let swell = 0; swell < 60; swell++)
    painter.fill(
      oval(shape.between(30 - HALF, HALF - 30), shape.between(2 - HORIZON, 0), shape.between(8, 30), 0.8),
      pale,
      0.3,
    );
  flood(painter, painter.fading(0, -HORIZON * 0.6, tone.haze), 0.8);
}

/** The stars over the open sea. */
export const SKY = facade(nightSky);

/** A wall of tall windows on the night. In the Future its roof has fallen, and left the piers as stumps. */
export const ARCADE = facade((painter) => {
  const { tone, future } = painter;
  const { stone, worn, metal, growth, gap } = materialsOf(painter);
  nightSky(painter);
  const wall = future
    ? polygon([
        -340, 20, -340, -250, -300, -236, -270, -270, -236, -190, -90, -170, -60, -246, -10, -290, 30, -240, 84, -200,
        236, -150, 262, -226, 300, -250, 340, -236, 340, 20,
      ])
    : box(-FACADE_WIDTH, -FACADE_HEIGHT - 20, FACADE_WIDTH * 2, FACADE_HEIGHT + 40);
  const windows = new Path2D();
  for (const x of [-160, 160])
    windows.addPath(svg`M${x - 84} -30V-170Q${x - 84} -250 ${x} -296Q${x + 84} -250 ${x + 84} -170V-30Z`);
  const outside = box(-FACADE_WIDTH, -FACADE_HEIGHT - 20, FACADE_WIDTH * 2, FACADE_HEIGHT + 40);
  outside.addPath(windows);
  painter.within(outside, () =>
    painter.within(wall, () => {
      flood(painter, gap);
      for (let y = 0; y > -FACADE_HEIGHT - 32; y -= 32)
        for (let x = -HALF - (y % 64 ? 96 : 64); x < HALF + 12; x += 64)
          painter.rect(
            x + 1,
            y - 31,
            62,
            30,
            mixColours(stone, worn, Math.abs(x + 32) > 270 ? 0.5 : painter.detail.next()),
          );
      painter.stroke(windows, 16, tone.rim, 0.35);
      painter.stroke(wall, 8, growth, future ? 0.7 : 0);
    }),
  );
  for (const x of [-160, 160]) {
    painter.stroke(
      svg`M${x - 28} -30V${future ? -96 : -196}M${x + 28} -30V${future ? -140 : -196}M${x - 84} -72h168`,
      3,
      metal,
    );
    if (!future) painter.stroke(oval(x, -226, 40), 3, metal);
  }
  for (const x of [-HALF, 0, HALF]) {
    painter.glow(x, -130, future ? 40 : 110, tone.light, 0.45);
    painter.fill(oval(x, -130, 9), tone.light, future ? 0.4 : 1);
    for (const [across, down] of [
      [24, 24],
      [24, 8],
      [8, 24],
    ] as const)
      painter.stroke(oval(x, -130, across, down), 2, metal);
  }
});

/** Shelves of tide tables, by lamplight. The Future's are half empty, and hung with ice. */
export const SHELVES = facade((painter) => {
  const { tone, future, shape, detail } = painter;
  const { gap, metal, growth } = materialsOf(painter);
  const spines = future ? [0x343850, 0x2a2c3e, 0x444a66] : [0x2c5a4a, 0x6a4a28, 0x7a6a3c];
  flood(painter, gap);
  for (let y = -16; y > -FACADE_HEIGHT; y -= 62) {
    for (let x = -HALF + 12; x < HALF - 20; x += 11) {
      const [height, spine] = [shape.between(32, 50), spines[Math.floor(shape.next() * spines.length)] ?? gap];
      if (detail.chance(future ? 0.45 : 0.06)) continue;
      painter.rect(x, y - height, 10, height, spine);
      painter.rect(x, y - height + 6, 10, 2, metal, 0.6);
    }
    painter.solid(box(-FACADE_WIDTH, y, FACADE_WIDTH * 2, 8));
    for (let x = 20 - HALF; future && x < HALF - 20; x += 23)
      painter.fill(svg`M${x} ${y + 8}h6l-3 ${detail.between(3, 24)}Z`, growth, 0.6);
  }
  for (const x of [-HALF, -107, 107, HALF]) painter.solid(box(x - 10, -FACADE_HEIGHT - 20, 20, FACADE_HEIGHT + 40));
  for (const x of [-107, 107]) {
    painter.glow(x, -110, 130, tone.light, future ? 0.2 : 0.45);
    painter.fill(oval(x, -110, 8, 11), tone.light);
  }
});
