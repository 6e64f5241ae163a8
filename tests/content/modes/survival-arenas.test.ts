import { expect, test } from "vitest";
import { chaserFigures } from "../../../content/enemies/chaser/figures.ts";
import { ARENAS } from "../../../content/modes/survival/arenas.ts";
import { resolveRules } from "../../../content/rules.ts";
import { BotRun } from "../../../server/balance/bot-run.ts";
import { parseBotSpec } from "../../../server/bots/spec.ts";
import { restoreRun } from "../../../server/game.ts";
import { clearanceAt } from "../../../shared/space/terrain.ts";
import { chaser, firstStep, NO_HORDE, startNextRound, survivalRun } from "../../server/sim/plane.ts";

const emptyArena = (id) => survivalRun({ survival: { ...NO_HORDE, arena: ARENAS.indexOf(id), firstRoundBars: 100 } });

function botRun(survival) {
  const rules = resolveRules("survival", "normal", [{ survival }]);
  return new BotRun({ mode: "survival", rules, seed: 1, bot: parseBotSpec("skilled"), party: 1, latencyMs: 0 });
}

test("in the cloister a chaser walks round a wall, and starts no blow through it", () => {
  const fight = emptyArena("cloister");
  Object.assign(fight.hero, { x: 440, y: 305 });
  const enemy = Object.assign(chaser(fight, 0), { y: 175 });
  fight.runUntil(() => fight.world.hitboxes.length > 0);

  expect(enemy.y).toBeGreaterThan(240);
});

test("no chaser appears or walks inside one of the cloister's walls", () => {
  const run = botRun({ arena: ARENAS.indexOf("cloister"), chasersPerBar: 20 });
  const { view } = run.simulation;
  let least = Infinity;
  while (view.tick < 1200 && !view.outcome) {
    run.step();
    for (const enemy of view.enemies) least = Math.min(least, clearanceAt(enemy, view.terrain));
  }

  expect(least).toBeGreaterThan(20);
  expect(least).toBeLessThan(30);
});

test("the shoals' tide carries a hero one way in the Past and the other in the Future, and not on the sandbank", () => {
  const fight = emptyArena("shoals");
  const carriedFrom = (y) => {
    Object.assign(fight.hero, { x: 850, y });
    fight.runTicks(60);
    return Math.round(fight.hero.x - 850);
  };
  const { tideSpeed } = fight.rules.survival;

  expect([carriedFrom(200), carriedFrom(900), carriedFrom(550)]).toEqual([tideSpeed, -tideSpeed, 0]);
  fight.runUntil(() => fight.world.phase === "future");
  fight.runBeats(2);
  expect([carriedFrom(200), carriedFrom(900)]).toEqual([-tideSpeed, tideSpeed]);
});

test("an endless run goes on past the last round, with shorter steps and the champions at intervals", () => {
  const beyond = { roundBars: 4, championsEvery: 2 };
  const fight = firstStep({ survival: { endless: 1, rounds: 1, beyond }, tuning: { threat: { damage: 0 } } });
  const champions = [2, 3, 4, 5].map(() => {
    startNextRound(fight);
    fight.runBeats(15);
    const hasChampion = fight.world.enemies.length > 0;
    fight.runUntil(() => fight.world.upgradeStep);
    return hasChampion;
  });
  const { goal, outcome, upgradeStep } = fight.world;

  expect([champions, goal.done, outcome]).toEqual([[false, true, false, true], 5, undefined]);
  expect(upgradeStep.deadlineTick - upgradeStep.startTick).toBe(60 * 60);
});

test("past the last round chasers gain health and attack without end, and no speed", () => {
  const rules = resolveRules("survival", "normal", [{ survival: { endless: 1 } }]);
  const [last, far] = [13, 50].map((round) => chaserFigures({ variant: "green", isChampion: false, round }, rules));

  expect([far.speed, far.reach]).toEqual([last.speed, last.reach]);
  expect([far.hp > 30 * last.hp, far.attack > 10 * last.attack, far.maxHpShare > 1]).toEqual([true, true, true]);
});

test.each(ARENAS)("an endless run in the %s is restored in a further round, and goes on the same", (id) => {
  const run = botRun({ arena: ARENAS.indexOf(id), endless: 1, rounds: 1, firstRoundBars: 2 });
  const { simulation } = run;
  while (simulation.view.goal.done < 1 || simulation.view.upgradeStep || !simulation.view.round.wave) run.step();
  const restored = restoreRun(simulation.spec, simulation.snapshot());
  for (let tick = 0; tick < 900; tick++) for (const each of [simulation, restored]) each.advance();

  expect(restored.hash()).toBe(simulation.hash());
});
