import {
  box,
  fraction,
  KERB_WIDTH,
  midpoints,
  oval,
  polygon,
  row,
  slowDown,
  spread,
  svg,
  TURN,
  type Painter,
  type PieceBatch,
  type PropGroup,
  type SceneryArt,
  type StageContext,
} from "../../../../client/render/setting-api.ts";
import type { Rect } from "../../../../shared/protocol/space.ts";
import { FURNACE_GAP } from "./furnaces.ts";
import { materialsOf } from "./tones.ts";

const TEETH = 16;
/** Two links of the chain, one flat and one on edge, in px. */
const LINK_PAIR = 96;
/** From the terrain's edge to the middle of its kerb, in px. */
const TO_KERB = 26 + KERB_WIDTH / 2;

const WHEEL: SceneryArt = {
  width: 192,
  height: 96,
  below: 96,
  paint(painter) {
    const { tone, future } = painter;
    const { gap, edge } = materialsOf(painter);
    for (let tooth = 0; tooth < TEETH; tooth++)
      painter.at(
        0,
        0,
        () => {
          painter.fill(
            future ? box(84, -9, 7, 18) : polygon([74, -11, 93, -6, 93, 6, 74, 11]),
            future ? tone.light : edge,
          );
          if (tooth % 2 === 0)
            painter.fill(future ? svg`M10 0Q44 -30 74 -8Q50 10 10 8Z` : box(0, -5, 72, 10), future ? gap : edge);
        },
        { turn: (tooth * TURN) / TEETH },
      );
    painter.stroke(oval(0, 0, 73), 16, future ? tone.rim : edge);
    painter.stroke(oval(0, 0, 71), 3, gap);
    painter.fill(oval(0, 0, 20), gap);
    painter.fill(oval(0, 0, 9), tone.light);
  },
};

function linkPair(painter: Painter, colour: number): void {
  const link = new Path2D();
  link.roundRect(-32, -12, 64, 24, 12);
  for (const [width, paint] of [
    [11, materialsOf(painter).gap],
    [6, colour],
  ] as const)
    painter.stroke(link, width, paint);
  for (const x of [-LINK_PAIR / 2, LINK_PAIR / 2]) {
    painter.rect(x - 25, -6, 50, 12, materialsOf(painter).gap);
    painter.rect(x - 23, -3.5, 46, 7, colour);
  }
}

/** What the foundry makes, still hot. */
const CHAIN: SceneryArt = {
  width: LINK_PAIR,
  height: 20,
  below: 20,
  paint: (painter) => linkPair(painter, painter.future ? painter.tone.rim : 0xe0621e),
};

/** A ring of chain, let into the floor of the room beyond the gate. */
const INLAY: SceneryArt = {
  width: 480,
  height: 240,
  below: 240,
  paint(painter) {
    const { tone } = painter;
    const { gap, edge } = materialsOf(painter);
    painter.stroke(oval(0, 0, 206), 54, gap);
    for (const radius of [178, 234]) painter.stroke(oval(0, 0, radius), 4, edge, 0.7);
    for (let pair = 0; pair < 14; pair++)
      painter.at(0, 0, () => painter.at(0, -205, () => linkPair(painter, tone.cloth)), { turn: (pair * TURN) / 14 });
  },
};

/** A crucible on a pier in the river, and the cooling stack that has replaced it. */
const CRUCIBLE: SceneryArt = {
  width: 180,
  height: 130,
  below: 30,
  paint(painter) {
    const { tone, future } = painter;
    painter.stroke(oval(0, 4, 66, 16), 4, tone.light, 0.6);
    painter.solid(
      future
        ? svg`M-56 4Q-30 -40 -42 -92H42Q30 -40 56 4Q0 24 -56 4Z`
        : svg`M-52 4L-34 -20Q-62 -50 -56 -92H56Q62 -50 34 -20L52 4Q0 22 -52 4Z`,
    );
    if (!future) painter.beam(svg`M-56 -70H-74V0M56 -70H74V0`, 7);
    const radius = future ? 42 : 56;
    painter.stroke(svg`M${8 - radius} -56Q0 -42 ${radius - 8} -56`, 6, future ? tone.cloth : tone.shadow);
    painter.fill(oval(0, -92, radius, 15), tone.rim);
    painter.fill(oval(0, -92, radius - 7, 10), tone.light);
    painter.glow(0, -92, 38, tone.light, 0.4);
  },
};

export function placeProps({ left, right, bottom }: Rect): PropGroup[] {
  return [
    { piece: CRUCIBLE, look: "standing", places: row(midpoints(spread(left, right, FURNACE_GAP)), bottom + 190) },
  ];
}

/** On each beat the wheels turn by a tooth, and haul the chain a link toward the sea. */
export function drawMachinery(pieces: PieceBatch, { frame, beats }: StageContext): void {
  const { terrain, gate } = frame.view;
  const { left, right, top, bottom } = terrain;
  const steps = Math.floor(beats) + slowDown(fraction(beats));
  const first = left - FURNACE_GAP + fraction((right - left) / 2 / FURNACE_GAP + 0.5) * FURNACE_GAP;
  for (let x = first; x < right + FURNACE_GAP; x += FURNACE_GAP)
    pieces.draw(WHEEL, x, top - TO_KERB - 104, { turn: (-steps * TURN) / TEETH });
  const y = top - TO_KERB;
  const run = { left: left - FURNACE_GAP, right: right + FURNACE_GAP, top: y - CHAIN.height, bottom: y + CHAIN.height };
  pieces.tile(CHAIN, run, { x: fraction(steps / 2) * LINK_PAIR, y });
  if (gate) pieces.draw(INLAY, (gate.x + right) / 2, (top + bottom) / 2);
}
