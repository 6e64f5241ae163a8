import { expect, test } from "vitest";
import { expeditionHints } from "../../../client/text/expedition-hints.ts";
import { expedition } from "../../../client/text/expedition.ts";
import { roomNames } from "../../../client/text/room-names.ts";
import { ROOMS } from "../../../server/sim/modes/expedition/route.ts";
import { EXPEDITION_MOVES } from "../../../shared/protocol/names.ts";
import { resolveRules } from "../../../shared/rules/resolve.ts";

const LANGUAGES = ["en", "zh"] as const;

test.each(LANGUAGES)("every room has a name of its own in %s, and no name is left over", (language) => {
  expect(Object.keys(roomNames[language]).sort()).toEqual(ROOMS.map(({ name }) => name).sort());
  expect(new Set(ROOMS.map(({ name }) => expedition[language].room(name))).size).toBe(ROOMS.length);
});

test.each(LANGUAGES)("a boon's effect and price in %s are those of the rules in force", (language) => {
  const rules = resolveRules("expedition", "normal", [
    { expedition: { boons: { hoard: { gold: 77, price: 0.125 } } } },
  ]);
  const { hoard, mend } = expedition[language].boonTerms(rules);

  expect(hoard.effect).toContain("+77");
  expect(hoard.price).toContain("12.5%");
  expect(mend.price).toBeUndefined();
});

test.each(EXPEDITION_MOVES)("the hint for %s names the same buttons in both languages", (move) => {
  const [en, zh] = LANGUAGES.map((language) =>
    expeditionHints[language].attacks[move].task.filter((part) => typeof part !== "string"),
  );

  expect(zh).toEqual(en);
});
