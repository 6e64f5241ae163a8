import fc from "fast-check";
import { expect, test } from "vitest";
import { resolveRules } from "../../../content/rules.ts";
import { BotRun } from "../../../server/balance/bot-run.ts";
import { recordRun } from "../../../server/balance/run-record.ts";
import { sum, sumOfValues } from "../../../server/balance/totals.ts";
import { parseBotSpec } from "../../../server/bots/spec.ts";
import { isHeroId } from "../../../shared/protocol/names.ts";
import { Tallier } from "../../../shared/stats/tally.ts";

/** A shield, a second life, healing, a rising max HP and a blow struck back: each changes what a hit takes. */
const ABILITIES = ["blur", "secondWind", "lifesteal", "trophyHunter", "thornArmor"];
const SHORT_SURVIVAL = {
  survival: { rounds: 3, firstRoundBars: 8, lastRoundBars: 8 },
  abilities: Object.fromEntries(ABILITIES.map((id) => [id, { forced: 1, price: 0 }])),
};
const TUNINGS = { level1: {}, tutorial: {}, survival: SHORT_SURVIVAL, expedition: { expedition: { firstStep: 12 } } };

const setupOf = ({ mode, hp, party = 1, bot = "novice" }) => ({
  mode,
  rules: resolveRules(mode, "hard", [TUNINGS[mode], { hero: { hp } }]),
  bot: parseBotSpec(bot),
  party,
  latencyMs: 0,
});

/** Adds up every rise of the actor's HP, whatever its cause, with no use of events. */
function watchHp(actor) {
  const account = { start: actor.hp, gained: 0, hp: actor.hp };
  Object.defineProperty(actor, "hp", {
    get: () => account.hp,
    set(hp) {
      account.gained += Math.max(0, hp - account.hp);
      account.hp = hp;
    },
  });
  return account;
}

const lostBy = ({ start, gained, hp }) => start + gained - hp;

const runs = (mode) =>
  fc.record({
    mode: fc.constant(mode),
    hp: fc.integer({ min: 5, max: 150 }),
    party: fc.integer({ min: 1, max: 2 }),
    seed: fc.integer({ min: 0, max: 1e6 }),
  });

test.each(Object.keys(TUNINGS))("in %s, HP lost is starting HP plus every gain, less final HP", (mode) => {
  const property = fc.property(runs(mode), ({ seed, ...choice }) => {
    const tallier = new Tallier();
    const run = new BotRun({ ...setupOf(choice), seed }, (event) => tallier.add(event));
    const { view } = run.simulation;
    const accounts = view.heroes.map(watchHp);
    while (!view.outcome && view.tick < 5000) run.step();

    for (const [seat, account] of accounts.entries())
      expect(sumOfValues(tallier.run.heroes[seat].damageTaken)).toBeCloseTo(lostBy(account), 3);
  });
  fc.assert(property, { seed: 1, numRuns: 4 });
});

test("damage dealt is the HP that enemies lost, and the trace's damage still counts overkill", () => {
  const tallier = new Tallier();
  const accounts = [];
  let uncapped = 0;
  const run = new BotRun({ ...setupOf({ mode: "level1", hp: 1e4, bot: "expert" }), seed: 1 }, (event) => {
    tallier.add(event);
    if (event.type === "hit" && !isHeroId(event.target)) uncapped += event.damage;
  });
  const { view } = run.simulation;
  const watched = new Set();
  while (!view.outcome) {
    for (const enemy of view.enemies) if (watched.size < watched.add(enemy).size) accounts.push(watchHp(enemy));
    run.step();
  }
  const [{ damageDealt, damageBy }] = tallier.run.heroes;

  expect(sumOfValues(damageDealt)).toBeCloseTo(sum(accounts.map(lostBy)), 3);
  expect(sumOfValues(damageBy)).toBeCloseTo(sumOfValues(damageDealt), 3);
  expect(uncapped).toBeGreaterThan(sumOfValues(damageDealt) + 1);
});

test.each(["level1", "expedition"])("in %s, a hero who dies unhealed has lost exactly its HP", (mode) => {
  const { run, damageTaken, places, killingBlow } = recordRun(setupOf({ mode, hp: 7.5 }), 1);
  const sources = places.flatMap(({ sources }) => sources);

  expect(run.outcome).toBe("lost");
  expect(damageTaken).toBeCloseTo(7.5, 5);
  expect(sum(sources.map(({ hpLost }) => hpLost))).toBeCloseTo(7.5, 5);
  expect(killingBlow).toMatchObject({ heroId: 1, goal: run.goal, ...sources.find(({ downs }) => downs === 1).source });
});

test("a record has each hero's final build in a mode with growth, and none in a level", () => {
  const { builds, killingBlow } = recordRun(setupOf({ mode: "survival", hp: 1e4, party: 2 }), 1);

  expect(killingBlow).toBeUndefined();
  expect(builds).toHaveLength(2);
  for (const { abilities } of builds) expect(abilities).toEqual(expect.arrayContaining(ABILITIES));
  expect(recordRun(setupOf({ mode: "expedition", hp: 5 }), 1).builds).toMatchObject([{ abilities: [] }]);
  expect(recordRun(setupOf({ mode: "level1", hp: 5 }), 1).builds).toEqual([]);
});
