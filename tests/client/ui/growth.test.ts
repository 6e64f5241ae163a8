import { expect, test } from "vitest";
import { aboutAbility, investedIn, assignOfferSlots } from "../../../client/ui/growth/build.ts";
import { abilityFigure } from "../../../client/ui/growth/previews.ts";
import { GLYPHS } from "../../../client/ui/growth/glyphs.ts";
import { emptyBuild } from "../../../shared/growth/attributes.ts";
import { ABILITIES, DIMENSIONS, type Build } from "../../../shared/protocol/growth.ts";
import { resolveRules } from "../../../content/rules.ts";
import { useLanguage } from "../text/use-language.ts";

const rules = resolveRules("survival", "normal");
const levels = { damage: 1, fireRate: 2, maxHp: 3, regeneration: 4, speed: 0 };
const heroWith = (changes: Partial<Build>) => ({
  id: 1,
  gold: 50,
  trophies: 0,
  build: { ...emptyBuild(), ...changes },
});

async function aboutIn(language: "en" | "zh", ...about: Parameters<typeof aboutAbility>) {
  await useLanguage(language);
  return aboutAbility(...about);
}

test("no two glyphs are the same drawing", () => {
  expect(new Set(Object.values(GLYPHS)).size).toBe(Object.keys(GLYPHS).length);
});

test.each(ABILITIES)("%s gives the same numbers in both languages, and a figure that changes", async (id) => {
  const numbersIn = async (language: "en" | "zh") =>
    (await aboutIn(language, id, rules)).match(/\d+(\.\d+)?%?|NaN|undefined/g)?.sort() ?? [];
  const { before, after } = abilityFigure(id, heroWith({ levels }), rules);

  expect(await numbersIn("zh")).toEqual(await numbersIn("en"));
  expect([...(await numbersIn("en")), before, after].join()).toMatch(/^[\d.,%]+$/);
  expect(after).not.toBe(before);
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
  expect(abilityFigure("heavyKeel", heroWith({ levels }), tuned)).toEqual({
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
