import { expect, test } from "vitest";
import { changeSettings } from "../../../client/settings/settings.ts";
import { boonTerms, enemyName } from "../../../client/text/content.ts";
import { parsePrompt } from "../../../client/text/prompt.ts";
import { language, loadMessages, t } from "../../../client/text/text.ts";
import catalogues from "../../../generated/locales/game.ts";
import { resolveRules } from "../../../content/rules.ts";
import { closestLanguage } from "../../../shared/text/languages.ts";
import { useLanguage } from "./use-language.ts";

test.each([
  [["zh-CN", "en"], "zh"],
  [["en-GB", "zh-CN"], "en"],
  [["fr", "ZH-Hans"], "zh"],
  [["zh-TW"], "zh-Hant"],
  [["pt-PT", "en"], "pt-BR"],
  [["not a tag", "zh"], "zh"],
  [["fr", "zha"], undefined],
  [[], undefined],
])("a browser that asks for %j gets %s", (tags, expected) => {
  expect(closestLanguage(tags, ["en", "pt-BR", "zh", "zh-Hant"])).toBe(expected);
});

test("a language that arrives after the player has chosen another is not shown", async () => {
  changeSettings({ language: "zh" });
  const loading = loadMessages(catalogues);
  changeSettings({ language: "en" });
  await loading;

  expect([language.value, t("menus.play")]).toEqual(["en", "Play"]);
});

test("a player's name stays as it was typed, whatever syntax it imitates", async () => {
  await useLanguage("en");
  const name = "$t(menus.play) {{name}} $& <b>";

  expect(t("party.remove", { name })).toBe(`Remove ${name}`);
});

test("a count chooses its plural form", async () => {
  await useLanguage("en");

  expect([1, 2].map((count) => t("records.kills", { count }))).toEqual(["1 kill", "2 kills"]);
});

test("content that has no words goes by its id", () => {
  expect(enemyName("kraken")).toBe("kraken");
});

test("only the names of buttons become keys in a prompt", () => {
  expect(parsePrompt("[sic] Press [dash].")).toEqual(["", "[sic]", " Press ", { button: "dash" }, "."]);
});

test.each(["en", "zh"] as const)("a boon's effect and price in %s are those of the rules in force", async (code) => {
  await useLanguage(code);
  const rules = resolveRules("expedition", "normal", [
    { expedition: { boons: { hoard: { gold: 77, price: 0.125 } } } },
  ]);

  expect(boonTerms("hoard", rules).effect).toContain("+77");
  expect(boonTerms("hoard", rules).price).toContain("12.5%");
  expect(boonTerms("mend", rules).price).toBeUndefined();
});
