import { facade, FACADE_HEIGHT as HEIGHT, FACADE_WIDTH as WIDTH } from "../../arena/art/facade.ts";
import { flood } from "../../arena/art/tile.ts";
import type { Painter } from "../../scenery/painter.ts";
import { hall, railing, roof } from "../../scenery/art/architecture.ts";
import { chain, garland, lantern, sign } from "../../scenery/art/fittings.ts";
import { box, oval, polygon, polyline, svg } from "../../paths.ts";

const HALF = WIDTH / 2;

function stall(painter: Painter, x: number): void {
  const { tone, future } = painter;
  painter.rect(x - 70, -92, 140, 92, tone.shadow);
  painter.glow(x, -52, 84, tone.light, 0.55);
  for (let hook = -48; hook <= 48; hook += 16)
    painter.fill(svg`M${x + hook} -80q8 ${painter.shape.between(12, 20)} 0 28l5 7h-10l5 -7q-8 -14 0 -28Z`, tone.body);
  painter.solid(box(x - 72, -30, 144, 30));
  for (const side of [-1, 1]) painter.solid(box(x + side * 72 - 3, -100, 6, 100));
  for (let stripe = 0; stripe < 8; stripe++) {
    const left = x - 84 + stripe * 21;
    const cloth = svg`M${x + (left - x) * 0.84} -122h17.7L${left + 21} -88q-10.5 12 -21 0Z`;
    painter.fill(cloth, stripe % 2 ? tone.haze : future ? 0x1a5070 : tone.cloth);
  }
  if (future) painter.neon(polyline([x - 72, -30, x + 72, -30]), 1.6, tone.cloth, 0.8);
}

/** Shops and stalls, under the houses of the town. */
export const STREET = facade((painter) => {
  const { tone } = painter;
  flood(painter, tone.haze);
  for (const x of [-HALF, HALF]) painter.glow(x, -120, 200, tone.rim, 0.6);
  hall(painter, -150, 0, 112, 4, 104);
  hall(painter, 150, 0, 112, 3, 116);
  for (const x of [-150, 150]) stall(painter, x);
  sign(painter, 0, -170, 30, 4);
  for (const x of [-HALF, HALF]) garland(painter, [x - 66, -120, x + 66, -120], 22, 3, 8);
});

/** The inside of a shrine: paper screens with lamps behind them, and a round window on the tide. */
export const SCREENS = facade((painter) => {
  const { tone, future } = painter;
  flood(painter, tone.shadow);
  for (const x of [-214, 214]) {
    painter.rect(x - 92, -200, 184, 172, future ? 0x16306a : 0x8a5230);
    painter.glow(x, -96, 120, tone.light, 0.6);
    for (let bar = -92; bar <= 92; bar += 23) painter.line([x + bar, -200, x + bar, -28], bar % 92 ? 1.6 : 5);
    for (let y = -200; y <= -28; y += 43) painter.line([x - 92, y, x + 92, y], 2);
  }
  const moon = oval(0, -112, 82);
  painter.fill(moon, future ? 0x2a4a98 : 0xc9703f);
  painter.within(moon, () => {
    painter.fill(oval(22, -128, 30), tone.light, 0.9);
    for (let row = 0; row < 4; row++)
      for (let x = -100 + (row % 2) * 20; x <= 100; x += 40) {
        painter.fill(oval(x, row * 14 - 68, 22), tone.haze);
        for (const radius of [22, 14]) painter.stroke(oval(x, row * 14 - 68, radius), 1.4, tone.rim, 0.8);
      }
  });
  painter.beam(moon, 8);
  for (const x of [-HALF, -108, 108, HALF]) painter.solid(box(x - 9, -HEIGHT - 20, 18, HEIGHT + 20));
  for (const y of [-28, -216, -330]) painter.solid(box(-WIDTH, y, WIDTH * 2, 14));
  railing(painter, -HALF, HALF, -216, 44);
  for (const x of [-108, 108]) lantern(painter, x, -170, 13);
});

/** A sea cave walled in, with barred pens. Something looks out of each. */
export const PENS = facade((painter) => {
  const { tone, future, detail } = painter;
  const gleam = future ? tone.light : 0x9fe0c8;
  flood(painter, 0x08070d);
  for (let y = 0; y > -HEIGHT - 32; y -= 32)
    for (let x = -HALF - (y % 64 ? 40 : 0); x < HALF + 12; x += 80)
      painter.rect(
        x + 1,
        y - 31,
        78,
        30,
        future ? 0x141a3c : 0x30262c,
        Math.abs(x) > 240 ? 0.7 : detail.between(0.5, 1),
      );
  for (const x of [-160, 160]) {
    const labels = svg`M${x - 86} 4V-90Q${x - 80} -160 ${x} -190Q${x + 80} -160 ${x + 86} -90V4Z`;
    const y = painter.shape.between(-84, -50);
    painter.fill(labels, 0x030308);
    painter.within(labels, () => {
      painter.glow(x, 10, 130, gleam, 0.4);
      for (const side of [-1, 1])
        painter.fill(polygon([x + side * 6, y, x + side * 20, y - 9, x + side * 17, y + 1]), gleam);
      for (let bar = -78; bar < 86; bar += 26) painter.beam(polyline([x + bar, -200, x + bar, 4]), 4);
    });
    painter.beam(labels, 12);
    chain(painter, [x - 160, -230, x + 160, -230], 60, 9);
  }
  for (const x of [-HALF, 0, HALF]) {
    painter.solid(polygon([x - 26, 0, x - 15, -240, x + 15, -240, x + 26, 0]));
    roof(painter, x, -240, 40, 22);
  }
});
