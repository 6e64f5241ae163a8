import {
  box,
  flood,
  mixColours,
  oval,
  polyline,
  tile,
  TURN,
  wrapped,
  type Painter,
} from "../../../../client/render/setting-api.ts";
import { materialsOf } from "./tones.ts";

/** In px. */
const [SIZE, SQUARE, BRICK] = [768, 96, 32];
const HALF = SIZE / 2;

/** Bricks laid in threes, across and down by turns, with moss over them. */
function basketWeave(painter: Painter): void {
  const { detail, tone } = painter;
  const { stone, worn, moss, inlay } = materialsOf(painter);
  for (let x = -HALF; x < HALF; x += SQUARE)
    for (let y = -HALF; y < HALF; y += SQUARE)
      for (let offset = 0; offset < SQUARE; offset += BRICK) {
        const colour = mixColours(stone, worn, detail.next() ** 2);
        const isAcross = ((x + y) / SQUARE) % 2 === 0;
        const [left, top, width, depth] = isAcross ? [0, offset, SQUARE, BRICK] : [offset, 0, BRICK, SQUARE];
        wrapped(painter, SIZE, x, y, SQUARE, () => {
          painter.rect(left + 1.5, top + 1.5, width - 3, depth - 3, colour);
          painter.rect(left + 3, top + 1.5, width - 6, 1.5, inlay, 0.16);
        });
      }
  const anywhere = (): number => detail.between(-HALF, HALF);
  for (let patch = 0; patch < 22; patch++) {
    const radius = detail.between(30, 90);
    wrapped(painter, SIZE, anywhere(), anywhere(), radius, () => painter.glow(0, 0, radius, moss, 0.7));
  }
  for (let petal = 0; petal < 70; petal++)
    wrapped(painter, SIZE, anywhere(), anywhere(), 4, () =>
      painter.at(0, 0, () => painter.fill(oval(0, 0, 3.4, 1.8), tone.cloth, 0.4), { turn: petal }),
    );
}

/** Long panels, with a cable and its lamps between each pair of rows. */
function raisedFloor(painter: Painter): void {
  const { detail } = painter;
  const { stone, worn, inlay, gap } = materialsOf(painter);
  for (let x = -HALF; x < HALF; x += 2 * BRICK)
    for (let y = -HALF; y < HALF; y += 2 * SQUARE) {
      const [colour, isVent] = [mixColours(stone, worn, detail.next()), detail.chance(0.18)];
      wrapped(painter, SIZE, x, y + ((x / BRICK) % 4 === 0 ? 0 : SQUARE), 2 * SQUARE, () => {
        painter.rect(2, 2, 2 * BRICK - 4, 2 * SQUARE - 4, colour);
        for (let slot = 30; isVent && slot < 170; slot += 12) painter.rect(14, slot, 36, 4, gap, 0.8);
      });
    }
  for (let x = -HALF; x <= HALF; x += 2 * SQUARE) {
    painter.neon(polyline([x, -SIZE, x, SIZE]), 1.6, inlay, 0.22);
    for (let y = -HALF; y <= HALF; y += SQUARE) painter.neon(box(x - 2, y - 5, 4, 10), 1.5, inlay, 0.35);
  }
}

function paving(painter: Painter): void {
  flood(painter, materialsOf(painter).gap);
  (painter.future ? raisedFloor : basketWeave)(painter);
}

export const PAVING = tile(SIZE, SIZE, paving);

/** The court's middle has a labyrinth to walk, which in the Future is the tracks of a disc. */
export const LABYRINTH = tile(SIZE, SIZE, (painter) => {
  const { shape, future } = painter;
  const { gap, stone, inlay } = materialsOf(painter);
  paving(painter);
  painter.fill(oval(0, 0, 250, 140), gap, 0.8);
  painter.fill(oval(0, 0, 244, 136), stone, 0.9);
  for (let radius = 44; radius <= 224; radius += 30) {
    const opening = shape.between(0, TURN);
    const ring = new Path2D();
    ring.ellipse(0, 0, radius, radius * 0.56, 0, opening + 34 / radius, opening + TURN);
    if (future) painter.neon(ring, 2.4, inlay, 0.2);
    else painter.stroke(ring, 6, inlay, 0.16);
  }
  painter.fill(oval(0, 0, 16, 9), inlay, 0.25);
});
