import fc from "fast-check";
import { expect, test } from "vitest";
import { DeltaEncoder, applyDelta } from "../../../shared/replay/delta.ts";

const sent = (delta) => JSON.parse(JSON.stringify(delta));
const everything = () => false;

const plain = fc.constantFrom(0, 1, 2.5, "", "x", true, false);
const objectOf = (value) => fc.record({ a: value, b: value }, { requiredKeys: [], noNullPrototype: true });

function holding(value) {
  const item = fc.tuple(fc.nat(4), objectOf(value)).map(([id, rest]) => ({ ...rest, id }));
  const items = fc.uniqueArray(item, { selector: ({ id }) => id, maxLength: 3 });
  return fc.oneof(plain, objectOf(value), fc.array(value, { maxLength: 2 }), items);
}

const tree = objectOf(holding(holding(plain)));

/** A list of things with ids may come back in another order. */
const inOrder = (data) =>
  JSON.parse(JSON.stringify(data), (_key, value) => (value?.[0]?.id >= 0 ? value.sort((a, b) => a.id - b.id) : value));

test("deltas rebuild any run of plain data, and leave earlier values as they were", () => {
  const rebuilds = fc.property(fc.array(tree, { maxLength: 6 }), (states) => {
    const encoder = new DeltaEncoder(everything);
    let value;
    const rebuilt = states.map((state) => (value = applyDelta(value, sent(encoder.changes(state)))));
    expect(inOrder(rebuilt)).toEqual(inOrder(states));
  });
  fc.assert(rebuilds, { seed: 8, numRuns: 300 });
});

test("a delta holds only what has changed in place, by id", () => {
  const world = { tick: 0, gate: { x: 5 }, enemies: [5, 6, 7].map((id) => ({ id, hp: 10, x: 100 })) };
  const encoder = new DeltaEncoder(everything);
  encoder.whole(world);
  world.enemies.shift();
  world.enemies[0].x = 100.001;
  world.enemies[1].hp = 3;
  world.gate = undefined;

  expect(sent(encoder.changes(world))).toEqual({ gate: null, enemies: { 5: null, 7: { hp: 3 } } });
  expect(sent(encoder.changes(world))).toEqual({});
});

test("a field is left out by its place, so the same name is kept elsewhere", () => {
  const encoder = new DeltaEncoder((place, key) => place === "volleys" && key === "endTick");
  const world = { volleys: [{ id: 1, endTick: 9 }], pickups: [{ id: 2, endTick: 9 }] };

  expect(sent(encoder.whole(world))).toEqual([{ volleys: [{ id: 1 }], pickups: world.pickups }]);
});
