import { expect, test } from "vitest";
import { dragCentre, applyDeadZones } from "../../../client/input/stick.ts";

const travel = { dead: 0.2, full: 0.8 };

test("a stick rises smoothly from nothing at its dead zone to full before its rim", () => {
  const lengths = [0.2, 0.5, 0.8, 1].map((x) => applyDeadZones(x, 0, travel).x);

  expect(lengths).toEqual([0, expect.closeTo(0.5), 1, 1]);
});

test("a diagonal keeps its direction and is no faster", () => {
  expect(applyDeadZones(1, -1, travel)).toEqual({ x: expect.closeTo(Math.SQRT1_2), y: expect.closeTo(-Math.SQRT1_2) });
});

test("a broken axis is a stick at rest", () => {
  expect(applyDeadZones(NaN, 1, travel)).toEqual({ x: 0, y: 0 });
});

test("a touch stick stays put within its reach, and follows a thumb that goes past it", () => {
  expect(dragCentre({ x: 100, y: 100 }, { x: 130, y: 100 }, 40)).toEqual({ x: 100, y: 100 });
  expect(dragCentre({ x: 100, y: 100 }, { x: 260, y: 100 }, 40)).toEqual({ x: 220, y: 100 });
});
