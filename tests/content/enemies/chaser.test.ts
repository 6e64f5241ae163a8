import { describe, expect, test } from "vitest";
import { IDLE_INPUT } from "../../../shared/protocol/input.ts";
import { blankShot, placeShot } from "../../../shared/space/flight.ts";
import { MAX_LAG_TICKS, tickToMs } from "../../../shared/time/ticks.ts";
import { chaser, emptyRound, lost, upgrade } from "../../server/sim/plane.ts";
import { beatToTick } from "../../standard-tempo.ts";

function firstHit(plan, levels = {}) {
  const fight = emptyRound();
  upgrade(fight, levels);
  chaser(fight, 500, plan);
  return { ...fight.nextHitOn(fight.hero), fight };
}

/** As they show in play. */
function figuresOf(variant) {
  const fight = emptyRound();
  const enemy = chaser(fight, 2000, { variant });
  fight.runBeats(1);
  return { hp: enemy.maxHp, speed: enemy.segment.x - enemy.segment.toX, attack: firstHit({ variant }).damage };
}

test("the chaser walks up to a hero and strikes, strongly in the phase of its birth", () => {
  const [strong, weak] = [firstHit({ born: "past" }), firstHit({ born: "future" })];
  const { attack } = strong.fight.rules.enemies.chaser;

  expect(strong).toMatchObject({ move: "claw", damage: expect.closeTo(attack * 1.4), interrupts: true });
  expect(weak).toMatchObject({ move: "claw", damage: expect.closeTo(attack * 0.7), interrupts: false });
});

test.each([
  ["black", "attack", "hp", "speed"],
  ["red", "hp", "attack", "speed"],
  ["green", "speed", "attack", "hp"],
])("%s has very high %s, and less %s and %s", (variant, high, ...less) => {
  const [plain, special] = [figuresOf("plain"), figuresOf(variant)];

  expect(special[high]).toBeGreaterThan(1.5 * plain[high]);
  for (const name of less) expect(special[name]).toBeLessThan(plain[name]);
});

test("Rending deals a share of the hero's max HP", () => {
  for (const maxHp of [0, 20]) {
    const { damage, fight } = firstHit({ affix: "rending" }, { maxHp });

    expect(damage / fight.hero.maxHp).toBeCloseTo(fight.rules.enemies.chaser.rending.maxHpShare * 1.4, 5);
  }
});

test("Warded is invulnerable at intervals, to weapons and to abilities", () => {
  const tuning = { enemies: { chaser: { hp: 1e6, speed: 1, reach: 0, warded: { wardBeats: 3, openBeats: 2 } } } };
  const fight = emptyRound({ tuning, abilities: ["orbitals", "ember"] });
  const enemy = chaser(fight, 100, { affix: "warded" });
  // It appears on beat 4, so wards begin on beats 9, 14 and 19.
  fight.runToBeat(10);
  const wasHurt = Array.from({ length: 10 }, (_, index) => {
    const before = lost(enemy);
    fight.press("strike", { beat: 10 + index, errorMs: 30 });
    fight.runTicks(27);
    return Number(lost(enemy) > before);
  });

  expect(wasHurt.join("")).toBe("0011000110");
});

test("Sowing is ranged, with shots that linger on the field", () => {
  const fight = emptyRound();
  const { range, speed, lingerMs } = fight.rules.enemies.chaser.sowing;
  const sower = chaser(fight, range + 100, { affix: "sowing" });
  fight.next("attack", { move: "seed" });
  const [seed] = fight.world.volleys;
  fight.runBeats(1);
  fight.kill(sower);
  fight.hero.y += 500;
  fight.runTicks(Math.floor((range / speed + lingerMs / 2000) * 60));
  const shot = blankShot();

  expect(placeShot(seed, 0, fight.world.tick, shot)).toBe(true);
  Object.assign(fight.hero, { x: shot.x, y: shot.y });
  fight.step();
  expect(fight.eventsOf("hit", { target: 1 })).toMatchObject([{ move: "seed" }]);
});

test("a sower waits before its first seed, so that a quick kill forestalls it", () => {
  const fight = emptyRound({ tuning: { enemies: { chaser: { sowing: { firstBeats: 7 } } } } });
  const sower = chaser(fight, 200, { affix: "sowing" });
  fight.runUntil(() => sower.act === "seed");

  expect(fight.world.tick - sower.spawnTick).toBe(beatToTick(7));
});

test("a green's blow, and no other's, grows with the speed that its target has gained", () => {
  const blowAt = (variant, speed) => {
    const tuning = {
      growth: { topSpeed: 5000, perUpgrade: { speed: 100 } },
      enemies: { chaser: { green: { stretchMs: 500 } } },
    };
    const fight = emptyRound({ tuning });
    upgrade(fight, { speed });
    chaser(fight, 500, { variant });
    fight.next("attack");
    const [{ reach, halfWidth }] = fight.world.hitboxes;
    return [reach, halfWidth];
  };

  expect(blowAt("green", 1)).toEqual(blowAt("green", 0).map((size) => size + 50));
  expect(blowAt("red", 1)).toEqual(blowAt("red", 0));
});

test("a champion's stomp can be jumped", () => {
  const hitsWith = (jump) => {
    const fight = emptyRound();
    chaser(fight, 400, { isChampion: true });
    fight.next("attack", { move: "stomp" });
    fight.runTicks(22);
    fight.step({ jump });
    fight.runTicks(25);
    return fight.eventsOf("hit").length;
  };

  expect([hitsWith(false), hitsWith(true)]).toEqual([1, 0]);
});

test("only so many start a blow at one hero in a beat, and at most one lands", () => {
  const fight = emptyRound({ survival: { attackers: 3 } });
  for (let count = 0; count < 10; count++) chaser(fight, 90);
  fight.nextHitOn(fight.hero);
  fight.runTicks(10);
  const [{ t }] = fight.eventsOf("attack");

  expect([fight.eventsOf("attack", { t }).length, fight.eventsOf("hit").length]).toEqual([3, 1]);
});

describe("a hero on a trailing timeline", () => {
  /** The hits of ten beats in which the hero presses `action` on each, with its input so many ticks late. */
  function hitsWithLag(lag, action, plan, setup) {
    const fight = emptyRound(setup);
    const { hero, world } = fight;
    chaser(fight, 550, plan);
    const endTick = hero.tick + beatToTick(10);
    while (hero.tick < endTick) {
      fight.advance();
      const tick = world.tick - lag;
      const presses = tick % 30 === 0 ? [{ action, atMs: tickToMs(tick) }] : [];
      fight.apply(1, tick, { ...IDLE_INPUT, presses });
    }
    return fight.events.filter(({ type }) => type === "hit" || type === "dodge");
  }
  const HARMLESS = { enemies: { chaser: { hp: 1e6, speed: 100, reach: 0, lungeMs: 0 } } };

  test.each([
    ["a walking chaser", {}],
    ["one whose ward comes and goes", { affix: "warded" }],
  ])("hits %s just as a hero with no lag does, abilities included", (_, plan) => {
    const setup = { tuning: HARMLESS, abilities: ["ember", "echo", "splitShot", "orbitals"] };
    const prompt = hitsWithLag(0, "shoot", plan, setup);

    expect(prompt.length).toBeGreaterThan(3);
    expect(hitsWithLag(MAX_LAG_TICKS - 1, "shoot", plan, setup)).toEqual(prompt);
  });

  test("evades a blow with an on-beat dash", () => {
    const tuning = { hero: { dash: { distance: 0, cooldownBeats: 1 } } };
    const events = hitsWithLag(MAX_LAG_TICKS - 1, "dash", {}, { tuning });

    expect(new Set(events.map(({ type }) => type))).toEqual(new Set(["dodge"]));
  });
});
