import { expect, test } from "vitest";
import { paletteFor } from "../../../client/render/palette.ts";

/** What is left of a colour without the difference of red and green: its yellow and its blue. */
const withoutRedGreen = (colour) => [0.3 * (colour >> 16) + 0.7 * ((colour >> 8) & 0xff), colour & 0xff];

function leastGap(colours) {
  const seen = colours.map(withoutRedGreen);
  return Math.min(...seen.flatMap((a, index) => seen.slice(0, index).map((b) => Math.hypot(a[0] - b[0], a[1] - b[1]))));
}

const { seats, grade, gate, strong, weak, danger, health } = paletteFor(true);

test.each([
  ["seats", seats],
  ["grades", Object.values(grade)],
  ["gate states", Object.values(gate)],
  ["strong and weak", [strong, weak]],
  ["danger and health", [danger, health]],
])("in the colour-blind palette, %s differ by more than red against green", (_, colours) => {
  expect(leastGap(colours)).toBeGreaterThan(50);
});
