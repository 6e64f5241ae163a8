import { expect, test } from "vitest";
import { settleFields } from "../../shared/settle-fields.ts";

test("settling an object's fields changes none of its values, nor their order", () => {
  const make = () => ({
    id: 3,
    x: -0,
    hp: 0.1,
    endTick: 7,
    act: "none",
    build: undefined,
    list: [1],
    stats: { hp: 2 },
  });
  const object = make();
  const { list, stats } = object;

  expect(settleFields("a test's shape", object)).toBe(object);
  expect(Object.entries(object)).toStrictEqual(Object.entries(make()));
  expect(object.list).toBe(list);
  expect(object.stats).toBe(stats);
});
