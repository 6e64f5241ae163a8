import type { Painter } from "../../scenery/painter.ts";
import { mixColours } from "../../palette.ts";
import { box, oval, polygon, polyline } from "../../paths.ts";
import { flood, tile, wrapped } from "./tile.ts";

export const FLOOR_SIZE = 768;
const HALF = FLOOR_SIZE / 2;
const PANE = 96;
export const MORTAR = 0x231619;
export const GRID_LIGHT = 0x2fbfc4;

export const stoneColour = ({ detail }: Painter, stone = 0x3f2b29): number =>
  mixColours(stone, detail.chance(0.45) ? 0x5e4034 : detail.chance(0.5) ? 0x241619 : 0x2c2430, detail.between(0, 0.34));

/** Paints a slab by its top left corner. The low sun, beyond the far side, lights its upper edge. */
export function slab(painter: Painter, width: number, height: number, colour: number): void {
  const stone = new Path2D();
  stone.roundRect(1.2, 1.2, width - 2.4, height - 2.4, 4);
  painter.fill(stone, colour);
  painter.rect(5, 1.2, width - 10, 1.8, 0xc9804a, 0.17);
  painter.rect(3, height - 5, width - 6, 3.8, MORTAR, 0.22);
}

/**
 * Flagstones are laid on the diagonal and foreshortened, since rows would look like a wall. Now and then one is cut in
 * four.
 */
function flagstones(painter: Painter): void {
  const { detail } = painter;
  const [across, deep] = [FLOOR_SIZE / 12, FLOOR_SIZE / 16];
  const lay = (x: number, y: number, size: number): void => {
    const [colour, isCracked, wear] = [stoneColour(painter), detail.chance(0.14), detail.between(-14, 14)];
    const [w, h] = [across * size - 2.2, deep * size - 1.7];
    wrapped(painter, FLOOR_SIZE, x, y, across, () => {
      painter.fill(polygon([0, -h, w, 0, 0, h, -w, 0]), colour);
      painter.fill(polygon([0, -h, w, 0, -w, 0]), painter.fading(-h, 0, 0xb9784a), 0.07);
      painter.line([2 - w, 0, 0, 1.4 - h, w - 2, 0], 1.4, 0xc9804a, 0.15);
      if (isCracked) painter.line([-w / 2, -h / 2, wear, -3, wear + 5, 7, w / 2, h / 2], 1, MORTAR, 0.7);
    });
  };
  for (let row = 0; row < 16; row++)
    for (let column = row % 2; column < 12; column += 2) {
      const [x, y] = [column * across - HALF, row * deep - HALF];
      if (detail.chance(0.8)) lay(x, y, 1);
      else
        for (const side of [-0.5, 0.5]) {
          lay(x + side * across, y, 0.5);
          lay(x, y + side * deep, 0.5);
        }
    }
}

/** Standing water that holds the evening sky. */
function puddle(painter: Painter, size: number): void {
  const { detail } = painter;
  const [swing, twist] = [detail.between(0, 6), detail.between(0, 6)];
  const shore = Array.from({ length: 48 }, (_, step) => {
    const turn = (step / 24) * Math.PI;
    const radius = size * (1 + Math.sin(turn * 3 + swing) * 0.2 + Math.sin(turn * 5 + twist) * 0.12);
    return [Math.cos(turn) * radius, Math.sin(turn) * radius * 0.42];
  });
  const pool = polygon(shore.flat());
  const sky = painter.vertical(-size / 2, size / 2, [
    [0, 0x1c1020],
    [0.45, 0x4a2632],
    [1, 0x8f5034],
  ]);
  for (const damp of [26, 12]) painter.stroke(pool, damp, MORTAR, 0.1);
  painter.fill(pool, sky, 0.46);
  for (const ripple of [0.12, 0.24])
    painter.stroke(oval(size * 0.3, 0, size * ripple, size * ripple * 0.42), 1, 0xd9955a, 0.16);
  for (const y of [-0.2, -0.07, 0.08])
    painter.fill(oval(detail.between(-0.3, 0.3) * size, y * size, size * 0.34, 0.9), 0xf0b070, 0.2);
}

/** Puddles, each as its x, y and size, and fallen leaves. */
export function weathering(painter: Painter, puddles: readonly (readonly [number, number, number])[]): void {
  const { detail } = painter;
  for (const [x, y, size] of puddles) painter.at(x, y, () => puddle(painter, size));
  for (let leaf = 0; leaf < 46; leaf++) {
    const fallen = (): void => painter.fill(new Path2D("M-4 0Q0 -4 5 0Q0 3 -4 0Z"), 0x8f4a2c, 0.5);
    painter.at(detail.between(8 - HALF, HALF - 8), detail.between(8 - HALF, HALF - 8), fallen, { turn: leaf });
  }
}

function glass(painter: Painter): void {
  const { detail } = painter;
  for (let x = -HALF; x < HALF; x += PANE)
    for (let y = -HALF; y < HALF; y += PANE) {
      const [lit, streak, circuit] = [detail.next(), detail.chance(0.35), detail.chance(0.2)];
      wrapped(painter, FLOOR_SIZE, x, y, PANE, () => {
        painter.rect(
          0,
          0,
          PANE,
          PANE,
          painter.fading(0, PANE * 1.6, lit < 0.12 ? 0x8a4fd0 : 0x2f6fc4),
          0.03 + lit * 0.1,
        );
        if (lit > 0.88) painter.stroke(box(9, 9, PANE - 18, PANE - 18), 1.2, GRID_LIGHT, 0.13);
        if (streak) painter.fill(polygon([14, PANE, 54, 0, 76, 0, 36, PANE]), 0x9fc4ff, 0.025);
        if (!circuit) return;
        painter.line([0, 66, 26, 66, 44, 48, 66, 48], 1.4, GRID_LIGHT, 0.12);
        painter.stroke(oval(70, 48, 4), 1.4, GRID_LIGHT, 0.16);
      });
    }
  for (let line = -HALF; line <= HALF; line += PANE) {
    painter.neon(polyline([line, -FLOOR_SIZE, line, FLOOR_SIZE]), 1.8, GRID_LIGHT, 0.2);
    painter.neon(polyline([-FLOOR_SIZE, line, FLOOR_SIZE, line]), 1.8, GRID_LIGHT, 0.2);
  }
  for (let x = -HALF; x <= HALF; x += PANE * 2)
    for (let y = -HALF; y <= HALF; y += PANE * 2)
      painter.at(x, y, () => painter.neon(new Path2D("M-8 0H8M0 -8V8"), 1.8, GRID_LIGHT, 0.32));
}

export function paving(painter: Painter): void {
  flood(painter, painter.future ? 0x0c1030 : MORTAR);
  (painter.future ? glass : flagstones)(painter);
}

// prettier-ignore
const PUDDLES = [[-250, -170, 74], [-160, -128, 26], [230, -40, 58], [-40, 300, 84], [70, 262, 28], [120, -310, 46], [-290, 130, 40], [270, 210, 34]] as const;

/** Wet flagstones in the Past, and dark glass over a lit grid in the Future. */
export const FLOOR = tile(FLOOR_SIZE, FLOOR_SIZE, (painter) => {
  paving(painter);
  if (!painter.future) weathering(painter, PUDDLES);
});
