import { expect, test } from "vitest";
import { bannerOf, newcomersOf, secondsLeft } from "../../../client/render/rounds.ts";
import { resolveRules } from "../../../content/rules.ts";
import { planeWith } from "./plane.ts";

const round = { number: 3, startTick: 600, endTick: 1800 };
const bannerAt = (tick, changes = {}) => bannerOf(planeWith([{}], { round, tick, ...changes }))?.of;

test("the clock stands at the round's length before it, and shows 0 only once it is over", () => {
  expect([0, 600, 660, 1799, 1800, 5000].map((tick) => secondsLeft(round, tick))).toEqual([20, 20, 19, 1, 0, 0]);
});

test("a round's start and end are announced for a moment, and not to a late joiner or after the run", () => {
  const rest = { startTick: 1800, deadlineTick: 9000 };

  expect([599, 600, 1200].map((tick) => bannerAt(tick))).toEqual([undefined, "start", undefined]);
  expect([1800, 2400].map((tick) => bannerAt(tick, { upgradeStep: rest }))).toEqual(["end", undefined]);
  expect(bannerAt(610, { outcome: "lost" })).toBeUndefined();
});

test("a round names the sorts of chaser that the rules in force bring in with it", () => {
  const chaser = { red: { fromRound: 20 }, sowing: { fromRound: 20 }, green: { fromRound: 20, share: 0 } };
  const rules = resolveRules("survival", "normal", [{ enemies: { chaser } }]);

  const variantsIn = (number) =>
    newcomersOf(number, { rules, view: { mode: "survival" } }).map(({ variant }) => variant);
  expect([variantsIn(20), variantsIn(21)]).toEqual([["red", "sowing"], []]);
});
