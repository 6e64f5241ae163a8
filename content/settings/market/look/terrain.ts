import {
  box,
  lantern,
  oval,
  PIT_VIEW_DEPTH,
  polygon,
  polyline,
  svg,
  type Painter,
  type TerrainArt,
} from "../../../../client/render/setting-api.ts";
import { paintCanal } from "./sky.ts";
import { dimmed, dye } from "./tones.ts";

const TIMBER = 0xd8a560;
const LACQUER = 0xe0503a;
const FOAM = 0x9fe6dc;

/** Planks behind a red rail, on a row of small arches. */
function timberDeck(painter: Painter): void {
  const rail = dimmed(painter, LACQUER, 0.75);
  for (const y of [-30, -17]) painter.rect(-49, y, 98, y < -20 ? 4 : 2, rail);
  for (const x of [-24, 24]) painter.rect(x - 1.5, -28, 3, 26, rail);
  painter.solid(box(-3.5, -38, 7, 36), rail);
  painter.fill(oval(0, -40, 4), 0xd8a848);
  painter.fill(svg`M-49 6H49V30H44Q40 14 24 14T4 30H-4Q-8 14 -24 14T-44 30H-49Z`, dimmed(painter, LACQUER, 0.55));
  painter.rect(-49, -4, 98, 12, painter.tone.shadow);
  for (let x = -48; x < 48; x += 12)
    painter.rect(x + 0.6, -3, 10.8, 9, dimmed(painter, TIMBER, painter.detail.between(0.75, 1)));
}

/** A ticker sign, laid flat enough to walk on. */
function signDeck(painter: Painter): void {
  const { tone, detail } = painter;
  painter.rect(-49, -3, 98, 27, dimmed(painter, tone.cloth, 0.2));
  for (let x = -46; x < 46; x += 4)
    for (let y = 6; y < 20; y += 4)
      if ((x + 46) % 16 < 12 && detail.chance(0.6)) painter.rect(x, y, 3, 3, tone.cloth, 0.9);
  painter.neon(polyline([-60, -1, 60, -1]), 3, tone.light);
  painter.rect(-49, 22, 98, 2, tone.cloth, 0.8);
}

/** Two bays of a house front: lattice windows in the Past, and capsule flats in the Future. */
function houseFront(painter: Painter): void {
  const { tone, detail } = painter;
  painter.rect(-129, -1, 258, 142, dimmed(painter, tone.rim, 0.13));
  for (const x of [-128, 0, 128]) painter.rect(x - 5, -1, 10, 142, tone.shadow);
  painter.rect(-129, 124, 258, 9, tone.shadow);
  for (const [bay, x] of [-64, 64].entries()) {
    const light = dimmed(painter, painter.future ? dye(painter, bay * 2) : tone.light, detail.between(0.25, 0.5));
    const pane = bay ? oval(x, 76, 30) : box(x - 38, 50, 76, 52);
    painter.fill(pane, light);
    painter.within(pane, () => {
      for (let bar = -42; bar <= 42; bar += painter.future ? 7 : 14) {
        painter.line([x - 40, 76 + bar, x + 40, 76 + bar], 2, tone.shadow);
        if (!painter.future) painter.line([x + bar, 40, x + bar, 110], 2, tone.shadow);
      }
    });
    painter.stroke(pane, 4, tone.shadow);
  }
}

export const TERRAIN: Partial<TerrainArt> = {
  platform: { width: 96, height: 46, below: 30, paint: (painter) => (painter.future ? signDeck : timberDeck)(painter) },
  platformEnd: {
    width: 70,
    height: 100,
    below: 12,
    paint(painter) {
      painter.solid(box(-4, -56, 8, 66), dimmed(painter, painter.future ? painter.tone.rim : LACQUER, 0.75));
      lantern(painter, 0, -76, 7);
    },
  },
  post: {
    width: 10,
    height: 0,
    below: 40,
    paint(painter) {
      painter.rect(-3.5, -1, 7, 42, dimmed(painter, painter.future ? painter.tone.rim : TIMBER, 0.45));
      painter.rect(-4.5, 18, 9, 2.5, painter.tone.shadow);
    },
  },
  block: { width: 256, height: 0, below: 140, paint: houseFront },
  blockTop: {
    width: 48,
    height: 5,
    below: 40,
    paint(painter) {
      const { tone } = painter;
      painter.rect(-25, -4, 50, 38, tone.shadow);
      for (let x = -24; x < 24; x += 12) {
        const tile = painter.future ? box(x + 1, 5, 10, 24) : svg`M${x + 1} 4h10v29a5 5 0 0 1 -10 0Z`;
        painter.fill(tile, dimmed(painter, tone.rim, painter.future ? 0.3 : 0.5));
        painter.rect(x + 2.5, 5, 2, 24, tone.rim, 0.45);
      }
      painter.rect(-25, -4, 50, 7, dimmed(painter, tone.rim, 0.9));
      if (painter.future) painter.rect(-25, 31, 50, 2, tone.cloth, 0.9);
    },
  },
  lift: {
    width: 32,
    height: 4,
    below: 22,
    paint(painter) {
      const { tone, future } = painter;
      painter.rect(-17, -4, 34, 24, tone.shadow);
      painter.rect(-17, -3, 34, 7, future ? tone.light : dimmed(painter, TIMBER, 0.7));
      if (future) painter.fill(polygon([-9, 17, 0, 7, 9, 17, 0, 13]), tone.light);
      else painter.line([-16, 6, 0, 18, 16, 6], 2.5, dimmed(painter, TIMBER, 0.5));
    },
  },
  barrier: {
    width: 56,
    height: 0,
    below: 44,
    paint(painter) {
      const { tone, future } = painter;
      const pole = future ? dimmed(painter, tone.rim, 0.8) : dimmed(painter, TIMBER, 0.8);
      for (const x of [-16, 16]) painter.solid(box(x - 3, -2, 6, 48), pole);
      const lattice = polyline([-16, 0, 16, 22, -16, 44, 16, 44, -16, 22, 16, 0]);
      if (future) painter.neon(lattice, 1.6, tone.cloth, 0.9);
      else painter.stroke(lattice, 3.5, pole);
      painter.fill(box(-6, 14, 12, 16), future ? tone.light : LACQUER);
    },
  },
  pit: {
    width: 256,
    height: 0,
    below: PIT_VIEW_DEPTH,
    paint(painter) {
      paintCanal(painter, 256, PIT_VIEW_DEPTH, { past: [0x2a8c8c, 0x06242e], future: [0x2a8a84, 0x061c2c] });
      // Without waves, the water where a bridge was would pass for a floor.
      for (let row = 0; row < 7; row++)
        for (let x = row % 2 ? -120 : -96; x < 110; x += 64) {
          const wave = svg`M${x} ${8 + row * 14}q5 7 10 0q5 7 10 0q5 7 10 0`;
          painter.stroke(wave, 2, dimmed(painter, FOAM, 1 - row * 0.1));
        }
      // Paper boats, each with a candle.
      for (const [x, y] of [
        [-70, 78],
        [52, 100],
      ] as const) {
        painter.glow(x, y - 4, 22, painter.tone.light, 0.4);
        painter.fill(
          polygon([x - 10, y - 4, x - 5, y + 2, x + 5, y + 2, x + 10, y - 4, x, y - 1]),
          dimmed(painter, painter.tone.cloth, 0.8),
        );
        painter.fill(oval(x, y - 5, 1.8, 3.4), painter.tone.light);
      }
    },
  },
};
