import { anchorEmblem, box, oval, polygon, polyline, svg } from "../../paths.ts";
import type { Painter, SceneryArt } from "../painter.ts";
import { hall, railing, roof } from "./architecture.ts";
import { chain, lantern } from "./fittings.ts";

/** The great clock's centre above the water. */
export const DIAL_HEIGHT = 178;
const DIAL_RADIUS = 150;

export function band(outer: number, inner: number): Path2D {
  const path = oval(0, 0, outer);
  path.addPath(oval(0, 0, inner));
  return path;
}

export function around(painter: Painter, count: number, paint: (index: number) => void): void {
  for (let index = 0; index < count; index++)
    painter.at(0, 0, () => paint(index), { turn: (index / count) * Math.PI * 2 });
}

/** The tide clock: the ring that the boss guards, with the city's anchor hung inside it. */
export const TIDE_CLOCK: SceneryArt = {
  width: 780,
  height: 370,
  paint(painter) {
    const { tone } = painter;
    for (const side of [-1, 1]) {
      chain(painter, [side * 128, -DIAL_HEIGHT - 84, side * 300, -178], 22, 9);
      hall(painter, side * 300, -14, 42, 4, 42);
      hall(painter, side * 196, -8, 52, 1, 40);
      painter.solid(polygon([side * 40, 0, side * 70, -60, side * 122, -96, side * 128, -40, side * 160, 0]));
    }
    painter.at(0, -DIAL_HEIGHT, () => {
      around(painter, 12, (hour) =>
        painter.solid(polygon([-11, 4 - DIAL_RADIUS, 0, -DIAL_RADIUS - (hour % 3 ? 16 : 34), 11, 4 - DIAL_RADIUS])),
      );
      painter.solid(band(DIAL_RADIUS, DIAL_RADIUS - 24));
      for (const radius of [DIAL_RADIUS - 3, DIAL_RADIUS - 21])
        painter.stroke(oval(0, 0, radius), 0.9, painter.future ? tone.light : tone.rim, 0.7);
      around(painter, 60, (minute) => {
        if (minute % 5) return painter.line([0, 8 - DIAL_RADIUS, 0, 16 - DIAL_RADIUS], 1, tone.rim, 0.7);
        painter.glow(0, 12 - DIAL_RADIUS, 20, tone.light, 0.4);
        painter.fill(
          polygon([0, 5 - DIAL_RADIUS, 4, 12 - DIAL_RADIUS, 0, 19 - DIAL_RADIUS, -4, 12 - DIAL_RADIUS]),
          tone.light,
        );
      });
      chain(painter, [0, 24 - DIAL_RADIUS, 0, -74], 0, 9);
      painter.context.lineCap = "round";
      painter.at(
        0,
        2,
        () => {
          painter.beam(anchorEmblem(), 8);
          if (painter.future) painter.neon(anchorEmblem(), 0.8, tone.cloth, 0.8);
        },
        { scale: 1.45 },
      );
    });
    for (const [half, y] of [
      [370, -10],
      [220, -19],
      [130, -28],
    ] as const)
      painter.solid(box(-half, y, half * 2, -y), tone.shadow);
    for (let x = -120; x <= 120; x += 24) painter.stroke(box(x - 8, -25, 16, 4), 0.6, tone.rim, 0.6);
    for (const side of [-1, 1]) {
      railing(painter, side * 175 - 45, side * 175 + 45, -19, 9);
      for (const x of [60, 140, 230, 340]) lantern(painter, side * x, x > 220 ? -10 : -18, 2.2);
    }
    painter.mist(130, 0.5);
    painter.atop(() => painter.glow(0, -DIAL_HEIGHT, 230, tone.haze, 0.8));
  },
};

/** Turns inside the tide clock, one tooth to a beat. */
export const CLOCK_WHEEL: SceneryArt = {
  width: 260,
  height: 130,
  below: 130,
  paint(painter) {
    around(painter, 24, () => painter.fill(polygon([-7, -108, -4, -121, 4, -121, 7, -108]), painter.tone.body));
    painter.fill(band(110, 101), painter.tone.body);
    painter.stroke(oval(0, 0, 101), 0.9, painter.tone.rim);
    around(painter, 8, () => painter.fill(polygon([-6, -102, 0, -86, 6, -102]), painter.tone.body));
  },
};

export const BOWL_HEIGHT = 176;

export const FLAME: SceneryArt = {
  width: 130,
  height: 84,
  below: 46,
  paint(painter) {
    const fire = painter.future ? 0x8a62f0 : 0xe8702a;
    const core = painter.future ? 0xcfc0ff : 0xffd27a;
    const outline = painter.future
      ? polygon([0, -52, 12, -22, 0, -2, -12, -22])
      : new Path2D("M-16 0Q-24 -18 -12 -32Q-10 -22 -5 -24Q-8 -44 5 -60Q2 -40 12 -30Q15 -34 14 -39Q26 -18 16 0Z");
    painter.glow(0, -18, 64, fire, 0.45);
    painter.fill(outline, fire, 0.9);
    painter.at(0, -2, () => painter.fill(outline, core), { scale: 0.56, mirrored: true });
  },
};

/** A column of the boss's court, with a bowl for a flame on it. */
export const FIRE_COLUMN: SceneryArt = {
  width: 64,
  height: BOWL_HEIGHT + 10,
  paint(painter) {
    const { tone } = painter;
    painter.solid(polygon([-11, 0, -9, -160, 9, -160, 11, 0]));
    painter.solid(polygon([-22, 0, -20, -16, -14, -24, 14, -24, 20, -16, 22, 0]));
    for (const x of [-4, 4]) painter.line([x, -30, x, -140], 0.8, tone.rim, 0.4);
    roof(painter, 0, -146, 27, 10, 0.4);
    painter.solid(svg`M-27 -182L-20 -177H20L27 -182Q24 -160 8 -157H-8Q-24 -160 -27 -182Z`);
  },
};

/** The gate is seen at a slant: its left pillar stands behind the lane and its right one before it. */
export const GATE_SLANT = 0.3;
export const GATE_HALF_WIDTH = 52;
export const GATE_OPENING = 214;

function pillar(painter: Painter, x: number): void {
  painter.solid(box(x - 8, -GATE_OPENING - 40, 16, GATE_OPENING + 40));
  painter.solid(polygon([x - 14, 0, x - 13, -24, x - 8, -32, x + 8, -32, x + 13, -24, x + 14, 0]));
  if (painter.future) painter.neon(polyline([x, -40, x, -GATE_OPENING]), 1, painter.tone.light, 0.7);
  else for (const y of [-60, -66, -180, -186]) painter.line([x - 8, y, x + 8, y], 1, painter.tone.rim, 0.6);
}

export const GATE_FRAME: SceneryArt = {
  width: 270,
  height: 370,
  below: GATE_HALF_WIDTH * GATE_SLANT + 1,
  paint(painter) {
    for (const x of [-GATE_HALF_WIDTH, GATE_HALF_WIDTH]) painter.at(0, x * GATE_SLANT, () => pillar(painter, x));
    painter.context.transform(1, GATE_SLANT * 0.3, 0, 1, 0, -14);
    painter.solid(box(-76, -GATE_OPENING - 4, 152, 11));
    painter.solid(box(-58, -GATE_OPENING - 72, 116, 70));
    roof(painter, 0, -GATE_OPENING - 36, 108, 22, 0.56);
    roof(painter, 0, -GATE_OPENING - 72, 80, 32, 0.4);
    for (const x of [-96, 96]) lantern(painter, x, -GATE_OPENING - 37, 6.5);
  },
};
