import { expect, test } from "vitest";
import { MOST_PURCHASES } from "../../../../server/sim/growth/auto-buy.ts";
import { priceOf } from "../../../../shared/growth/choices.ts";
import { ATTRIBUTES } from "../../../../shared/protocol/growth.ts";
import { firstStep, startNextRound } from "../plane.ts";
import { clearRoom, expeditionRun, openRoom, runToState, startFight, stepOf } from "../rooms.ts";

const GOLD = 600;

const atStep = (step, tuning = {}) => expeditionRun({ step, tuning, expedition: { startGold: GOLD } });

function inSecondRoundOf(rounds) {
  const fight = firstStep({ survival: { rounds, roundGold: GOLD } });
  startNextRound(fight);
  return fight;
}

function after(fight, play) {
  play(fight);
  return fight;
}

function latecomerTo(fight) {
  fight.command({ type: "join", heroId: 2 });
  return fight.world.heroes[1];
}

const purchasesOf = ({ build }) => ATTRIBUTES.reduce((sum, name) => sum + build.levels[name], build.abilities.length);

test.each([
  ["the elite's room once it is open", () => openRoom(atStep(stepOf("elite")))],
  ["the room after the elite's", () => atStep(stepOf("elite") + 1)],
  ["the fight with the Warden", () => startFight(atStep(stepOf("boss")))],
  ["Survival's last round", () => inSecondRoundOf(2)],
])("a hero who joins in %s, with no step to come, has its gold spent for it", (_, reach) => {
  const fight = reach();
  const hero = latecomerTo(fight);
  const prices = ATTRIBUTES.map((attribute) => priceOf({ type: "upgrade", attribute }, hero.build, fight.rules));

  expect(hero.gold).toBeGreaterThanOrEqual(0);
  expect(hero.gold).toBeLessThan(Math.min(...prices));
  expect(Math.min(...Object.values(hero.build.levels))).toBeGreaterThan(0);
  expect(hero.build.abilities.length).toBeGreaterThan(0);
  expect(hero.hp).toBe(hero.maxHp);
  expect(purchasesOf(fight.hero)).toBe(0);
});

test.each([
  ["the room before the elite's", () => atStep(stepOf("elite") - 1)],
  ["the elite's fight", () => startFight(atStep(stepOf("elite")))],
  ["the elite's step", () => after(clearRoom(atStep(stepOf("elite"))), (fight) => runToState(fight, "rest"))],
  ["the step before Survival's last round", () => firstStep({ survival: { rounds: 2, roundGold: GOLD } })],
  ["Survival's last round but one", () => inSecondRoundOf(3)],
])("a hero who joins in %s spends its own gold", (_, reach) => {
  const hero = latecomerTo(reach());

  expect(hero.gold).toBeGreaterThanOrEqual(GOLD);
  expect(purchasesOf(hero)).toBe(0);
});

test("a latecomer's purchases end even when upgrades are free", () => {
  const fight = atStep(stepOf("boss"), { growth: { upgradePrice: 0, upgradePriceRise: 0 } });

  expect(purchasesOf(latecomerTo(fight))).toBe(MOST_PURCHASES);
});
