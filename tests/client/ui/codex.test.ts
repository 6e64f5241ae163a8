import { expect, test } from "vitest";
import { moveName } from "../../../client/text/content.ts";
import { topicsOf } from "../../../client/ui/codex/topics.ts";
import { ABILITIES, modeOf, MODES, OFFERED_MODES } from "../../../content/catalog.ts";
import { resolveRules } from "../../../content/rules.ts";
import { useLanguage } from "../text/use-language.ts";
import { codexPage } from "./codex-page.ts";

await useLanguage("en");
const normal = resolveRules("level1", "normal");

test("a minion's damage is given exactly, for each era", () => {
  expect(codexPage("melee", normal, "level1").rows[0]?.cells).toEqual(["35", "19.25"]);
  expect(codexPage("ranged", normal, "level1").rows[0]?.cells).toEqual(["7.875", "22.75"]);
});

test("the figures follow the rules in force", () => {
  const tuned = resolveRules("level1", "easy", [{ hero: { hp: 1234 } }]);

  expect(codexPage("melee", tuned, "level1").rows[0]?.cells).toEqual(["17.5", "9.625"]);
  expect(codexPage("heroes.wanderer", tuned, "level1").stats).toContainEqual(["Health", "1,234"]);
});

test("every move of Level 1 is listed once", () => {
  const moves = ["swing", "bolt", "combo1", "combo2", "combo3", "thrust", "stream", "wave", "twoWay"].map(moveName);
  const listed = ["melee", "ranged", "boss"].flatMap((kind) =>
    codexPage(kind, normal, "level1").rows.map(({ name }) => name),
  );
  expect(listed.filter((name) => moves.includes(name))).toEqual(moves);
});

test("Survival's pages list every variant, affix and ability, with the figures in force", () => {
  const tuned = resolveRules("survival", "normal", [
    {
      enemies: { chaser: { hp: 50, perRound: { hp: 0.2 }, red: { fromRound: 2, hp: 4 } } },
      abilities: { echo: { price: 99 } },
    },
  ]);
  const chasers = codexPage("chaser", tuned, "survival").rows;
  const abilities = codexPage("abilities", tuned, "survival").rows;

  expect(chasers.map(({ name }) => name).join()).toBe("Plain,Black,Red,Green,Rending,Warded,Sowing,Champion");
  expect(chasers[2]?.cells.slice(0, 2)).toEqual(["2", "240"]);
  expect(abilities).toHaveLength(ABILITIES.ids.length);
  expect(abilities.find(({ name }) => name === "Echo")?.cells).toEqual(["Rhythm", "99"]);
});

test("a level's pages follow from the enemies that it places, and from its tempo", () => {
  const actions = [{ do: "spawn", enemy: "hound", x: 2000 }];
  const level = { ...MODES.get("level1").level, tempo: { bpm: 90 }, stages: [{ goal: "hunt", actions }] };
  const rules = resolveRules(level, "normal");
  const namesOn = (id) => codexPage(id, rules, level).rows.map(({ name }) => name);

  expect([namesOn("bestiary"), namesOn("attacks")]).toEqual([["Hound"], ["Rain", "Swipe"]]);
  expect(topicsOf(modeOf(level)).map(({ id }) => id)).not.toContain("enemies.melee");
  expect(codexPage("beat", rules, level).stats).toContainEqual(["BPM", 90]);
});

test("the hero's page gives the tired dash's cooldown, in the modes that have that rule", () => {
  const noteIn = (mode) =>
    codexPage("heroes.wanderer", resolveRules(mode, "normal"), mode).rows.find(({ name }) => name === "Tired dash")
      ?.note;

  expect(noteIn("level1")).toContain("takes 3 beats");
  expect(noteIn("survival")).toBeUndefined();
});

const PAGES = OFFERED_MODES.flatMap((mode) => topicsOf(MODES.get(mode)).map(({ id }) => [mode, id]));

test.each(PAGES)("in %s, each row about %s fills its table's columns, and no text is missing", (mode, topic) => {
  const { about, columns, rows } = codexPage(topic, resolveRules(mode, "normal"), mode);
  expect([about, ...rows.map(({ note }) => note)].filter((text) => !text || text.includes("{{"))).toEqual([]);
  expect(new Set(rows.map(({ cells }) => cells.length))).toEqual(new Set([columns.length - 1]));
});
