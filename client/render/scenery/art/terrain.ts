import { mixColours } from "../../palette.ts";
import { box, oval, polygon, polyline } from "../../paths.ts";
import type { TerrainArt } from "../../setting-look.ts";
import type { Painter, SceneryArt } from "../painter.ts";
import { PIT_VIEW_DEPTH } from "../perspective.ts";

/** From the setting's darkest tone at 0 to its edge light at 1. */
const shade = ({ tone }: Painter, share: number): number => mixColours(tone.body, tone.rim, share);

/** Courses of stone, or of panels in the Future, over a rectangle whose width is a multiple of 64. */
function masonry(painter: Painter, width: number, height: number, lightness: number): void {
  painter.rect(-width, -1, width * 2, height + 2, painter.tone.shadow);
  for (let y = 0; y < height; y += 32)
    for (let x = -width / 2 - (y % 64); x < width / 2; x += 64) {
      const isCut = x < -width / 2 || x + 64 > width / 2;
      painter.rect(x + 1, y + 1, 62, 30, shade(painter, lightness + (isCut ? 0.04 : painter.detail.between(0, 0.09))));
      painter.rect(x + 2, y + 1, 60, 1.4, painter.tone.rim, 0.25);
    }
}

const deck = (depth: number, lightness: number): SceneryArt => ({
  width: 64,
  height: 4,
  below: depth,
  paint(painter) {
    painter.rect(-33, -4, 66, depth + 4, painter.tone.shadow);
    painter.rect(-33, -3, 66, 7, shade(painter, lightness + 0.35));
    for (const x of [-31, 1]) painter.rect(x, 5, 30, depth - 7, shade(painter, lightness));
    painter.rect(-33, 3, 66, 1.6, painter.tone.light, 0.8);
  },
});

/** A pit's side, from its far end on the left to its near end. */
export const PIT_WALL: SceneryArt = {
  width: 256,
  height: 0,
  below: 192,
  paint(painter) {
    masonry(painter, 256, 192, 0.16);
    painter.rect(-129, 0, 258, 193, painter.fading(150, 0, painter.tone.shadow));
    painter.rect(-129, 0, 258, 5, painter.tone.light, 0.8);
  },
};

/** Terrain in whatever tones a setting has. */
export const PLAIN_TERRAIN: TerrainArt = {
  platform: deck(14, 0.3),
  block: { width: 256, height: 0, below: 128, paint: (painter) => masonry(painter, 256, 128, 0.14) },
  blockTop: deck(18, 0.26),
  blockSide: {
    width: 10,
    height: 0,
    below: 64,
    paint(painter) {
      painter.rect(-5, -1, 8, 66, shade(painter, 0.34));
      painter.rect(3, -1, 1.6, 66, painter.tone.rim);
    },
  },
  lift: {
    width: 32,
    height: 4,
    below: 18,
    paint(painter) {
      painter.rect(-17, -4, 34, 22, painter.tone.shadow);
      painter.rect(-17, -3, 34, 7, shade(painter, 0.8));
      painter.fill(polygon([-12, 15, -2, 6, 8, 6, -2, 15]), painter.tone.light);
    },
  },
  liftRail: {
    width: 10,
    height: 0,
    below: 24,
    paint(painter) {
      painter.stroke(oval(0, 7, 2.6, 6), 1.6, shade(painter, 0.6));
      painter.stroke(polyline([0, 11, 0, 25, 0, -1, 0, 3]), 1.6, shade(painter, 0.45));
    },
  },
  pit: {
    width: 256,
    height: 0,
    below: PIT_VIEW_DEPTH,
    paint(painter) {
      const { tone, shape } = painter;
      painter.rect(-129, -1, 258, PIT_VIEW_DEPTH + 2, mixColours(tone.shadow, 0, 0.55));
      painter.rect(-129, -1, 258, 60, painter.fading(0, 60, tone.haze), 0.9);
      for (let ripple = 0; ripple < 40; ripple++)
        painter.fill(oval(shape.between(-108, 108), shape.between(4, 120), shape.between(6, 20), 0.6), tone.rim, 0.22);
    },
  },
  barrier: {
    width: 36,
    height: 0,
    below: 48,
    paint(painter) {
      for (const x of [-13, 0, 13]) painter.rect(x - 3.5, -1, 7, 50, painter.tone.shadow);
      for (const x of [-13, 0, 13]) painter.rect(x - 2, -1, 4, 50, shade(painter, 0.8));
      painter.solid(box(-17, 19, 33, 9), shade(painter, 0.45));
      painter.fill(oval(0, 23.5, 2.4), painter.tone.light);
    },
  },
};
