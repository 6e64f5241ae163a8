import { expect, test } from "vitest";
import { findOutOfSight } from "../../../client/render/hud/out-of-sight.ts";
import { frameWith } from "./frames.ts";

test("an enemy off screen is pointed to, but not one in view or the sleeping boss", () => {
  const { view } = frameWith([1180]);

  expect(findOutOfSight(view, 1180, 460)).toEqual([{ kind: "enemy", enemy: "melee", side: 1 }]);
  expect(findOutOfSight(view, 1900, 460)).toEqual([]);
});

test("a downed ally and the open gate are pointed to, but not a standing ally or the sealed gate", () => {
  const { view } = frameWith([2200, 1200]);
  const later = {
    ...view,
    gate: { ...view.gate, state: "open" },
    heroes: view.heroes.with(1, { ...view.heroes[1], hp: 0 }),
  };

  expect(findOutOfSight(view, 2200, 460)).toEqual([]);
  expect(findOutOfSight(later, 2200, 460)).toEqual([
    { kind: "gate", side: 1 },
    { kind: "ally", id: 2, side: -1 },
  ]);
});
