import { expect, test } from "vitest";
import { SpanIndex } from "../../shared/space/span-index.ts";

test("an index finds every stretch within reach, in order, and leaves far ones out", () => {
  const spans = Array.from({ length: 60 }, (_, n) => ({
    left: ((n * 977) % 5000) - 1000,
    width: 20 + ((n * 53) % 400),
  })).map(({ left, width }) => ({ left, right: left + width }));
  const index = new SpanIndex(spans);
  for (let x = -1200; x < 4500; x += 37)
    for (const reach of [0, 22, 128, 129, 600]) {
      const isWithin = ({ left, right }) => left <= x + reach && right >= x - reach;
      expect(index.near(x, reach).filter(isWithin)).toEqual(spans.filter(isWithin));
    }
  expect(index.near(9000, 22)).toEqual([]);
});
