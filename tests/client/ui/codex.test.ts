import { expect, test } from "vitest";
import { moveName } from "../../../client/text/content.ts";
import { codexEntry, topicsOf } from "../../../client/ui/codex/entries.ts";
import { ENEMY_MOVES, EXPEDITION_MOVES, LEVEL1_KINDS, MODES } from "../../../shared/protocol/names.ts";
import { resolveRules } from "../../../content/rules.ts";
import { useLanguage } from "../text/use-language.ts";

await useLanguage("en");
const normal = resolveRules("level1", "normal");

test("a minion's damage is given exactly, for each era", () => {
  expect(codexEntry("melee", normal, "level1").rows[0]?.cells).toEqual(["35", "19.25"]);
  expect(codexEntry("ranged", normal, "level1").rows[0]?.cells).toEqual(["7.875", "22.75"]);
});

test("the figures follow the rules in force", () => {
  const tuned = resolveRules("level1", "easy", [{ hero: { hp: 1234 } }]);

  expect(codexEntry("melee", tuned, "level1").rows[0]?.cells).toEqual(["17.5", "9.625"]);
  expect(codexEntry("hero", tuned, "level1").stats).toContainEqual(["Health", "1,234"]);
});

test("every move of Level 1 is listed once", () => {
  const others: string[] = ["claw", "crush", "maul", "dart", "rend", "stomp", "seed", ...EXPEDITION_MOVES];
  const moves = ENEMY_MOVES.filter((move) => !others.includes(move)).map(moveName);
  const listed = LEVEL1_KINDS.flatMap((kind) => codexEntry(kind, normal, "level1").rows.map(({ name }) => name));
  expect(listed.filter((name) => moves.includes(name)).sort()).toEqual(moves.sort());
});

test("Survival's pages list every variant, affix and ability, with the figures in force", () => {
  const tuned = resolveRules("survival", "normal", [
    {
      enemies: { chaser: { hp: 50, perRound: { hp: 0.2 }, red: { fromRound: 2, hp: 4 } } },
      abilities: { echo: { price: 99 } },
    },
  ]);
  const chasers = codexEntry("chaser", tuned, "survival").rows;
  const abilities = codexEntry("abilities", tuned, "survival").rows;

  expect(chasers.map(({ name }) => name).join()).toBe("Plain,Black,Red,Green,Rending,Warded,Sowing,Champion");
  expect(chasers[2]?.cells.slice(0, 2)).toEqual(["2", "240"]);
  expect(abilities).toHaveLength(44);
  expect(abilities.find(({ name }) => name === "Echo")?.cells).toEqual(["Rhythm", "99"]);
});

test.each([...new Set(MODES.flatMap(topicsOf))])("each row about %s fills its table's columns", (topic) => {
  const { columns, rows } = codexEntry(topic, normal, "level1");
  expect(new Set(rows.map(({ cells }) => cells.length))).toEqual(new Set([columns.length - 1]));
});
