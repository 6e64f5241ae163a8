import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { describeRule, RULE_LIST } from "../../../client/lab/rule-list.ts";
import gameCatalogues from "../../../generated/locales/game.ts";
import { ABILITIES, ENEMIES, HEROES, MODES, MOVE_TYPES, WEAPONS } from "../../../content/catalog.ts";
import { ROOMS } from "../../../content/modes/expedition/rooms.ts";
import { readCatalogues } from "../../../scripts/generate/catalogues.js";
import { placeholdersIn, withoutPlural } from "../../../scripts/generate/locale-modules.js";
import { FALL } from "../../../shared/combat/falls.ts";
import { useLanguage } from "./use-language.ts";

const catalogues = readCatalogues(".");
const english = catalogues.get("en");

/** Each key's placeholders and buttons. A plural is represented by its general form. */
const slotsByKey = (catalogue: Map<string, string>) =>
  Object.fromEntries(
    [...catalogue]
      .filter(([key]) => !key.startsWith("rules.") && (key === withoutPlural(key) || key.endsWith("_other")))
      .map(([key, message]) => [key, [...placeholdersIn(message), ...(message.match(/\[\w+\]/g) ?? [])].sort()]),
  );

test("Chinese has every key that English has and no other, with the same placeholders and buttons", () => {
  expect(slotsByKey(catalogues.get("zh"))).toEqual(slotsByKey(english));
});

test("Chinese describes every rule", async () => {
  await useLanguage("zh");

  expect(
    RULE_LIST.filter((listed) => describeRule(listed) === listed.rule.description).map(({ path }) => path),
  ).toEqual([]);
});

test("a new enemy's rule borrows the translation of one with the same description", async () => {
  await useLanguage("zh");
  const { rule } = RULE_LIST.find(({ path }) => path === "enemies.hound.restBeats");

  expect(describeRule({ path: "enemies.gull.restBeats", rule })).toContain("空当");
});

test.each([...catalogues.keys()])("%s describes no rule that does not exist", (code) => {
  const keys = new Set(RULE_LIST.flatMap(({ path }) => [`rules.${path}`, `rules.${path.replace(/\.\w+\./, ".any.")}`]));

  expect([...catalogues.get(code).keys()].filter((key) => key.startsWith("rules.") && !keys.has(key))).toEqual([]);
});

/**
 * The keys that a source file names, as patterns. A template's `${…}` stands for any one segment, except directly under
 * a section, where that would excuse the whole section: there it stands for the words that the file quotes.
 */
function keysNamedBy(source: string): RegExp[] {
  const quoted = `(${source.match(/(?<=")\w+(?=")/g)?.join("|")})`;
  return (source.match(/(?<=["`])\w+\.(?:[\w.]|\$\{[^}]+\})+(?=["`])/g) ?? []).map((literal) => {
    const segments = literal.replace(/\$\{[^}]+\}/g, "*").split(".");
    return new RegExp(`^${segments.join("\\.").replaceAll("*", segments.length > 2 ? "[^.]+" : quoted)}$`);
  });
}

const keysNamedIn = (glob: string) => globSync(glob).flatMap((path) => keysNamedBy(readFileSync(path, "utf8")));

test("every message is used", () => {
  const patterns = keysNamedIn("{client,content,server/balance/report}/**/*.{ts,tsx}");
  const keys = [...english.keys()].filter((key) => !key.startsWith("language.")).map((key) => key.split("_")[0]);

  expect(keys.filter((key) => !patterns.some((pattern) => pattern.test(key)))).toEqual([]);
});

test("all content has a name, and no words are left over from content that is gone", () => {
  const ids = {
    enemies: ENEMIES.ids,
    moves: [...MOVE_TYPES.keys(), FALL.move],
    abilities: ABILITIES.ids,
    heroes: HEROES.ids,
    weapons: WEAPONS.ids,
    modes: MODES.ids,
    rooms: ROOMS.map(({ name }) => name),
  };
  const expected = Object.entries(ids).flatMap(([section, own]) => own.map((id) => `${section}.${id}.name`));
  const owners = [...english.keys()].map((key) => key.split(".")).filter(([section]) => section in ids);

  expect(expected.filter((key) => !english.has(key))).toEqual([]);
  expect(new Set(owners.map(([section, id]) => `${section}.${id}.name`))).toEqual(new Set(expected));
});

test("the game's page carries neither the lab's words nor the report's, and does not ask for them", async () => {
  const { default: resources } = await gameCatalogues.zh();
  const isForeign = (key: string) => /^(lab|report|rules)\./.test(key);
  const patterns = keysNamedIn("client/!(lab)/**/*.{ts,tsx}");

  expect(Object.keys(resources.zh.translation).filter(isForeign)).toEqual([]);
  expect([...english.keys()].filter((key) => isForeign(key) && patterns.some((each) => each.test(key)))).toEqual([]);
});
