import fc from "fast-check";
import { expect, test } from "vitest";
import { parseSettings } from "../../client/settings/schema.ts";
import { fitName } from "../../shared/protocol/player-name.ts";

const BLANKS = [..."\u200b\u3164\u115f\u1160\uffa0\u2800\u00ad\u2060\ufeff\u200e\u202e\u2067\u061c\u17b4\u{1d159}"];
const MODIFIERS = [..."\u200d \u200c\u00a0\ufe0f\u3000\u034f\u180e\u{e0067}\u2003\u0301\u{e0100}"];

test("a name with nothing to see is empty", () => {
  const invisible = fc.string({ unit: fc.constantFrom(...BLANKS, ...MODIFIERS), maxLength: 40 });
  fc.assert(
    fc.property(invisible, (name) => fitName(name) === ""),
    { seed: 1, numRuns: 1000 },
  );
});

test("no character that Unicode says to draw as nothing is a name by itself", () => {
  const all = Array.from({ length: 0xe1000 }, (_, point) => String.fromCodePoint(point));
  const ignorable = all.filter((character) => /\p{Default_Ignorable_Code_Point}/u.test(character));

  expect(ignorable.length).toBeGreaterThan(4000);
  expect(ignorable.filter(fitName)).toEqual([]);
});

test("blanks are taken out of a name", () => {
  expect(BLANKS.map((blank) => fitName(`${blank}A${blank}nn${blank}`))).toEqual(BLANKS.map(() => "Ann"));
});

test.each([
  ["a space", "Mary Ann"],
  ["a space just typed", "Mary "],
  ["Vietnamese marks", "Nguye\u0302\u0303n"],
  ["Korean", "김민준"],
  ["Korean letters apart", "김민준".normalize("NFD")],
  ["Thai", "น้ำผึ้ง"],
  ["a Persian non-joiner", "علی\u200cرضا"],
  ["a non-joiner just typed", "علی\u200c"],
  ["a Sinhala joiner", "ශ්\u200dරී"],
  ["Mongolian selectors", "ᠨᠠᠷ\u180eᠠ ᠭ\u180bᠠ"],
  ["a variant of a kanji", "葛\u{e0100}城"],
  ["joined emoji", "👩🏽‍🚀🏳️‍🌈❤️‍🔥"],
  ["a keycap and a flag with tags", "1️⃣🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}"],
  ["braille", "⠁⠝⠝"],
])("a name with %s stays whole", (_, name) => {
  expect(fitName(name)).toBe(name);
});

test("a fitted name fits, so the server never refuses what the name field has kept", () => {
  const unit = fc.constantFrom(...BLANKS, ...MODIFIERS, ..."aᄀ👩🇬\n", "\ud83d", "\u0301".repeat(16));
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 60, size: "max" }), (typed) => {
      const sent = fitName(typed).trim();
      return fitName(sent) === sent;
    }),
    { seed: 1, numRuns: 5000 },
  );
});

test("a stored name is fitted as it is read", () => {
  expect(parseSettings({ name: "\u3164Ann\u200b" }, false).name).toBe("Ann");
});
