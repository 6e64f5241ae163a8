import type { Painter, SceneryArt } from "../../scenery/painter.ts";
import { roof } from "../../scenery/art/architecture.ts";
import { lantern } from "../../scenery/art/fittings.ts";
import { oval, polygon, polyline, svg } from "../../paths.ts";
import { GRID_LIGHT, MORTAR, slab, stoneColour } from "./floor.ts";
import { flood, tile, wrapped } from "./tile.ts";

export const KERB_WIDTH = 44;
export const WALL_HEIGHT = 76;
const LENGTH = 384;
const WATER_SIZE = 512;

/**
 * A kerb that runs along x. It is the palest stone and the brightest light on the ground, so that the edge is never in
 * doubt.
 */
function kerb(painter: Painter): void {
  const half = KERB_WIDTH / 2;
  const trim = painter.future ? GRID_LIGHT : 0xd08a48;
  flood(painter, painter.future ? 0x080a20 : MORTAR);
  for (let x = -LENGTH / 2; x < LENGTH / 2; x += 96) {
    const colour = painter.future ? 0x18214f : stoneColour(painter, 0x654436);
    wrapped(painter, LENGTH, x, -half, 96, () => {
      if (painter.future) painter.rect(1.5, 0, 93, KERB_WIDTH, colour);
      else slab(painter, 96, KERB_WIDTH, colour);
      for (const key of [0, 32, 64])
        painter.at(key, 14, () => painter.line([0, 16, 0, 0, 22, 0, 22, 9, 10, 9, 10, 16, 32, 16], 2, trim, 0.32));
    });
  }
  for (const y of [2 - half, half - 2])
    painter.neon(
      polyline([-LENGTH, y, LENGTH, y]),
      2.6,
      painter.future ? painter.tone.light : trim,
      painter.future ? 0.8 : 0.6,
    );
}

export const KERB_ACROSS = tile(LENGTH, KERB_WIDTH, kerb);
export const KERB_ALONG = tile(KERB_WIDTH, LENGTH, (painter) =>
  painter.at(0, 0, () => kerb(painter), { turn: Math.PI / 2 }),
);

/** The face that the plaza turns to the camera: arches that the tide runs through, each with a lantern. */
export const WALL = tile(LENGTH, WALL_HEIGHT, (painter) => {
  const { future, tone } = painter;
  const half = WALL_HEIGHT / 2;
  flood(painter, future ? 0x080a20 : 0x170d11);
  for (let course = 0; course < 4; course++)
    for (let x = -LENGTH / 2 + (course % 2) * 24; x < LENGTH / 2; x += 48) {
      const colour = future ? 0x10163c : stoneColour(painter, 0x2e1b1e);
      wrapped(painter, LENGTH, x, course * 19 - half, 48, () => painter.rect(1, 1, 46, 17, colour));
    }
  for (const x of [-96, 96]) {
    const arch = future
      ? polygon([x - 44, half + 20, x - 44, 4, x - 24, -18, x + 24, -18, x + 44, 4, x + 44, half + 20])
      : svg`M${x - 44} ${half + 20}V22a44 42 0 0 1 88 0V${half + 20}Z`;
    painter.fill(arch, future ? 0x04050f : 0x0e070a);
    painter.stroke(arch, 3, tone.rim, 0.45);
    lantern(painter, x, -18, 7);
  }
  flood(painter, painter.fading(half, half - 22, future ? 0x111c50 : 0x3a1e24), 0.7);
  painter.rect(-LENGTH, half - 2, LENGTH * 2, 2, tone.rim, 0.45);
});

/** The harbour from above, with lanterns afloat on it. */
export const WATER = tile(WATER_SIZE, WATER_SIZE, (painter) => {
  const { shape, future, tone } = painter;
  const scatter = (count: number, reach: number, draw: (index: number) => () => void): void => {
    const anywhere = (): number => shape.between(-WATER_SIZE / 2, WATER_SIZE / 2);
    for (let index = 0; index < count; index++)
      wrapped(painter, WATER_SIZE, anywhere(), anywhere(), reach, draw(index));
  };
  const lights = future ? [0x05071c, 0x3a6fc0, 0x7a48b8] : [0x1c0d16, 0xc9703f, 0x8a3a38];
  flood(painter, future ? 0x10174a : 0x40202a);
  scatter(620, 70, (index) => {
    const half = shape.between(12, 64);
    const crest = svg`M${-half} 0Q0 ${-half * 0.14} ${half} 0Q0 ${half * 0.05} ${-half} 0Z`;
    return () => painter.fill(crest, lights[index % 3] ?? 0, 0.22);
  });
  scatter(5, 60, () => () => {
    painter.glow(0, 0, 46, tone.light, 0.25);
    for (let row = 1; row < 6; row++) painter.fill(oval(0, 4 + row * 5, 11 - row, 1.2), tone.light, 0.4 - row * 0.06);
    painter.fill(oval(0, 3, 10, 3.4), tone.shadow);
    painter.fill(polygon([-5, 2, -6, -8, 6, -8, 5, 2]), tone.light, 0.85);
  });
});

/** All that shows of a house under the tide. */
export const DROWNED_ROOF: SceneryArt = {
  width: 220,
  height: 90,
  below: 24,
  paint(painter) {
    for (const radius of [84, 102]) painter.stroke(oval(0, 0, radius, radius * 0.18), 1.2, painter.tone.rim, 0.3);
    painter.at(0, 0, () => roof(painter, 0, 0, 70, 42), { turn: -0.08 });
  },
};

/** An iron bowl on legs, low enough to hide nobody. */
export const BRAZIER_HEIGHT = 40;
export const BRAZIER: SceneryArt = {
  width: 64,
  height: BRAZIER_HEIGHT + 12,
  below: 4,
  paint(painter) {
    painter.solid(new Path2D("M-17 2L-7 -24H7L17 2H11L0 -16L-11 2Z"));
    painter.solid(new Path2D("M-26 -46L-19 -41H19L26 -46Q23 -24 8 -21H-8Q-23 -24 -26 -46Z"));
    painter.neon(polyline([-17, -40, 17, -40]), 1.6, painter.tone.light, 0.7);
  },
};
