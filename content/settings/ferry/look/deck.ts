import {
  box,
  mixColours,
  oval,
  PAVING_DEPTH,
  PAVING_LENGTH,
  PAVING_WALL,
  PIT_VIEW_DEPTH,
  polygon,
  polyline,
  type Painter,
  type SceneryArt,
  type TerrainArt,
} from "../../../../client/render/setting-api.ts";

const HALF = PAVING_LENGTH / 2;
const PLANK_LENGTH = 256;
const TEAK = 0x54452f;
const TAR = 0x1a1a16;
const STEEL = 0x262935;

/** Planks that run fore and aft, with tarred seams. Each row's joints are staggered, and repeat with the width. */
function planks(painter: Painter, width: number, depth: number, rowDepth: number, colour: number): void {
  const count = width / PLANK_LENGTH;
  painter.rect(-width, -1, width * 2, depth + 2, TAR);
  for (let row = 0; row * rowDepth < depth; row++) {
    const shades = Array.from({ length: count }, () => painter.detail.between(0, 0.22));
    for (let plank = -1; plank < count; plank++) {
      const x = -width / 2 + (plank + ((row * 3) % 5) / 5) * PLANK_LENGTH;
      painter.rect(
        x + 0.7,
        row * rowDepth + 0.6,
        PLANK_LENGTH - 1.4,
        rowDepth - 1.2,
        mixColours(colour, TAR, shades[(plank + count) % count] ?? 0),
      );
      painter.fill(oval(x + 6, (row + 0.5) * rowDepth, 1), TAR, 0.7);
    }
  }
}

function plates(painter: Painter, width: number, depth: number, rowDepth: number): void {
  painter.rect(-width, -1, width * 2, depth + 2, 0x0b0c11);
  for (let y = 0; y < depth; y += rowDepth)
    for (let x = -width / 2; x < width / 2; x += 128) {
      painter.rect(x + 1, y + 1, 126, rowDepth - 2, mixColours(STEEL, 0, painter.detail.between(0, 0.25)));
      for (let rivet = 8; rivet < 128; rivet += 16) painter.fill(oval(x + rivet, y + 5, 1), painter.tone.rim, 0.4);
    }
}

const surface = (painter: Painter, width: number, depth: number, rowDepth: number, wood = TEAK): void =>
  painter.future ? plates(painter, width, depth, rowDepth * 4) : planks(painter, width, depth, rowDepth, wood);

/** The quarterdeck beyond the gate is of redder wood, and is inlaid with compass stars. */
export function paintDeck(painter: Painter, isCourt: boolean): void {
  const { tone, future } = painter;
  surface(painter, PAVING_LENGTH, PAVING_DEPTH, 10, isCourt ? 0x5a3a2b : TEAK);
  for (let x = -HALF; x < HALF; x += 48)
    if (future) painter.fill(polygon([x, 117, x + 12, 108, x + 30, 108, x + 18, 117]), tone.light, 0.4);
  for (const x of isCourt ? [-HALF / 2, HALF / 2] : []) {
    const star = polygon([x - 90, 60, x - 14, 51, x, 16, x + 14, 51, x + 90, 60, x + 14, 69, x, 104, x - 14, 69]);
    painter.stroke(oval(x, 60, 62, 32), 1.6, future ? tone.cloth : tone.light, 0.4);
    painter.fill(star, future ? tone.cloth : tone.light, 0.22);
  }
  painter.rect(-HALF - 1, 0, PAVING_LENGTH + 2, 18, painter.fading(0, 18, 0), 0.5);
  painter.rect(-HALF - 1, PAVING_DEPTH, PAVING_LENGTH + 2, PAVING_WALL, future ? 0x14161f : 0x1e2927);
  painter.rect(-HALF - 1, PAVING_DEPTH, PAVING_LENGTH + 2, 4, future ? 0x3c3a58 : 0x77704f);
  painter.rect(-HALF - 1, PAVING_DEPTH + 13, PAVING_LENGTH + 2, future ? 1.6 : 5, tone.cloth, future ? 0.7 : 0.4);
}

export const HULL_LENGTH = 256;

/** The ship's side under the deck's edge, with its portholes. */
export const HULL: SceneryArt = {
  width: HULL_LENGTH,
  height: 0,
  below: 100,
  paint(painter) {
    const { tone, future } = painter;
    painter.rect(-129, -1, 258, 102, future ? 0x0d0e15 : 0x172220);
    for (let y = 8; y < 100; y += 11) painter.rect(-129, y, 258, 1, 0, 0.35);
    for (const x of [-64, 64]) {
      if (future) painter.neon(polyline([x - 22, 10, x + 22, 10]), 2.4, tone.light, 0.6);
      else {
        painter.fill(oval(x, 12, 9), 0x5d5a3e);
        painter.fill(oval(x, 12, 6.4), tone.light, 0.55);
      }
    }
  },
};

const ledge = (depth: number): SceneryArt => ({
  width: 64,
  height: 4,
  below: depth,
  paint(painter) {
    painter.rect(-33, -4, 66, depth + 4, TAR);
    painter.rect(-33, -3, 66, 8, painter.future ? 0x4b4970 : 0x8f7d52);
    // A rope, or a warning stripe, runs along its edge.
    for (let x = -36; x < 36; x += 8)
      painter.line([x, depth - 2, x + 5, 7], 3, painter.future ? painter.tone.light : painter.tone.cloth, 0.6);
  },
});

/** Blocks are deckhouses, pits are open hatches, and barriers are cargo nets. */
export const SHIP_TERRAIN: Partial<TerrainArt> = {
  platform: ledge(14),
  blockTop: ledge(16),
  block: {
    width: 256,
    height: 0,
    below: 160,
    paint(painter) {
      const { tone, future } = painter;
      surface(painter, 256, 160, 16, 0x3d4c44);
      for (const x of [-64, 64]) {
        painter.fill(oval(x, 48, 17), future ? 0x3c3a58 : 0x77704f);
        painter.fill(oval(x, 48, 12.5), future ? tone.cloth : tone.light, 0.5);
        for (let slat = 0; slat < 5; slat++) painter.fill(box(x - 34, 100 + slat * 8, 68, 4), 0, 0.5);
      }
    },
  },
  pit: {
    width: 256,
    height: 0,
    below: PIT_VIEW_DEPTH,
    paint(painter) {
      painter.rect(-129, -1, 258, PIT_VIEW_DEPTH + 2, 0x040607);
      // The hold is lit from below, so that a hatch shows on a dark deck.
      painter.rect(
        -129,
        -1,
        258,
        PIT_VIEW_DEPTH + 2,
        painter.fading(130, -30, painter.future ? 0x7fb52c : 0x2f8f84),
        0.75,
      );
      for (let x = -112; x < 128; x += 32) painter.rect(x - 4, 0, 8, 70, painter.fading(0, 70, 0), 0.8);
    },
  },
  barrier: {
    width: 44,
    height: 0,
    below: 40,
    paint(painter) {
      const net = polyline([-18, -2, -18, 42, -18, 40, 18, 0, 18, -2, 18, 42, 18, 40, -18, 0]);
      painter.stroke(net, 5.5, TAR);
      painter.stroke(net, 2.6, painter.tone.cloth);
    },
  },
};
