import { box, oval, polygon, polyline, svg } from "../../paths.ts";
import type { Painter, SceneryArt } from "../painter.ts";
import { hall, pagoda, roof, storey, windowGrid } from "./architecture.ts";
import { beacon, lantern, pine, sign, spar } from "./fittings.ts";

/** A limestone peak in the Past. In the Future, towers step up to the same outline. */
function peak(painter: Painter, x: number, half: number, height: number): void {
  const { shape, tone } = painter;
  const lean = shape.between(-0.25, 0.25);
  const heightAt = (share: number): number => height * (1 - Math.abs(share) ** 2.1) ** 1.5 * (1 + lean * share);
  const crags = Array.from({ length: 41 }, (_, step) => {
    const share = step / 20 - 1;
    return [x + share * half, -heightAt(share) * shape.between(0.965, 1.035)];
  });
  if (!painter.future) {
    const outline = polygon(crags.flat());
    painter.solid(outline);
    painter.within(outline, () => {
      for (const [cragX = 0, cragY = 0] of crags.filter((_, step) => step % 3 === 0)) {
        const [drop, lit] = [painter.detail.between(25, 70), cragX > x];
        const gully = polygon([
          cragX,
          cragY,
          cragX + 5,
          cragY + drop * 0.4,
          cragX + (lit ? 6 : -6),
          cragY + drop,
          cragX - 2,
          cragY + drop * 0.5,
        ]);
        painter.fill(gully, lit ? tone.rim : tone.shadow, 0.22);
      }
    });
    return;
  }
  for (let left = -half * 0.9; left < half * 0.8;) {
    const width = painter.detail.between(9, 21);
    const tall = heightAt(Math.min(1, (left + width / 2) / half)) * painter.detail.between(0.88, 1.05);
    painter.solid(box(x + left, -tall, width, tall));
    windowGrid(painter, x + left + width / 2, 0, width / 2, tall);
    painter.rect(x + left, -tall, width, tall, tone.body, 0.45);
    if (painter.detail.chance(0.4)) painter.line([x + left + 4, -tall, x + left + 4, -tall - 14], 0.8);
    left += width + 1;
  }
}

/** Peaks, each given as its x, half-width and height. */
export function range(width: number, peaks: readonly (readonly [number, number, number])[]): SceneryArt {
  const height = Math.max(...peaks.map((each) => each[2])) * 1.12 + 16;
  return {
    width,
    height,
    paint(painter) {
      for (const [x, half, tall] of peaks) {
        peak(painter, x, half, tall);
        painter.mist(tall * 0.8, 0.2);
      }
      painter.mist(height * 0.5, 0.7);
    },
  };
}

/** A drowned quarter: roofs, towers and masts crowded together, with `unit` the half-width of a house. */
export function quarter(width: number, unit: number): SceneryArt {
  return {
    width: width + unit * 5,
    height: unit * 8.5,
    paint(painter) {
      const { shape } = painter;
      for (const row of [0, 1]) {
        for (let x = -width / 2; x < width / 2; x += unit * shape.between(1.5, 2.9)) {
          const swell = 1 - ((2 * x) / width) ** 2;
          const [kind, size] = [shape.next(), shape.between(0.75, 1.15) * unit];
          if (row === 1) hall(painter, x, unit * shape.between(0, 0.5), size, kind < 0.3 ? 2 : 1, unit * 0.95);
          else if (kind < 0.2) pagoda(painter, x, 0, size * 0.72, 3 + Math.round(swell * 4));
          else if (kind < 0.36) derrick(painter, x, unit * (3 + swell * 2.5));
          else if (kind < 0.46) painter.at(x, -unit, () => pine(painter, unit * 3));
          else hall(painter, x, 0, size * 1.15, 2 + Math.round(swell * kind * 2), unit);
          if (row === 0 && kind > 0.8) sign(painter, x + size, -unit * 3.2, unit * 0.55, 3);
        }
        painter.mist(unit * 4, row === 0 ? 0.6 : 0.35);
      }
    },
  };
}

export function derrick(painter: Painter, x: number, height: number): void {
  const reach = height * 0.5 * (painter.shape.chance(0.5) ? 1 : -1);
  const [tipX, tipY, load] = [x + reach, -height * 0.92, height * 0.07];
  painter.line([x - reach * 0.5, 0, x, -height, tipX, tipY, tipX, tipY + height * 0.3], height * 0.004 + 0.3);
  spar(painter, x, 0, x, -height, height * 0.04);
  spar(painter, x - reach * 0.25, -height * 0.56, tipX, tipY, height * 0.03);
  const loadY = tipY + height * 0.3;
  painter.solid(
    painter.future
      ? box(tipX - load * 1.3, loadY, load * 2.6, load * 1.2)
      : svg`M${tipX} ${loadY - load * 0.4}q${load * 2} ${load * 2} 0 ${load * 2}t0 ${-load * 2}`,
  );
}

export const GREAT_PAGODA: SceneryArt = {
  width: 260,
  height: 300,
  paint(painter) {
    painter.at(-84, -8, () => pine(painter, 70), { mirrored: true });
    pagoda(painter, 0, -22, 32, 7);
    hall(painter, 66, 0, 30, 2, 21);
    hall(painter, -52, 2, 34, 1, 24);
    hall(painter, 8, 6, 40, 1, 28);
    painter.mist(110, 0.6);
  },
};

export const SUNKEN_PAGODA: SceneryArt = {
  width: 230,
  height: 190,
  paint(painter) {
    painter.at(-34, 30, () => pagoda(painter, 0, 0, 30, 5), { turn: 0.27 });
    painter.at(62, 4, () => roof(painter, 0, 0, 44, 20), { turn: -0.16 });
    painter.mist(70, 0.55);
  },
};

export const LAMP_HEIGHT = 184;

export const LIGHTHOUSE: SceneryArt = {
  width: 240,
  height: 290,
  paint(painter) {
    const { tone } = painter;
    painter.solid(polygon([-70, 0, -52, -14, -36, -18, -26, -32, 22, -34, 38, -20, 56, -13, 74, 0]), tone.shadow);
    painter.solid(polygon([-21, -30, -12, -170, 12, -170, 21, -30]));
    for (const y of [-66, -104, -140]) {
      storey(painter, 0, y + 18, 9, 16);
      roof(painter, 0, y, 34 + y * 0.07, 8, 0.55);
    }
    painter.mist(100, 0.6);
    painter.glow(0, -LAMP_HEIGHT, 95, tone.light, 0.5);
    painter.rect(-9, -196, 18, 24, tone.light);
    painter.fill(oval(0, -LAMP_HEIGHT, 5, 8), 0xffffff, 0.8);
    for (const x of [-10, -3.5, 3.5, 10]) painter.line([x, -172, x, -196], 1.2);
    painter.solid(box(-18, -174, 36, 5));
    roof(painter, 0, -195, 27, 17, 0.05);
    painter.line([0, -210, 0, -228], 1.2);
    if (painter.future) beacon(painter, 0, -228);
  },
};

/** The lighthouse's beam, from the origin to the right. */
export const BEAM: SceneryArt = {
  width: 640,
  height: 26,
  below: 26,
  paint(painter) {
    const fade = painter.horizontal(0, 320, [
      [0, painter.tone.light, 0.3],
      [1, painter.tone.light, 0],
    ]);
    for (const spread of [24, 15, 7]) painter.fill(polygon([0, -2, 320, -spread, 320, spread, 0, 2]), fade, 0.6);
  },
};

export const BRIDGE: SceneryArt = {
  width: 440,
  height: 130,
  paint(painter) {
    const deckAt = (x: number): number => -66 * (1 - (x / 215) ** 2);
    const span = svg`M-215 0Q0 -132 215 0Z`;
    for (const [x, half, tall] of [
      [0, 40, 52],
      [-88, 31, 41],
      [88, 31, 41],
      [-152, 18, 20],
      [152, 18, 20],
    ] as const)
      span.addPath(
        painter.future
          ? polygon([
              x - half,
              0,
              x - half,
              -tall * 0.55,
              x - half / 2,
              -tall,
              x + half / 2,
              -tall,
              x + half,
              -tall * 0.55,
              x + half,
              0,
            ])
          : svg`M${x - half} 0a${half} ${tall} 0 0 1 ${half * 2} 0Z`,
      );
    painter.solid(span);
    const rail = Array.from({ length: 41 }, (_, post) => [post * 10 - 200, deckAt(post * 10 - 200) - 6]);
    for (const [x = 0, y = 0] of rail) painter.line([x, y - 1.5, x, y + 7], 1);
    if (painter.future) painter.neon(polyline(rail.flat()), 0.9, painter.tone.light, 0.8);
    else painter.beam(polyline(rail.flat()), 1);
    hall(painter, 0, -65, 24, 2, 19);
    painter.mist(60, 0.55);
    for (const x of [-160, -110, -62, 62, 110, 160]) {
      painter.line([x, deckAt(x), x, deckAt(x) - 22, x + 4, deckAt(x) - 22], 1);
      lantern(painter, x + 4, deckAt(x) - 22, 2.3);
    }
  },
};
