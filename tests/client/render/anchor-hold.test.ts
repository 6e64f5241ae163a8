import { expect, test } from "vitest";
import { AnchorHold } from "../../../client/render/anchor-hold.ts";
import { frameWith } from "./frames.ts";

const due = (dueTick, held = false) => frameWith([2000], { anchor: { dueTick, held } });
const pressed = (changes) => ({
  ...due(600),
  events: [{ type: "judge", t: 10_080, id: 1, action: "anchor", grade: "good", errorMs: 75, ...changes }],
});

test("an anchor shows as held from the player's own on-beat press, before the server confirms it", () => {
  const hold = new AnchorHold();

  expect([due(600), pressed({}), due(600), due(840)].map((frame) => hold.isHeld(frame))).toEqual([
    false,
    true,
    true,
    false,
  ]);
});

test.each([{ grade: "miss" }, { action: "dash" }, { t: 9580 }, { id: 2 }])(
  "a press with %o holds nothing",
  (changes) => {
    expect(new AnchorHold().isHeld(pressed(changes))).toBe(false);
  },
);

test("a press in one run holds nothing in the next", () => {
  const hold = new AnchorHold();
  hold.isHeld(pressed({}));

  expect(hold.isHeld({ ...due(600), runKey: "next" })).toBe(false);
});

test("an anchor that an ally holds shows as held", () => {
  expect(new AnchorHold().isHeld(due(600, true))).toBe(true);
});
