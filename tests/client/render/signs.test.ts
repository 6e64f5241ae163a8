import { expect, test } from "vitest";
import { altarSignAt, doorSignAt } from "../../../client/render/rooms/sign-places.ts";
import { layoutOf, STEPS } from "../../../content/modes/expedition/route.ts";
import { startRun } from "../../../server/game.ts";
import { resolveRules } from "../../../content/rules.ts";
import { rules } from "./frames.ts";

/** Every room, with the doors that it has at each step of the route on which it may be met. */
const rooms = STEPS.flatMap(({ library }, firstStep) => {
  const tuned = resolveRules("expedition", "normal", [{ expedition: { firstStep } }]);
  const count = startRun({ mode: "expedition", rules: tuned, seed: 1, heroIds: [1] }).view.room.doors.length;
  return library.map(({ name }) => {
    const { altars, doors } = layoutOf(name);
    return [name, { altars, doors: doors.filter((_, place) => (place === 1 ? count % 2 === 1 : count > 1)) }];
  });
});
const overlap = (a, b) => a.left < b.right && a.right > b.left && a.top < b.bottom && a.bottom > b.top;

test.each([1, 4])("enlarged %i times, no sign in any room covers another sign or an altar's pad", (signScale) => {
  const reach = rules.expedition.padRadius;
  for (const [name, { altars, doors }] of rooms) {
    const signs = [...altars.map((at) => altarSignAt(at, signScale)), ...doors.map((at) => doorSignAt(at, signScale))];
    const pads = altars.map(({ x, y }) => ({ left: x - reach, right: x + reach, top: y - reach, bottom: y + reach }));
    for (const sign of signs)
      expect(
        [...signs, ...pads].filter((other) => overlap(sign, other)),
        name,
      ).toEqual([sign]);
  }
});
