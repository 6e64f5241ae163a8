import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { compileFunction } from "node:vm";
import { expect, onTestFinished, test } from "vitest";
import { localeModules } from "../../scripts/generate/locale-modules.js";
import { createTranslator } from "../../shared/text/translator.ts";

const PROJECT = {
  "locales/en.yaml": `
language: { name: English }
menus: { play: Play, back: Back }
kills_one: "{{count}} kill"
kills_other: "{{count}} kills"
lab: { title: Balance lab }`,
  "content/enemies/sea-hound/words.yaml": "en: { name: Sea hound, moves: { bite: { name: Bite } } }",
  "content/levels/night-shift.yaml": "words: { en: { name: Night shift } }",
};
const FRENCH = "language: { name: Français }\nmenus: { play: Jouer, back: }\nenemies.seaHound.name: Chien de mer\n";

/** Generates the modules of a small project that has these files too. */
function generate(files: Record<string, string | Buffer>) {
  const root = mkdtempSync(join(tmpdir(), "anchor-locales-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, text] of Object.entries({ ...PROJECT, ...files })) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const warnings: string[] = [];
  const modules = localeModules(root, (warning) => warnings.push(warning));
  // A module imports at most one other, as `game`.
  const exported = (path: string) => {
    const [, imported, body] = /^(?:import game from "\.\.\/(.+?)\.ts";)?(.*)$/s.exec(modules[`locales/${path}.ts`]);
    return compileFunction(body.replace("export default", "return"), ["game"])(imported && exported(imported));
  };
  const translator = (code: string) => createTranslator(code, exported(`game/${code}`));
  return { modules, warnings, exported, translator };
}

test("one file adds a language, which can translate content and falls back to English", () => {
  const { exported, translator, warnings } = generate({ "locales/fr.yaml": FRENCH });
  const { t } = translator("fr");

  expect(exported("languages")).toEqual({ en: { name: "English", tag: "en" }, fr: { name: "Français", tag: "fr" } });
  expect(["menus.play", "enemies.seaHound.name"].map((key) => t(key))).toEqual(["Jouer", "Chien de mer"]);
  expect(["menus.back", "moves.bite.name", "modes.night-shift.name"].map((key) => t(key))).toEqual([
    "Back",
    "Bite",
    "Night shift",
  ]);
  // French counts 0 as singular, and an English message must not.
  expect(t("kills", { count: 0 })).toBe("0 kills");
  expect(warnings).toEqual([]);
});

test("a level's words go by its id, and describe its named numbers as rules", () => {
  const level = "id: yard\nwords: { fr: { name: La cour, numbers: { gate: La porte } }, en: { name: The Yard } }";
  const { fr } = generate({ "locales/fr.yaml": FRENCH, "content/levels/copy.yaml": level }).exported("lab/fr");

  expect(fr.translation).toMatchObject({ "modes.yard.name": "La cour", "rules.yard.gate": "La porte" });
});

test("a page gets only the English that its language lacks", () => {
  const { en } = generate({ "locales/fr.yaml": FRENCH }).exported("game/fr");

  expect(Object.keys(en.translation)).toContain("menus.back");
  expect(Object.keys(en.translation)).not.toContain("menus.play");
});

test("the template, once it names its language, is a complete catalogue", () => {
  const template = generate({}).modules["locales/template.yaml"].replace('""', "Deutsch");
  const { exported, warnings } = generate({ "locales/de.yaml": template });

  expect(exported("lab/de").de).toEqual(exported("lab/en").en);
  expect(warnings).toEqual([]);
});

test.each([
  ["a byte order mark and CRLF", Buffer.from(`\ufeff${FRENCH.replaceAll("\n", "\r\n")}`)],
  ["UTF-16", Buffer.from(`\ufeff${FRENCH}`, "utf16le")],
])("a catalogue that was saved with %s reads as a clean one", (_, bytes) => {
  expect(generate({ "locales/fr.yaml": bytes }).modules).toEqual(generate({ "locales/fr.yaml": FRENCH }).modules);
});

test("a mistyped key gets a warning", () => {
  const { warnings } = generate({ "locales/fr.yaml": `${FRENCH}menus.paly: Jouer` });

  expect(warnings).toEqual([expect.stringMatching(/^fr .* menus\.paly$/)]);
});

test.each([
  ["locales/fr.yaml", "menus: { play: Jouer }", /locales\/fr.yaml: language.name/],
  ["locales/fr.yaml", `${FRENCH}menus: {}`, /locales\/fr.yaml: .*line 4/],
  ["locales/fr.yaml", `${FRENCH}hint: [dash]`, /hint must be text/],
  ["locales/fr.yaml", `${FRENCH}hint: {{count}}`, /hint must be text/],
  ["locales/fr_FR.yaml", FRENCH, /fr_FR is not a language tag/],
  ["content/enemies/shark/words.yaml", "en: { moves: { bite: { name: Chomp } } }", /moves.bite.name is already in/],
])("a mistake in %s is refused with its cause", (path, text, cause) => {
  expect(() => generate({ [path]: text })).toThrow(cause);
});
