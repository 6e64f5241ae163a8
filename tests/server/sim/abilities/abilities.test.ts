import { expect, test } from "vitest";
import { ABILITIES, isLink } from "../../../../shared/protocol/growth.ts";
import { emptyRound } from "../plane.ts";
import { ATTACK } from "./attack.ts";
import { ATTRIBUTE_LINKS } from "./attribute-links.ts";
import { DIMENSION_LINKS } from "./dimension-links.ts";
import { ECONOMY, RHYTHM } from "./rhythm-and-economy.ts";
import { SPEED, SURVIVAL } from "./survival-and-speed.ts";

/** By ability: the rule, a proof of it that is given the fight and the ability's numbers, and any tuning it needs. */
const EFFECTS = { ...DIMENSION_LINKS, ...ATTRIBUTE_LINKS, ...ATTACK, ...SURVIVAL, ...SPEED, ...RHYTHM, ...ECONOMY };

test("there are 44 abilities, at least 15 of them links, and each has its effect proved here", () => {
  expect(new Set(ABILITIES).size).toBe(44);
  expect(ABILITIES.filter(isLink).length).toBeGreaterThanOrEqual(15);
  expect(Object.keys(EFFECTS).sort()).toEqual([...ABILITIES].sort());
});

test("the six links between dimensions join each to each, both ways", () => {
  const { abilities } = emptyRound().rules;

  expect(Object.keys(DIMENSION_LINKS).map((id) => `${id}: ${abilities[id].from} ${abilities[id].to}`)).toEqual([
    "lifesteal: attack survival",
    "thornArmor: survival attack",
    "bloodlust: attack speed",
    "magicAbyss: speed attack",
    "fury: survival speed",
    "bloodBlossoms: speed survival",
  ]);
});

for (const [ability, [rule, prove, tuning]] of Object.entries(EFFECTS)) {
  test(`${ability}: ${rule}, and is seen to fire`, () => {
    const fight = emptyRound({ abilities: [ability], tuning });
    prove(fight, fight.rules.abilities[ability]);

    expect(fight.eventsOf("ability", { id: 1, ability })).not.toEqual([]);
  });
}

test("no proof passes for a hero without the ability", () => {
  for (const [ability, [, prove, tuning]] of Object.entries(EFFECTS)) {
    const fight = emptyRound({ tuning });

    expect(() => prove(fight, fight.rules.abilities[ability]), ability).toThrow();
  }
});
