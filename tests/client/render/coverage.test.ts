import fc from "fast-check";
import { expect, test } from "vitest";
import { coverPainted } from "../../../client/render/scenery/coverage.ts";

const [WIDTH, HALF] = [45, 37];

function sheetWith(pixels) {
  const data = new Uint8ClampedArray(WIDTH * HALF * 2 * 4);
  for (const [x, y] of pixels) data[(y * WIDTH + x) * 4 + 3] = 1;
  return { data, width: WIDTH, height: HALF * 2 };
}

test("every pixel painted in either era is drawn exactly once", () => {
  const pixels = fc.array(fc.tuple(fc.nat(WIDTH - 1), fc.nat(HALF * 2 - 1)), { maxLength: 30 });

  fc.assert(
    fc.property(pixels, (painted) => {
      const rects = coverPainted(sheetWith(painted), 8);
      for (const [x, y] of painted) {
        const over = rects.filter(
          (rect) => x >= rect.left && x < rect.right && y % HALF >= rect.top && y % HALF < rect.bottom,
        );
        expect(over).toHaveLength(1);
      }
    }),
    { seed: 1 },
  );
});

test("a mast costs one narrow rectangle, and empty sky nothing", () => {
  const mast = Array.from({ length: HALF }, (_, y) => [20, y]);

  expect(coverPainted(sheetWith(mast), 8)).toEqual([{ left: 16, right: 24, top: 0, bottom: HALF }]);
  expect(coverPainted(sheetWith([]), 8)).toEqual([]);
});
