import { expect, test } from "vitest";
import { nextBox } from "../../../client/input/spatial-focus.ts";

const box = (left, top, width = 100) => ({ left, top, right: left + width, bottom: top + 40 });
const menu = {
  wide: box(0, 0, 320),
  a: box(0, 50),
  b: box(110, 50),
  c: box(220, 50),
  toggle: box(280, 100, 40),
  last: box(0, 150),
};
const HEADINGS = { up: { x: 0, y: -1 }, down: { x: 0, y: 1 }, left: { x: -1, y: 0 }, right: { x: 1, y: 0 } };
const go = (from, way) => Object.keys(menu)[nextBox(menu[from], Object.values(menu), HEADINGS[way])];

test("sideways, focus keeps to its row", () => {
  expect([go("a", "right"), go("c", "left")]).toEqual(["b", "b"]);
});

test("up and down skip no row, even one whose control is off to the side", () => {
  expect([go("a", "down"), go("toggle", "down"), go("last", "up"), go("c", "up")]).toEqual([
    "toggle",
    "last",
    "toggle",
    "wide",
  ]);
});

test("focus stays put at the menu's edge", () => {
  expect([go("wide", "up"), go("last", "down"), go("a", "left")]).toEqual([undefined, undefined, undefined]);
});
