import { expect, test } from "vitest";
import { changeSettings } from "../../../client/settings/settings.ts";
import { names } from "../../../client/text/names.ts";
import { codexEntry, TOPICS } from "../../../client/ui/codex/entries.ts";
import { ENEMY_KINDS } from "../../../shared/protocol/names.ts";
import { resolveRules } from "../../../shared/rules/resolve.ts";

changeSettings({ language: "en" });
const normal = resolveRules("level1", "normal");

test("a minion's damage is given exactly, for each era", () => {
  expect(codexEntry("melee", normal).rows[0]?.cells).toEqual(["35", "19.25"]);
  expect(codexEntry("ranged", normal).rows[0]?.cells).toEqual(["7.875", "22.75"]);
});

test("the figures follow the rules in force", () => {
  const tuned = resolveRules("level1", "easy", [{ hero: { hp: 1234 } }]);

  expect(codexEntry("melee", tuned).rows[0]?.cells).toEqual(["17.5", "9.625"]);
  expect(codexEntry("hero", tuned).facts).toContainEqual(["Health", "1,234"]);
});

test("every enemy move is listed once", () => {
  const moves = Object.values(names.en.move);
  const listed = ENEMY_KINDS.flatMap((kind) => codexEntry(kind, normal).rows.map(({ name }) => name));
  expect(listed.filter((name) => moves.includes(name))).toEqual(moves);
});

test.each(TOPICS)("each row about %s fills its table's columns", (topic) => {
  const { columns, rows } = codexEntry(topic, normal);
  expect(new Set(rows.map(({ cells }) => cells.length))).toEqual(new Set([columns.length - 1]));
});
