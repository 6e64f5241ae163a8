import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { ABILITIES } from "../../../content/catalog.ts";
import { idOfFolder } from "../../../scripts/generate/on-demand.js";
import { isLinkGroup } from "../../../shared/protocol/growth.ts";

test("there are at least 44 abilities and 15 links, and each has its effect proved in its own folder", () => {
  const proved = globSync("content/abilities/*/effect.test.ts").map((path) => idOfFolder(path.split("/")[2]));

  expect(ABILITIES.ids.length).toBeGreaterThanOrEqual(44);
  expect(ABILITIES.all.filter(({ group }) => isLinkGroup(group)).length).toBeGreaterThanOrEqual(15);
  expect(proved.sort()).toEqual(ABILITIES.ids.toSorted());
});

test("the six links between dimensions join each to each, both ways", () => {
  const links = ABILITIES.all.filter(({ group }) => group === "dimensionLinks");

  expect(links.slice(0, 6).map(({ id, rules }) => `${id}: ${rules.from.value} ${rules.to.value}`)).toEqual([
    "lifesteal: attack survival",
    "thornArmor: survival attack",
    "bloodlust: attack speed",
    "magicAbyss: speed attack",
    "fury: survival speed",
    "bloodBlossoms: speed survival",
  ]);
});
