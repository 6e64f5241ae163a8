import { expect, test } from "vitest";
import { trimmedRects } from "../../../../client/render/fight/atlas/trim.ts";

function drawing(side, isPainted) {
  const data = new Uint8ClampedArray(side * side * 4);
  const painted = [];
  for (let y = 0; y < side; y++)
    for (let x = 0; x < side; x++)
      if (isPainted(Math.hypot(x - side / 2, y - side / 2) / (side / 2))) {
        data[(y * side + x) * 4 + 3] = 255;
        painted.push({ x, y });
      }
  return { pixels: { data, width: side, height: side }, painted };
}

test("a large ring is drawn without its middle, and every pixel of it once", () => {
  const { pixels, painted } = drawing(300, (reach) => reach > 0.92 && reach < 0.98);
  const pieces = trimmedRects(pixels);
  const over = ({ x, y }) =>
    pieces.filter(({ left, right, top, bottom }) => x >= left && x < right && y >= top && y < bottom);

  expect(painted.filter((pixel) => over(pixel).length !== 1)).toEqual([]);
  expect(pieces.reduce((sum, { left, right, top, bottom }) => sum + (right - left) * (bottom - top), 0)).toBeLessThan(
    300 ** 2 / 3,
  );
});

test("a small drawing stays in one piece, and a blank one costs nothing", () => {
  expect(trimmedRects(drawing(30, (reach) => reach < 0.9).pixels)).toHaveLength(1);
  expect(trimmedRects(drawing(30, () => false).pixels)).toEqual([]);
});
