import { describe, expect, test } from "vitest";
import { ABILITIES } from "../../../../content/catalog.ts";
import { priceOf } from "../../../../shared/growth/choices.ts";
import { ATTRIBUTES } from "../../../../shared/protocol/growth.ts";
import { choose, dummy, emptyRound, firstStep, nextStep, shoot, startNextRound, upgrade } from "../plane.ts";
import { beatToTick } from "../../../standard-tempo.ts";

const split = (...values) => ({
  type: "reallocate",
  multipliers: Object.fromEntries(ATTRIBUTES.map((attribute, index) => [attribute, values[index]])),
});
const TILTED = split(1.5, 0.5, 1, 1, 1);
const READY = { type: "ready", ready: true };
const offered = ({ build }) => build.offers.map(({ ability }) => ability);

function richStep(setup = {}) {
  const fight = firstStep({ survival: { reallocateEvery: 1 }, ...setup });
  fight.hero.gold = 10_000;
  return fight;
}

describe("attributes", () => {
  test("there are five, and an upgrade gives its amount times the attribute's multiplier", () => {
    const fight = richStep();
    const { hero, rules } = fight;
    const { perUpgrade } = rules.growth;
    for (const attribute of ATTRIBUTES) choose(fight, { type: "upgrade", attribute, level: 0 });
    expect(hero.gold).toBe(10_000 - 5 * rules.growth.upgradePrice);
    choose(fight, split(1.5, 0.5, 1.25, 1, 0.75));
    hero.hp = 1;
    fight.runBeats(2);

    expect(ATTRIBUTES).toEqual(["damage", "fireRate", "maxHp", "regeneration", "speed"]);
    expect(hero.power).toBeCloseTo(1 + 1.5 * perUpgrade.damage);
    expect(hero.shots).toBeCloseTo(rules.hero.gun.shots + 0.5 * perUpgrade.fireRate);
    expect(hero.maxHp).toBeCloseTo(rules.hero.hp + 1.25 * perUpgrade.maxHp);
    expect(hero.hp).toBeCloseTo(1 + perUpgrade.regeneration);
    expect(hero.speed).toBeCloseTo(rules.hero.speed + 0.75 * perUpgrade.speed);
  });

  test("fire rate is shots per burst, and the magazine grows with it", () => {
    const fight = emptyRound({ tuning: { growth: { perUpgrade: { fireRate: 1 } } } });
    dummy(fight, 100);
    upgrade(fight, { fireRate: 3 });
    shoot(fight);

    expect(fight.eventsOf("hit")).toHaveLength(5);
    expect(fight.hero).toMatchObject({ magazine: 30, ammo: 25 });
  });

  test("multipliers can be reallocated after rounds 4, 8 and 12, and after no other", () => {
    const fight = firstStep();
    const allowed = [];
    for (; !fight.world.outcome; nextStep(fight)) {
      fight.hero.gold = 10_000;
      const choice = allowed.length % 2 ? split(0.5, 1.5, 1, 1, 1) : TILTED;
      if (!choose(fight, choice)) allowed.push(fight.world.round.number);
    }

    expect(allowed).toEqual([4, 8, 12]);
  });

  test("the more extreme the split, the more gold it costs", () => {
    const { hero, rules } = firstStep();
    const splits = [split(1.25, 0.75, 1, 1, 1), TILTED, split(1.5, 1.5, 0, 1, 1)];
    const [mild, tilted, extreme] = splits.map((choice) => priceOf(choice, hero.build, rules));

    expect(mild).toBeGreaterThan(0);
    expect(tilted).toBeGreaterThan(mild);
    expect(extreme).toBeGreaterThan(tilted);
  });
});

describe("offers", () => {
  test("each step offers random abilities, and each player has their own offers and gold", () => {
    const fight = richStep({ party: 2 });
    const [one, two] = fight.world.heroes;
    const before = structuredClone([two.build, two.gold]);
    const [ability] = offered(one);
    const price = priceOf({ type: "buy", ability }, one.build, fight.rules);

    expect(new Set(offered(one)).size).toBe(fight.rules.growth.offers);
    expect(offered(one)).not.toEqual(offered(two));
    expect(offered(one)).not.toEqual(offered(firstStep({ seed: 2 }).hero));
    expect(choose(fight, { type: "buy", ability })).toBeUndefined();
    expect([one.build.abilities, one.gold]).toEqual([[ability], 10_000 - price]);
    expect([two.build, two.gold]).toEqual(before);
  });

  test("a reroll replaces all but the locked, at a rising price, and a lock holds into the next step", () => {
    const fight = richStep();
    const { hero, rules } = fight;
    const before = offered(hero);
    choose(fight, { type: "lock", ability: before[1], locked: true });
    choose(fight, { type: "reroll", rerolls: 0 });
    expect(offered(hero).filter((id) => before.includes(id))).toEqual([before[1]]);
    choose(fight, { type: "reroll", rerolls: 1 });
    expect(hero.gold).toBe(10_000 - 2 * rules.growth.rerollPrice - rules.growth.rerollPriceRise);
    nextStep(fight);

    expect(offered(hero)).toContain(before[1]);
    expect(hero.build.rerolls).toBe(0);
  });

  test("what is banned or owned is never offered, and a reroll of the last few does not empty the shelf", () => {
    const abilities = Object.fromEntries(ABILITIES.ids.slice(3).map((id) => [id, { weight: 0 }]));
    const fight = richStep({ tuning: { abilities } });
    choose(fight, { type: "buy", ability: ABILITIES.ids[0] });
    choose(fight, { type: "reroll", rerolls: 0 });

    expect(offered(fight.hero).sort()).toEqual(ABILITIES.ids.slice(1, 3).sort());
  });
});

describe("a bad choice is refused with its reason, and changes nothing", () => {
  const UPGRADE = { type: "upgrade", attribute: "damage", level: 0 };
  const REROLL = { type: "reroll", rerolls: 0 };
  const buyFirst = ({ hero }) => ({ type: "buy", ability: offered(hero)[0] });
  const unoffered = ({ hero }) => ABILITIES.ids.find((id) => !offered(hero).includes(id));
  const PURCHASES = {
    "an upgrade": () => UPGRADE,
    "an ability": buyFirst,
    "a reroll": () => REROLL,
    "a split": () => TILTED,
  };

  function expectRefusal(fight, choice, reason, heroId = 1) {
    const before = [fight.hash(), fight.events.length];
    expect(choose(fight, choice, heroId)).toBe(reason);
    expect([fight.hash(), fight.events.length]).toEqual(before);
  }

  describe.each(Object.entries(PURCHASES))("%s", (_, choiceIn) => {
    test("one coin short", () => {
      const fight = richStep();
      const choice = choiceIn(fight);
      fight.hero.gold = priceOf(choice, fight.hero.build, fight.rules) - 1;
      expectRefusal(fight, choice, "notEnoughGold");
      fight.hero.gold++;
      expect([choose(fight, choice), fight.hero.gold]).toEqual([undefined, 0]);
    });

    test("sent twice", () => {
      const fight = richStep();
      const choice = choiceIn(fight);
      choose(fight, choice);
      expectRefusal(fight, choice, "alreadyMade");
    });

    test("outside the upgrade step, or for a hero who is not there", () => {
      const fight = richStep();
      expectRefusal(fight, choiceIn(fight), "notNow", 3);
      startNextRound(fight);
      expectRefusal(fight, choiceIn(fight), "notNow");
    });
  });

  test("buying or locking what is not offered", () => {
    const fight = richStep();
    expectRefusal(fight, { type: "buy", ability: unoffered(fight) }, "notOffered");
    expectRefusal(fight, { type: "lock", ability: unoffered(fight), locked: true }, "notOffered");
  });

  test("a reroll with every offer locked", () => {
    const fight = richStep();
    for (const ability of offered(fight.hero)) choose(fight, { type: "lock", ability, locked: true });
    expectRefusal(fight, REROLL, "allLocked");
  });

  test.each([
    [1.25, 1, 1, 1, 1],
    [0.75, 1, 1, 1, 1],
    [-1, 1.5, 1.5, 1.5, 1.5],
    [5, 0, 0, 0, 0],
    [1.1, 0.9, 1, 1, 1],
    [NaN, 1, 1, 1, 1],
  ])("a split of %d, %d, %d, %d, %d", (...values) => {
    expectRefusal(richStep(), split(...values), "doesNotAddUp");
  });

  test("a second reallocation in one step", () => {
    const fight = richStep();
    choose(fight, TILTED);
    expectRefusal(fight, split(1, 1, 1, 1, 1), "notNow");
  });
});

describe("the ready check", () => {
  const partyStep = () => firstStep({ party: 2, tuning: { growth: { readyBeats: 9, longestStepBars: 10 } } });
  function beatsRested(fight) {
    const { startTick } = fight.world.upgradeStep;
    fight.runUntil(() => !fight.world.upgradeStep);
    return (fight.world.round.startTick - startTick) / beatToTick(1);
  }

  test("the next round starts on the first bar line after all are ready", () => {
    const fight = partyStep();
    for (const id of [1, 2]) choose(fight, READY, id);
    expect(beatsRested(fight)).toBe(4);
  });

  test("one idle player cannot hold the others: the step ends at the deadline that is shown", () => {
    const fight = partyStep();
    choose(fight, READY);
    fight.runBeats(5);
    choose(fight, READY);
    const { deadlineTick } = fight.world.upgradeStep;
    expect([beatsRested(fight), fight.world.tick]).toEqual([12, deadlineTick]);
  });

  test.each([
    ["nobody is ready", () => undefined],
    ["only a patient bot is ready", (fight) => choose(fight, { ...READY, patient: true })],
    ["the ready player takes it back", (fight) => [true, false].map((ready) => choose(fight, { ...READY, ready }))],
    ["the ready player leaves", (fight) => [choose(fight, READY), fight.command({ type: "leave", heroId: 1 })]],
  ])("the step runs its longest, and no longer, when %s", (_, act) => {
    const fight = partyStep();
    act(fight);
    expect(beatsRested(fight)).toBe(40);
  });
});
