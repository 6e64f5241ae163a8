import { expect, test } from "vitest";
import { PadReader } from "../../../client/input/pad-reader.ts";

const pad = ({ values = {}, axes = [0, 0, 0, 0], timestamp = 0, mapping = "standard", index = 0 } = {}) => ({
  id: `Pad ${index}`,
  index,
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
  reader.read([pad({ mapping: "", index: 1 })], 1004);
  reader.read([pad({ mapping: "", index: 1 })], 2000);
  reader.read([pad({ axes: [0, 0, -1, -1], mapping: "", index: 1 })], 2004);

  expect(reader.aim).toEqual({ x: 0, y: 0 });
});

test("a pad that is pulled out lets go of its buttons and its stick", () => {
  const reader = reading();
  reader.read([pad({ values: { 7: 1 }, axes: [1, 0, 0, 0] })], 1004);

  expect(reader.read([], 1008)).toEqual([
    { type: "move", to: { x: 0, y: 0 }, localMs: 1008 },
    { type: "up", code: "Pad7", localMs: 1008 },
    { type: "lost" },
  ]);
});

test("a second pad plays as soon as it is used, even one with few axes", () => {
  const reader = reading();
  reader.read([pad(), pad({ axes: [0], index: 1 })], 1004);

  expect(reader.read([pad(), pad({ values: { 0: 1 }, axes: [1], index: 1 })], 1008)).toMatchObject([
    { type: "move", to: { x: 1, y: 0 } },
    { type: "down", code: "Pad0" },
  ]);
});

/** The events of one state after another, each held for 100 ms. */
const eventsOf = (reader, states) => states.flatMap((state, step) => reader.read([pad(state)], 2000 + step * 100));
const wheel = (axes, values = {}) => ({ axes, values, mapping: "", index: 1 });

test.each(["", "standard"])("a device with mapping %j whose controls rest at one end says nothing", (mapping) => {
  const reader = new PadReader();
  const resting = { axes: [0, 1, 1, 1], values: { 6: 0.5, 13: 1 }, mapping };

  expect(eventsOf(reader, Array(20).fill(resting))).toEqual([]);
  expect([reader.aim, reader.inUse]).toEqual([{ x: 0, y: 0 }, undefined]);
});

test("a pedal does not become a stick by passing its middle, or by reading 0 before its first report", () => {
  const pedal = [0, 1, 1, 0.5, 0.1, -0.1, -1, -1, 0, 1, 1];

  expect(
    eventsOf(
      new PadReader(),
      pedal.map((y) => wheel([0, y])),
    ),
  ).toEqual([]);
});

test("a wheel steers and its buttons press, while its pedals rest", () => {
  const states = [...Array(4).fill(wheel([0, 1, 1, 1])), wheel([-1, 1, 1, 1], { 2: 1 })];

  expect(eventsOf(new PadReader(), states)).toMatchObject([{ to: { x: -1, y: 0 } }, { type: "down", code: "Pad2" }]);
});

test("a stick and a button that were held as the pad appeared count once they have been let go", () => {
  const held = { axes: [1, 0], values: { 0: 1 } };

  expect(eventsOf(new PadReader(), [held, held, {}, held])).toMatchObject([{ to: { x: 1 } }, { code: "Pad0" }]);
});

test("an idle device beside the pad neither stamps its presses nor is missed when it is pulled out", () => {
  const reader = reading();
  const idle = pad({ ...wheel([0, 1, 1, 1]), timestamp: 1030 });
  const pressed = pad({ values: { 2: 1 }, timestamp: 1012 });

  expect(reader.read([pressed, idle], 1032)).toEqual([{ type: "down", code: "Pad2", localMs: 1012 }]);
  expect(reader.read([pressed], 1036)).toEqual([]);
});
