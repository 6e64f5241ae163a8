import {
  box,
  mixColours,
  oval,
  polygon,
  polyline,
  svg,
  TURN,
  type Painter,
  type PieceBatch,
  type SceneryArt,
  type StageContext,
} from "../../../../client/render/setting-api.ts";
import { weed } from "./ruins.ts";

// What is left of the places that the campaign has passed through. They stand right behind the fight, so they are dim.

/** The colour of sunken timber, from its shadow at 0 to its lit side at 1. */
const timberOf = ({ future }: Painter, share: number): number =>
  future ? mixColours(0x0c0920, 0x342868, share) : mixColours(0x0c2224, 0x5c5c3c, share);

/** In the Future something that glows has grown along its edges. */
function timber(painter: Painter, path: Path2D, share: number): void {
  painter.fill(path, timberOf(painter, share));
  painter.stroke(path, 1.2, painter.future ? painter.tone.cloth : timberOf(painter, 1), 0.5);
}

function lantern(painter: Painter, x: number, y: number): void {
  const colour = painter.future ? painter.tone.light : 0xd8b060;
  painter.glow(x, y, 34, colour, 0.3);
  painter.fill(oval(x, y, 9, 12), colour, 0.6);
  painter.stroke(oval(x, y, 4, 12), 1, timberOf(painter, 0));
}

/** A temple's gateway, whose lintel has slipped. */
const TEMPLE: SceneryArt = {
  width: 520,
  height: 300,
  paint(painter) {
    for (const x of [-190, -90, 90, 190]) timber(painter, box(x - 11, Math.abs(x) > 100 ? -140 : -215, 22, 215), 0.4);
    const roof = (half: number): void => {
      timber(painter, box(20 - half, 0, 2 * half - 40, 18), 0.2);
      timber(
        painter,
        svg`M${-half} -22Q${20 - half} 2 0 2T${half} -22Q${half - 40} -12 ${half - 56} -44H${56 - half}Q${40 - half} -12 ${-half} -22Z`,
        0.6,
      );
      for (let x = 30 - half; x < half - 20; x += 34) weed(painter, x, 16, -painter.shape.between(16, 54), 3);
    };
    painter.at(-160, -146, () => roof(88));
    painter.at(168, -132, () => roof(88), { turn: 0.22 });
    painter.at(0, -228, () => roof(160), { turn: -0.06 });
  },
};

/** Three of the market's stalls. Their lanterns float at the ends of their cords. */
const STALLS: SceneryArt = {
  width: 860,
  height: 290,
  paint(painter) {
    const { shape } = painter;
    const stall = (): void => {
      for (const x of [-84, 76]) timber(painter, box(x, -130, 8, 150), 0.3);
      timber(painter, box(-92, -44, 184, 64), 0.15);
      for (let x = -60; x <= 60; x += 30)
        timber(painter, polygon([x - 8, -72, x + 8, -72, x - 8, -45, x + 8, -45]), 0.9);
      for (let stripe = 0; stripe < 7; stripe++) {
        const [x, hem] = [stripe * 30 - 105, shape.between(-128, -104)];
        timber(painter, svg`M${x * 0.8} -168h24L${x + 30} ${hem}q-15 16 -30 0Z`, stripe % 2 ? 0.3 : 0.8);
      }
      for (const x of [-70, 10, 74]) {
        const [drift, y] = [shape.between(-20, 20), shape.between(-262, -205)];
        painter.stroke(svg`M${x} -166Q${x - drift} -190 ${x + drift} ${y}`, 1.4, timberOf(painter, 0.8));
        lantern(painter, x + drift, y);
      }
    };
    for (const [x, turn] of [
      [-290, -0.08],
      [0, 0.05],
      [285, 0.16],
    ] as const)
      painter.at(x, 0, stall, { turn });
  },
};

/** The ferry's paddle wheel, funnel and mast. */
const WRECK: SceneryArt = {
  width: 900,
  height: 320,
  paint(painter) {
    const wheel = (): void => {
      for (const radius of [66, 128]) painter.stroke(oval(0, 0, radius), 8, timberOf(painter, 0.35));
      for (let spoke = 0; spoke < 14; spoke++) {
        const blade = (): void =>
          timber(painter, spoke % 5 === 1 ? box(0, -3, 84, 6) : svg`M0 -3H116V-14H150V14H116V3H0Z`, 0.55);
        painter.at(0, 0, blade, { turn: (spoke * TURN) / 14 });
      }
      timber(painter, oval(0, 0, 17), 0.8);
    };
    const mast = (): void => {
      timber(painter, svg`M-88 -244H88L76 -150L52 -186L34 -120L6 -178L-22 -138L-44 -196L-80 -160Z`, 0.7);
      timber(painter, box(-6, -296, 12, 310), 0.2);
      timber(painter, box(-100, -252, 200, 8), 0.2);
      for (const x of [-90, -50, 64, 94]) weed(painter, x, -246, -painter.shape.between(30, 70), 3);
    };
    painter.at(-270, -96, wheel);
    painter.at(270, 0, mast, { turn: 0.24 });
    painter.at(50, -70, () => timber(painter, svg`M-24 20V-118H-30V-134H30V-118H24V20Z`, 0.45), { turn: -0.3 });
    timber(painter, svg`M-70 4V-84H120L136 -56L152 -68L176 4Z`, 0.25);
    for (const x of [-30, 30, 90]) {
      painter.glow(x, -48, 24, painter.tone.light, 0.3);
      painter.stroke(oval(x, -48, 12), 4, timberOf(painter, 0.9));
    }
  },
};

/** The bell tower's dial, which has stopped, and a stretch of its arcade. */
const BELFRY: SceneryArt = {
  width: 900,
  height: 280,
  paint(painter) {
    for (const [x, tall] of [
      [-380, 150],
      [-290, 210],
      [-200, 180],
      [380, 130],
    ] as const) {
      const arch = svg`M${x - 45} 0V${-tall}L${x - 10} ${-tall - 22}L${x + 45} ${8 - tall}V0H${x + 28}V${70 - tall}Q${x + 28} ${40 - tall} ${x} ${26 - tall}Q${x - 28} ${40 - tall} ${x - 28} ${70 - tall}V0Z`;
      timber(painter, arch, 0.35);
      weed(painter, x, 26 - tall, -46, 3);
    }
    const dial = (): void => {
      timber(painter, oval(0, 0, 140), 0.2);
      timber(painter, oval(0, 0, 124), 0.6);
      for (let hour = 0; hour < 12; hour++)
        painter.at(0, 0, () => painter.line([0, -94, 0, -116], 7, timberOf(painter, 0)), { turn: (hour * TURN) / 12 });
      painter.neon(polyline([-6, -96, 0, 0, 44, 42]), 4, painter.tone.light, 0.45);
      painter.line([60, -124, 40, -70, 72, -40, 56, 10], 3, timberOf(painter, 0));
    };
    painter.at(190, -112, dial, { turn: 0.3 });
  },
};

/** From the last block back. */
const LANDMARKS = [BELFRY, WRECK, STALLS, TEMPLE];

/** One stands in the middle of each of the last blocks on the way down. */
export function drawLandmarks(pieces: PieceBatch, { frame: { view } }: StageContext): void {
  const blocks = view.terrain.features?.platforms.filter(({ solid, era }) => solid && !era) ?? [];
  for (const [index, piece] of LANDMARKS.entries()) {
    const block = blocks.at(-1 - index);
    if (block) pieces.draw(piece, (block.left + block.right) / 2, view.terrain.top - block.z - 3);
  }
}
