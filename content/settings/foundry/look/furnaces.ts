import {
  box,
  flood,
  mixColours,
  oval,
  polyline,
  svg,
  tile,
  type Painter,
} from "../../../../client/render/setting-api.ts";
import { materialsOf } from "./tones.ts";

/** From one furnace to the next, in px. */
export const FURNACE_GAP = 640;
const HEIGHT = 448;
const HALF = FURNACE_GAP / 2;

function bricks(painter: Painter): void {
  const { tone, detail } = painter;
  for (let row = 0; row < HEIGHT / 16; row++)
    for (let x = -HALF - 40 + (row % 2) * 20; x < HALF + 20; x += 40)
      painter.rect(
        x + 1,
        -row * 16 - 15,
        38,
        14,
        mixColours(tone.haze, 0x4a2418, Math.abs(x + 20) > HALF - 30 ? 0.5 : detail.next()),
      );
}

function panels(painter: Painter): void {
  const { tone } = painter;
  for (let x = -HALF - 80; x <= HALF; x += 80)
    for (let y = -HEIGHT; y < 0; y += 112)
      painter.rect(x + 1.5, y + 1.5, 77, 109, mixColours(tone.body, tone.shadow, 0.5));
  painter.neon(polyline([-FURNACE_GAP, -22, FURNACE_GAP, -22]), 3, tone.light, 0.7);
}

function pipe(painter: Painter, points: readonly number[], width: number): void {
  painter.line(points, width + 4, materialsOf(painter).gap);
  painter.line(points, width, painter.tone.body);
  painter.at(0, -width / 4, () => painter.line(points, width / 5, painter.tone.rim, 0.6));
}

/** A blast furnace with its mouth open. */
function furnace(painter: Painter): void {
  const { tone } = painter;
  const stack = svg`M-140 0L-128 -170L-70 -270V-${HEIGHT}H70V-270L128 -170L140 0Z`;
  painter.solid(stack);
  painter.within(stack, () => {
    for (const y of [-150, -200, -270, -350]) {
      painter.rect(-150, y, 300, 12, tone.shadow);
      for (let x = -130; x <= 130; x += 20) painter.fill(oval(x, y + 6, 2.4), tone.rim, 0.8);
    }
  });
  const mouth = svg`M-74 -6V-60A74 66 0 0 1 74 -60V-6Z`;
  painter.glow(0, -50, 220, tone.cloth, 0.7);
  painter.stroke(mouth, 20, tone.shadow);
  painter.fill(
    mouth,
    painter.vertical(-126, 0, [
      [0, tone.haze],
      [0.6, tone.cloth],
      [1, tone.light],
    ]),
  );
  painter.within(mouth, () => {
    for (let x = -60; x <= 60; x += 24) painter.fill(svg`M${x - 4} -130h8v74l-4 10l-4 -10Z`, tone.shadow);
    for (let x = -70; x <= 70; x += 20) painter.fill(oval(x, 0, 16, painter.detail.between(12, 26)), tone.cloth);
  });
}

/** A tank in which links are grown. */
function tank(painter: Painter): void {
  const { tone, detail } = painter;
  const { gap, deep } = materialsOf(painter);
  painter.glow(0, -110, 230, tone.cloth, 0.6);
  painter.rect(-104, -300, 208, 300, gap);
  painter.rect(
    -98,
    -300,
    196,
    300,
    painter.horizontal(-98, 98, [
      [0, deep],
      [0.4, tone.light],
      [0.7, tone.cloth],
      [1, deep],
    ]),
    0.6,
  );
  for (let y = -300; y < -60; y += 76) {
    const link = new Path2D();
    link.roundRect(-20, y, 40, 58, 20);
    painter.stroke(link, 10, deep);
    painter.line([0, y - 26, 0, y + 8], 10, gap);
  }
  for (let bubble = 0; bubble < 24; bubble++)
    painter.stroke(oval(detail.between(-84, 84), detail.between(-280, -40), detail.between(2, 6)), 1.2, 0xeaffc0, 0.6);
  painter.rect(-78, -300, 9, 300, 0xffffff, 0.2);
  painter.solid(svg`M-124 0V-22L-108 -38H108L124 -22V0ZM-116 -290V-320L-60 -360V-${HEIGHT}H60V-360L116 -320V-290Z`);
  for (let x = -80; x <= 80; x += 32) painter.fill(box(x - 8, -22, 16, 6), tone.light, x % 3 ? 0.9 : 0.3);
}

/** The hall's far wall. A furnace stands in the middle of each tile, and a wheel turns where two meet. */
export const FURNACES = tile(FURNACE_GAP, HEIGHT, (painter) =>
  painter.at(0, HEIGHT / 2, () => {
    const { gap } = materialsOf(painter);
    flood(painter, gap);
    (painter.future ? panels : bricks)(painter);
    pipe(painter, [-FURNACE_GAP, -236, FURNACE_GAP, -236], 26);
    for (const side of [-1, 1]) {
      pipe(painter, [side * 186, -236, side * 186, -84, side * 100, -84], 16);
      painter.solid(box(side * HALF - 20, -HEIGHT, 40, HEIGHT));
      painter.fill(oval(side * 186, -150, 17), gap);
      painter.fill(oval(side * 186, -150, 13), painter.tone.light, 0.7);
      painter.line([side * 186, -150, side * 186 + 7, -159], 2, gap);
    }
    (painter.future ? tank : furnace)(painter);
    flood(painter, painter.fading(-HEIGHT, -180, gap), 0.8);
  }),
);
