import {
  BACKDROP_WIDTH,
  GATE_HALF_WIDTH,
  GATE_OPENING,
  GATE_SLANT,
  mixColours,
  oval,
  PAVING_DEPTH,
  PAVING_LENGTH,
  PAVING_WALL,
  polyline,
  svg,
  TILT_MARGIN,
  TURN,
  type Painter,
  type SceneryArt,
} from "../../../../client/render/setting-api.ts";
import { linkPath, weed } from "./ruins.ts";

/** From the darkest tone at 0 to the edge light at 1. */
export const shade = ({ tone }: Painter, share: number): number => mixColours(tone.body, tone.rim, share);

/** Rippled sand under a net of light. Beyond the gate a dial's marks show through it. */
export function paintSeaBed(painter: Painter, isCourt: boolean): void {
  const { tone, shape, future } = painter;
  const half = PAVING_LENGTH / 2;
  const sand = future ? [0x0d0926, 0x06040f] : [0x24584a, 0x16382f];
  painter.rect(
    -half - 1,
    0,
    PAVING_LENGTH + 2,
    PAVING_DEPTH + PAVING_WALL,
    painter.vertical(0, PAVING_DEPTH + PAVING_WALL, [
      [0, sand[0] ?? 0],
      [0.8, sand[1] ?? 0],
      [1, tone.body],
    ]),
  );
  for (let y = 5; y < PAVING_DEPTH + 10; y += 9) {
    const [waves, start] = [Math.floor(shape.between(5, 11)), shape.between(0, TURN)];
    const points = Array.from({ length: 97 }, (_, step) => [
      step * 8 - half,
      y + 3.4 * Math.sin(start + (step / 96) * waves * TURN),
    ]);
    painter.stroke(polyline(points.flat()), future ? 0.8 : 1.6, future ? tone.rim : 0x5f9466, future ? 0.55 : 0.3);
  }
  for (let shell = 0; shell < 70; shell++)
    painter.fill(
      oval(shape.between(8 - half, half - 8), shape.between(4, PAVING_DEPTH), shape.between(1, 3.4), 1.2),
      tone.light,
      future ? 0.6 : 0.28,
    );
  if (!isCourt) return;
  for (const y of [34, 104]) painter.rect(-half - 1, y, PAVING_LENGTH + 2, 1.6, tone.light, 0.4);
  for (let mark = 0; mark < 24; mark++)
    painter.rect(mark * 32 - half + 14, 34, mark % 4 ? 2 : 5, mark % 4 ? 14 : 70, tone.light, 0.3);
}

/** It lies under the ground's front edge. */
export const NEAR_SILT: SceneryArt = {
  width: BACKDROP_WIDTH + 2 * TILT_MARGIN,
  height: 0,
  below: 60 + TILT_MARGIN,
  paint: (painter) => painter.rect(-600, -1, 1200, 64 + TILT_MARGIN, painter.future ? 0x04030a : 0x061c23),
};

export const kelp = (height: number): SceneryArt => ({
  width: 60 + height * 0.5,
  height: height + 16,
  below: 4,
  paint(painter) {
    for (let strand = 0; strand < 5; strand++)
      weed(painter, strand * 9 - 18, 4, height * painter.shape.between(0.45, 1), 4);
  },
});

/** A fan of coral, which forks four times. */
export const CORAL: SceneryArt = {
  width: 130,
  height: 92,
  below: 4,
  paint(painter) {
    const { shape, tone, future } = painter;
    const grow = (x: number, y: number, turn: number, forks: number): void => {
      const length = 10 + forks * shape.between(2, 3.6);
      const [toX, toY] = [x + Math.sin(turn) * length, y - Math.cos(turn) * length];
      painter.line([x, y, toX, toY], 1.2 + forks, future ? tone.rim : 0x8a6a44);
      if (forks === 0) return painter.fill(oval(toX, toY, 1.8), future ? tone.cloth : 0xc79a5c);
      for (const side of [-1, 1]) grow(toX, toY, turn + side * shape.between(0.2, 0.55), forks - 1);
    };
    grow(0, 4, 0, 4);
  },
};

/** The gate is a pair of a whale's ribs, with a bell where they meet. */
export const WHALE_RIBS: SceneryArt = {
  width: 240,
  height: GATE_OPENING + 110,
  below: 30,
  paint(painter) {
    const { tone, future } = painter;
    const bone = future ? shade(painter, 0.5) : 0x9fb08c;
    for (const side of [-1, 1]) {
      const [x, foot, top] = [side * GATE_HALF_WIDTH, side * GATE_HALF_WIDTH * GATE_SLANT, -GATE_OPENING - 92];
      const rib = svg`M${x - side * 9} ${foot}C${x} -110 ${x + side * 8} ${-GATE_OPENING} ${-side * 22} ${top}C${x + side * 42} ${-GATE_OPENING - 10} ${x + side * 30} -100 ${x + side * 20} ${foot}z`;
      painter.solid(rib, side < 0 ? mixColours(bone, tone.body, 0.35) : bone);
      if (future) painter.neon(rib, 0.8, tone.light, 0.7);
      for (let strand = 0; strand < 3; strand++) weed(painter, x + side * strand * 11, foot + 4, 40 + strand * 14, 3.4);
    }
    painter.glow(0, -GATE_OPENING - 22, 44, tone.light, 0.6);
    painter.solid(svg`M-15 ${-GATE_OPENING - 12}q6 -6 6 -20a9 9 0 0 1 18 0q0 14 6 20z`, tone.light);
  },
};

/** A stone with a mooring ring, at each end of the lane. */
export const MOORING_STONE: SceneryArt = {
  width: 110,
  height: 150,
  below: 10,
  paint(painter) {
    painter.solid(svg`M-40 8L-30 -112L-4 -142L28 -120L42 8z`, shade(painter, 0.2));
    painter.at(0, -74, () => painter.solid(linkPath(44, 44, 7), shade(painter, 0.7)));
    for (const x of [-34, -20, 30]) weed(painter, x, 8, 56, 3.4);
  },
};
