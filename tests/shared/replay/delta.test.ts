import fc from "fast-check";
import { expect, test } from "vitest";
import { applyDelta, DeltaEncoder, storedCopy } from "../../../shared/replay/delta.ts";

const sent = (delta) => JSON.parse(JSON.stringify(delta));

const plain = fc.constantFrom(0, 1, 2.5, "", "x", true, false);
const objectOf = (value) => fc.record({ a: value, b: value }, { requiredKeys: [], noNullPrototype: true });

function holding(value) {
  const item = fc.tuple(fc.nat(4), objectOf(value)).map(([id, rest]) => ({ ...rest, id }));
  const items = fc.uniqueArray(item, { selector: ({ id }) => id, maxLength: 3 });
  return fc.oneof(plain, objectOf(value), fc.array(value, { maxLength: 2 }), items);
}

const tree = objectOf(holding(holding(plain)));

/** A list of entities may come back in another order. */
const inOrder = (data) =>
  JSON.parse(JSON.stringify(data), (_key, value) => (value?.[0]?.id >= 0 ? value.sort((a, b) => a.id - b.id) : value));

test("deltas rebuild any sequence of plain data from any base, and leave earlier values as they were", () => {
  const rebuilds = fc.property(
    fc.option(tree, { nil: undefined }),
    fc.array(tree, { maxLength: 6 }),
    (base, states) => {
      const encoder = new DeltaEncoder(true, base);
      let value = base;
      const rebuilt = states.map((state) => (value = applyDelta(value, sent(encoder.encode(state)))));
      expect(inOrder(rebuilt)).toEqual(inOrder(states));
    },
  );
  fc.assert(rebuilds, { seed: 8, numRuns: 300 });
});

test("a delta holds only what has changed in place, by id", () => {
  const world = { tick: 0, gate: { x: 5 }, enemies: [5, 6, 7].map((id) => ({ id, hp: 10, x: 100 })) };
  const encoder = new DeltaEncoder(true, storedCopy(world));
  world.enemies.shift();
  world.enemies[0].x = 100.001;
  world.enemies[1].hp = 3;
  world.gate = undefined;

  expect(sent(encoder.encode(world))).toEqual({ gate: null, enemies: { 5: null, 7: { hp: 3 } } });
  expect(sent(encoder.encode(world))).toEqual({});
});

test("only the fields that the filter lists are encoded, at first and as they change", () => {
  const encoder = new DeltaEncoder({ volleys: { id: true, x: ({ isParked }) => !isParked }, pickups: true });
  const world = { seed: 1, volleys: [{ id: 1, x: 5, endTick: 9, isParked: true }], pickups: [{ id: 2, endTick: 9 }] };
  expect(sent(encoder.encode(world))).toEqual([{ volleys: [{ id: 1 }], pickups: world.pickups }]);

  Object.assign(world.volleys[0], { endTick: 10, isParked: false });
  world.seed = 2;
  expect(sent(encoder.encode(world))).toEqual({ volleys: { 1: { x: 5 } } });
});

test("an immutable field is compared only when it is replaced", () => {
  const hero = { stats: { speed: 1 }, counters: { hits: 1 } };
  const encoder = new DeltaEncoder(true, storedCopy(hero), new Set(["stats"]));
  expect(encoder.encode(hero)).toEqual({});
  hero.stats.speed = hero.counters.hits = 2;
  expect(encoder.encode(hero)).toEqual({ counters: { hits: 2 } });
  hero.stats = { speed: 3 };
  expect(encoder.encode(hero)).toEqual({ stats: { speed: 3 } });
});
