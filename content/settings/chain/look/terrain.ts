import {
  mixColours,
  noise,
  oval,
  PIT_VIEW_DEPTH,
  svg,
  type Painter,
  type PieceBatch,
  type SceneryArt,
  type StageContext,
  type TerrainArt,
} from "../../../../client/render/setting-api.ts";
import { linkPath, weed } from "./ruins.ts";
import { CORAL, kelp, shade } from "./sea-bed.ts";

const ironOf = (painter: Painter, share: number): number =>
  painter.future ? shade(painter, share * 0.6) : mixColours(0x1c1f22, 0x9a6a3c, share);

function barnacles(painter: Painter, halfWidth: number, top: number, bottom: number, count: number): void {
  const { shape, tone, future } = painter;
  for (let shell = 0; shell < count; shell++)
    painter.stroke(
      oval(shape.between(-halfWidth, halfWidth), shape.between(top, bottom), shape.between(1, 2.6)),
      1.1,
      future ? tone.light : tone.rim,
      0.6,
    );
}

/** A link of the chain with the halves of its neighbours, under the planks that its tenders walk on. */
const GREAT_LINK: SceneryArt = {
  width: 300,
  height: 5,
  below: 150,
  paint(painter) {
    const { tone, shape, future } = painter;
    const iron = (top: number, bottom: number): CanvasGradient =>
      painter.vertical(top, bottom, [
        [0, ironOf(painter, 0.95)],
        [0.3, ironOf(painter, 0.55)],
        [1, ironOf(painter, 0.2)],
      ]);
    for (let strand = 0; strand < 8; strand++) weed(painter, shape.between(-80, 80), 108, -shape.between(16, 38), 3);
    painter.at(0, 58, () => {
      painter.stroke(linkPath(250, 112, 31), 3, tone.shadow);
      painter.fill(linkPath(250, 112, 31), iron(-56, 56));
      painter.stroke(
        linkPath(232, 94, 60),
        future ? 1.4 : 3,
        future ? tone.cloth : ironOf(painter, 1),
        future ? 0.9 : 0.5,
      );
      painter.atop(() => barnacles(painter, 110, -50, 54, 60));
      for (const x of [-150, 150])
        painter.at(x, 0, () => {
          painter.stroke(linkPath(164, 32, 32), 3, tone.shadow);
          painter.fill(linkPath(164, 32, 32), iron(-16, 16));
        });
    });
    painter.rect(-151, -4, 302, 11, tone.shadow);
    for (let x = -150; x < 150; x += 30) painter.rect(x + 1, -3, 28, 8, shade(painter, shape.between(0.55, 0.8)));
    painter.rect(-151, -4, 302, 1.6, tone.light, 0.85);
  },
};

/** A storey of a drowned house: pillars, and round windows that weed has grown over. */
const DROWNED_WALL: SceneryArt = {
  width: 256,
  height: 0,
  below: 160,
  paint(painter) {
    const { tone, future } = painter;
    painter.rect(-129, -1, 258, 162, shade(painter, 0.1));
    for (let y = 0; y < 160; y += 16) painter.rect(-129, y, 258, 1, tone.shadow, 0.8);
    for (const x of [-64, 64]) {
      const window = oval(x, 88, 34);
      painter.fill(window, tone.shadow);
      painter.within(window, () => {
        painter.glow(x, 100, 44, x < 0 ? tone.light : tone.cloth, future ? 0.4 : 0.2);
        for (let bar = -28; bar < 34; bar += 14)
          painter.stroke(svg`M${x + bar} 50v76M${x - 36} ${88 + bar}h72`, 2, shade(painter, 0.24));
      });
      painter.stroke(window, 4, shade(painter, 0.34));
      weed(painter, x + 22, 124, 44, 3);
    }
    for (const x of [-128, 0, 128]) painter.rect(x - 8, -1, 16, 162, shade(painter, 0.24));
    painter.rect(-129, 146, 258, 10, shade(painter, 0.2));
    barnacles(painter, 120, 30, 154, 34);
  },
};

/** A roof's ridge, with its tiles running down toward the eye. */
const ROOF_RIDGE: SceneryArt = {
  width: 128,
  height: 5,
  below: 58,
  paint(painter) {
    const { tone, shape } = painter;
    for (let strand = 0; strand < 3; strand++) weed(painter, shape.between(-52, 52), 34, -shape.between(12, 22), 2.6);
    painter.rect(-65, -4, 130, 40, tone.shadow);
    for (let x = -56; x < 64; x += 16) {
      painter.rect(
        x - 5,
        6,
        10,
        28,
        painter.vertical(6, 34, [
          [0, shade(painter, 0.2)],
          [1, shade(painter, shape.between(0.42, 0.6))],
        ]),
      );
      painter.fill(oval(x, 35, 6), shade(painter, 0.66));
      painter.fill(oval(x, 35, 2.2), tone.shadow);
    }
    painter.rect(-65, -3, 130, 9, shade(painter, 0.7));
    painter.rect(-65, -4, 130, 1.6, tone.light, 0.85);
  },
};

export const TERRAIN: Partial<TerrainArt> = {
  platform: GREAT_LINK,
  block: DROWNED_WALL,
  blockTop: ROOF_RIDGE,
  pit: {
    width: 64,
    height: 0,
    below: PIT_VIEW_DEPTH,
    paint(painter) {
      painter.rect(-33, -1, 66, PIT_VIEW_DEPTH + 2, painter.future ? 0x000002 : 0x03141a);
      painter.rect(-33, -1, 66, 70, painter.fading(0, 70, painter.tone.haze));
    },
  },
};

const GROWTH = [kelp(90), CORAL, kelp(150), kelp(60), CORAL];
/** In px. */
const GROWTH_GAP = 190;

/** Kelp and coral along the top of each block that stands in both eras. They lean one way and back in two bars. */
export function drawGrowth(pieces: PieceBatch, { frame: { view }, visibleRect, beats }: StageContext): void {
  for (const { left, right, z, solid, era } of view.terrain.features?.platforms ?? []) {
    if (!solid || era) continue;
    const [from, to] = [Math.max(left + 40, visibleRect.left - 80), Math.min(right - 40, visibleRect.right + 80)];
    for (let place = Math.ceil(from / GROWTH_GAP); place * GROWTH_GAP < to; place++) {
      const piece = GROWTH[Math.floor(noise(1, place) * GROWTH.length)] ?? CORAL;
      pieces.draw(piece, place * GROWTH_GAP, view.terrain.top - z, {
        turn: 0.07 * Math.sin((beats * Math.PI) / 4 + place),
      });
    }
  }
}
