import { expect, test } from "vitest";
import { FIND_BEATS } from "../../../shared/protocol/weapon-find.ts";
import { firstStep, nextStep, startNextRound } from "../../server/sim/plane.ts";

/** The start of Survival's third round, which is long, with the hero on the find. */
function onFind() {
  const fight = firstStep();
  nextStep(fight);
  expect(fight.world.weaponFind).toBeUndefined();
  startNextRound(fight);
  fight.world.round = { ...fight.world.round, endTick: fight.world.tick + 6000 };
  fight.step();
  const { x, y, weapon } = fight.world.weaponFind;
  Object.assign(fight.hero, { x, y });
  return { fight, weapon };
}

test("a hero who rests on a find takes it, keeps its build, and leaves its own weapon there", () => {
  const { fight, weapon } = onFind();
  fight.setBuild({ abilities: ["pierce"] });
  fight.runBeats(3 * FIND_BEATS);

  expect(weapon).not.toBe("burst");
  expect(fight.hero).toMatchObject({ weapon, build: { abilities: ["pierce"] } });
  expect(fight.hero.magazine).toBe(fight.rules.weapons[weapon].presses * fight.rules.hero.gun.shots);
  expect(fight.hero.modifiers.pierces).toBeGreaterThanOrEqual(fight.rules.abilities.pierce.enemies);
  expect(fight.world.weaponFind.weapon).toBe("burst");
  expect(fight.eventsOf("act", { act: "equip" })).toHaveLength(1);
});

test("it can swap back, once it has stepped off", () => {
  const { fight } = onFind();
  fight.runBeats(FIND_BEATS + 1);
  fight.hero.x += 100;
  fight.step();
  fight.hero.x -= 100;
  fight.runBeats(FIND_BEATS + 1);

  expect(fight.hero).toMatchObject({ weapon: "burst", stats: fight.rules.hero });
});

test("a hero who fights on a find keeps its weapon, and the find goes with the round", () => {
  const { fight } = onFind();
  for (let beat = 0; beat < 3 * FIND_BEATS; beat++) fight.press("strike");
  fight.world.round = { ...fight.world.round, endTick: fight.world.tick };
  fight.runUntil(() => fight.world.upgradeStep);

  expect(fight.hero.weapon).toBe("burst");
  expect(fight.world.weaponFind).toBeUndefined();
});
