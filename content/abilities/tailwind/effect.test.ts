import { expect } from "vitest";
import { proveAbility } from "../../../tests/content/abilities/prove-ability.ts";

proveAbility("tailwind", "a perfect reload gives a burst of speed", (fight, { speed, beats }) => {
  const { hero, rules } = fight;
  while (hero.ammo > 0) fight.press("shoot");
  fight.press("shoot", { beat: hero.reloadBeat });
  expect(hero.speed).toBe(rules.hero.speed + speed);
  fight.runBeats(beats);
  expect(hero.speed).toBe(rules.hero.speed);
});
