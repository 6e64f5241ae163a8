import { expect, test } from "vitest";
import { PadReader } from "../../../client/input/pad-reader.ts";

const pad = ({ values = {}, axes = [0, 0, 0, 0], timestamp = 0, mapping = "standard" } = {}) => ({
  mapping,
  axes,
  timestamp,
  buttons: Array.from({ length: 17 }, (_, index) => ({ value: values[index] ?? 0 })),
});

function reading() {
  const reader = new PadReader();
  reader.read([pad()], 1000);
  return reader;
}

test("a press is stamped with the pad's own time, not that of a slow poll", () => {
  expect(reading().read([pad({ values: { 2: 1 }, timestamp: 1012 })], 1100)).toEqual([
    { type: "down", code: "Pad2", localMs: 1012 },
  ]);
});

test.each([0, 3, NaN, 1e12])("a pad whose stamp of %d cannot be true is timed by the poll", (timestamp) => {
  expect(reading().read([pad({ values: { 2: 1 }, timestamp })], 1004)).toMatchObject([{ localMs: 1004 }]);
});

test("a trigger that trembles about its threshold makes one press", () => {
  const reader = reading();
  const events = [0.1, 0.32, 0.28, 0.35, 0.2, 1, 0.1].flatMap((value) =>
    reader.read([pad({ values: { 7: value } })], 1004),
  );

  expect(events.map((event) => event.type)).toEqual(["down", "up"]);
});

test("sticks that drift inside their dead zones say nothing", () => {
  const reader = reading();

  expect(reader.read([pad({ axes: [0.15, -0.1, 0.2, 0.2] })], 1004)).toEqual([]);
  expect(reader.aim).toEqual({ x: 0, y: 0 });
});

test("the left stick moves and the right stick aims", () => {
  const reader = reading();

  expect(reader.read([pad({ axes: [-1, 0, 0, 1] })], 1004)).toMatchObject([{ type: "move", to: { x: -1, y: 0 } }]);
  expect(reader.aim).toEqual({ x: 0, y: 1 });
});

test("the resting triggers of a pad with an unknown layout do not aim", () => {
  const reader = reading();
  reader.read([pad({ axes: [0, 0, -1, -1], mapping: "" })], 1004);

  expect(reader.aim).toEqual({ x: 0, y: 0 });
});

test("a pad that is pulled out lets go of its buttons and its stick", () => {
  const reader = reading();
  reader.read([pad({ values: { 7: 1 }, axes: [1, 0, 0, 0] })], 1004);

  expect(reader.read([], 1008)).toEqual([
    { type: "move", to: { x: 0, y: 0 }, localMs: 1008 },
    { type: "up", code: "Pad7", localMs: 1008 },
  ]);
});

test("a second pad plays as soon as it is plugged in, even one with few axes", () => {
  expect(reading().read([pad(), pad({ values: { 0: 1 }, axes: [1] })], 1004)).toMatchObject([
    { type: "move", to: { x: 1, y: 0 } },
    { type: "down", code: "Pad0" },
  ]);
});
