import { expect, test } from "vitest";
import { abilityAbout } from "../../../client/text/content.ts";
import { investedIn, assignOfferSlots } from "../../../client/ui/growth/build.ts";
import { abilityPreview, attributesWith } from "../../../client/ui/growth/previews.ts";
import { glyphPath, GLYPHS } from "../../../client/ui/growth/glyphs.ts";
import { ABILITIES } from "../../../content/catalog.ts";
import * as codexes from "../../../generated/codexes.ts";
import { emptyBuild } from "../../../shared/growth/attributes.ts";
import { DIMENSIONS, type Build } from "../../../shared/protocol/growth.ts";
import { resolveRules } from "../../../content/rules.ts";
import { TempoMap } from "../../../shared/time/tempo-map.ts";
import { TEMPO } from "../../standard-tempo.ts";
import { useLanguage } from "../text/use-language.ts";

const rules = resolveRules("survival", "normal");
const levels = { damage: 1, fireRate: 2, maxHp: 3, regeneration: 4, speed: 0 };
const heroWith = (changes: Partial<Build>) => ({
  id: 1,
  gold: 50,
  stats: rules.hero,
  build: { ...emptyBuild(), ...changes },
});

async function aboutIn(language: "en" | "zh", ...about: Parameters<typeof abilityAbout>) {
  await useLanguage(language);
  return abilityAbout(...about);
}

test("no two glyphs are the same drawing", () => {
  const names = [...Object.keys(GLYPHS), ...ABILITIES.ids];
  expect(new Set(names.map(glyphPath)).size).toBe(names.length);
});

test.each(ABILITIES.ids)("%s gives the same numbers in both languages", async (id) => {
  const numbersIn = async (language: "en" | "zh") =>
    (await aboutIn(language, id, rules)).match(/\d+(\.\d+)?%?|NaN|undefined/g)?.sort() ?? [];

  expect(await numbersIn("zh")).toEqual(await numbersIn("en"));
  expect(await aboutIn("en", id, rules)).not.toMatch(/NaN|\{\{|^$/);
});

test.each(Object.keys(codexes.abilities))("%s's card shows a number that changes", (id) => {
  const { before, after } = abilityPreview(id, heroWith({ levels }), rules, TEMPO);

  expect([before, after].join()).toMatch(/^[\d.,%]+$/);
  expect(after).not.toBe(before);
});

test("a card's number follows the run's meter", () => {
  const waltz = new TempoMap({ bpm: 90, beatsPerBar: 3 });
  expect(abilityPreview("syncopation", heroWith({}), rules, waltz)).toEqual({ before: "3", after: "6" });
});

test("the attributes include what an owned ability has won for good", () => {
  const hunter = { ...heroWith({ abilities: ["trophyHunter"] }), counters: { trophyHunter: 40 } };
  expect(attributesWith(hunter, {}, rules).maxHp).toBe(rules.hero.hp + 40);
});

test("an ability's text follows the rules in force, to a fraction of a percent", async () => {
  const tuned = resolveRules("survival", "normal", [{ abilities: { lifesteal: { share: 0.0725 } } }]);
  expect(await aboutIn("en", "lifesteal", tuned)).toContain("7.25%");
});

test("a link's figure is worked out from the hero's own build", () => {
  const tuned = resolveRules("survival", "normal", [
    {
      hero: { hp: 300 },
      growth: { perUpgrade: { damage: 0.1, maxHp: 100 } },
      abilities: { heavyKeel: { damage: 0.05 } },
    },
  ]);
  expect(abilityPreview("heavyKeel", { ...heroWith({ levels }), stats: tuned.hero }, tuned, TEMPO)).toEqual({
    before: "110%",
    after: "140%",
  });
});

test("a link counts for the dimension that it feeds, and an economy ability for none", () => {
  const { build } = heroWith({ levels, abilities: ["bloodlust", "pierce", "haggler"] });
  expect(DIMENSIONS.map((name) => investedIn(name, build))).toEqual([4, 7, 1]);
});

test("no offer moves when another is bought, and a locked one keeps its place through a reroll", () => {
  expect(assignOfferSlots(["echo", "fury", "blur"], ["fury", "blur"])).toEqual(["echo", "fury", "blur"]);
  expect(assignOfferSlots(["echo", "fury", "blur"], ["blur", "ember", "pierce"])).toEqual(["ember", "pierce", "blur"]);
});
