import { describe, expect, test } from "vitest";
import { WEAPONS } from "../../../content/catalog.ts";
import { arena } from "../../server/sim/fight.ts";
import { dummy, emptyRound, lost } from "../../server/sim/plane.ts";

const loadouts = (weapon) => ({ 1: { hero: "wanderer", weapon } });

/** An empty plane, on the last beat of a bar. `burst` is what a Perfect press of the plain gun would deal. */
function armed(weapon, setup = {}) {
  const fight = emptyRound({ loadouts: loadouts(weapon), ...setup });
  fight.runToBeat(fight.tempo.nextBarBeat(fight.beat + 1) - 1);
  const { attack, gun } = fight.rules.hero;
  const burst = attack * gun.damage * gun.shots;
  const shotBeats = () => fight.eventsOf("act", { act: "shoot" }).map(({ t }) => fight.tempo.nearestBeat(t));
  return { fight, rules: fight.rules.weapons[weapon], bursts: (enemy) => lost(enemy) / burst, shotBeats };
}

function pressBeats(fight, beats) {
  for (let beat = 0; beat < beats; beat++) fight.press("shoot");
}

describe("the harpoon", () => {
  function draw(fight) {
    fight.press("shoot", { firing: true });
    fight.held = { firing: true };
  }

  test("held for a beat and let go on the next, is graded twice and passes through a line", () => {
    const { fight, rules, bursts } = armed("harpoon");
    const line = [150, 300].map((distance) => dummy(fight, distance));
    draw(fight);
    fight.runToBeat(fight.beat + 1);
    expect(line.map(bursts)).toEqual([0, 0]);
    fight.held = {};
    fight.runBeats(1);

    expect(fight.eventsOf("judge").map(({ grade }) => grade)).toEqual(["perfect", "perfect"]);
    for (const enemy of line) expect(bursts(enemy)).toBeCloseTo(rules.damage);
  });

  test("tapped, is weak, and costs no Miss", () => {
    const { fight, rules, bursts } = armed("harpoon");
    const enemy = dummy(fight, 150);
    fight.press("shoot");
    fight.runBeats(1);

    expect(bursts(enemy)).toBeCloseTo(rules.damage * rules.early);
    expect(fight.eventsOf("judge")).toHaveLength(1);
  });

  test("let go between beats, is one Miss", () => {
    const { fight } = armed("harpoon");
    draw(fight);
    fight.runBeats(0.6);
    fight.held = {};
    fight.runBeats(2);

    expect(fight.eventsOf("judge").map(({ grade }) => grade)).toEqual(["perfect", "miss"]);
  });

  test("is lost to a stun", () => {
    const { fight, shotBeats } = armed("harpoon");
    draw(fight);
    fight.hero.stunTick = fight.hero.tick;
    fight.runBeats(0.5);
    fight.held = {};
    fight.runBeats(1);

    expect(shotBeats()).toEqual([]);
  });
});

describe("the scattergun", () => {
  test.each([4, 3])("fires on one and three of a bar of %i", (beatsPerBar) => {
    const { fight, shotBeats } = armed("scattergun", { tempo: { bpm: 120, beatsPerBar } });
    pressBeats(fight, beatsPerBar + 1);

    expect(shotBeats().map((beat) => fight.tempo.barAt(beat).beat + 1)).toEqual([1, 3, 1]);
  });

  test("hits harder after a pump", () => {
    const { fight, rules, bursts } = armed("scattergun");
    const enemy = dummy(fight, 80);
    pressBeats(fight, 2);
    expect(bursts(enemy)).toBeCloseTo(rules.damage);
    pressBeats(fight, 2);
    expect(bursts(enemy)).toBeCloseTo(rules.damage * (2 + rules.pumped));
  });
});

describe("the chain", () => {
  test.each([true, false])("comes back on the following beat, at full power only if it is pulled: %s", (isPulled) => {
    const { fight, rules, bursts } = armed("chain");
    const enemy = dummy(fight, 200);
    fight.press("shoot");
    fight.runBeats(0.6);
    expect(bursts(enemy)).toBeCloseTo(rules.damage);
    if (isPulled) fight.press("shoot");
    fight.runBeats(1.5);

    expect(bursts(enemy)).toBeCloseTo(rules.damage + rules.back * (isPulled ? 1 : fight.rules.hero.gun.heldPower));
  });

  test("comes back to where its hero has moved", () => {
    const { fight, rules, bursts } = armed("chain");
    dummy(fight, 190);
    const aside = dummy(fight, 150, 150);
    fight.press("shoot");
    fight.hero.y += 300;
    fight.press("shoot");
    fight.runBeats(1);

    expect(bursts(aside)).toBeCloseTo(rules.back);
  });
});

test.each([4, 3])("the mortar's shells of a bar of %i land as one blast on the next downbeat", (beatsPerBar) => {
  const { fight, rules, bursts } = armed("mortar", { tempo: { bpm: 120, beatsPerBar } });
  const [enemy, beside, far] = [dummy(fight, 300), dummy(fight, 300 + rules.radius + rules.growth), dummy(fight, 540)];
  pressBeats(fight, beatsPerBar);
  expect(lost(enemy)).toBe(0);
  const { t } = fight.next("hit");

  expect(fight.tempo.barAt(fight.tempo.beatAt(t)).beat).toBeCloseTo(0);
  for (const each of [enemy, beside]) expect(bursts(each)).toBeCloseTo(beatsPerBar * rules.damage);
  expect(lost(far)).toBe(0);
});

describe("the beam", () => {
  const damages = (fight) => fight.eventsOf("hit").map(({ damage }) => damage);

  test("grows on each unbroken beat, through the marked reload, and starts again after a gap", () => {
    const { fight, rules } = armed("beam");
    dummy(fight, 200);
    pressBeats(fight, rules.presses + 2);
    fight.runBeats(1);
    fight.press("shoot");
    const all = damages(fight);

    for (let level = 1; level < rules.levels; level++) expect(all[level]).toBeGreaterThan(all[level - 1]);
    expect(all.at(-2) / all[0]).toBeCloseTo(rules.full / rules.first);
    expect(all.at(-1)).toBe(all[0]);
  });

  test("outlasts a dash, but not a Miss", () => {
    const { fight } = armed("beam");
    pressBeats(fight, 2);
    fight.press("dash");
    fight.press("shoot");
    expect(fight.hero.weaponState.level).toBe(3);
    fight.press("shoot", { errorMs: -200 });
    expect(fight.hero.weaponState).toBeUndefined();
  });

  test("stops at cover", () => {
    const cover = [{ left: 2150, right: 2190, top: 400, bottom: 700 }];
    const fight = arena({ loadouts: loadouts("beam"), depth: 200, cover });
    const [before, behind] = [60, 180].map((distance) => fight.dummy("melee", { distance }));
    fight.press("shoot");

    expect([lost(before) > 0, lost(behind)]).toEqual([true, 0]);
  });
});

test("the pair is a rifle for one far enemy in the Past, and a free blade for all near ones in the Future", () => {
  const { fight, rules, bursts } = armed("pair");
  const [far, left, right] = [dummy(fight, 0, 600), dummy(fight, 150, -60), dummy(fight, 150, 60)];
  if (fight.world.phase !== "past") fight.flipPhase();
  fight.press("shoot", { aimY: 1 });
  fight.runBeats(1);
  expect(bursts(far)).toBeCloseTo(rules.damage);
  fight.flipPhase();
  const { ammo } = fight.hero;
  fight.press("shoot", { aimX: 1 });

  for (const enemy of [left, right]) expect(bursts(enemy)).toBeCloseTo(rules.blade);
  expect(fight.hero.ammo).toBeGreaterThanOrEqual(ammo);
});

describe("the bell", () => {
  test("strikes every mark once, when an anchor is let go", () => {
    const { fight, rules, bursts } = armed("bell", { tuning: { anchor: { everyBeats: 16 } } });
    const [first, second, unmarked] = [dummy(fight, 150), dummy(fight, 250), dummy(fight, 0, 400)];
    pressBeats(fight, 2);
    fight.runBeats(1);
    expect(bursts(first)).toBeCloseTo(2 * rules.damage);
    fight.next("phase");
    fight.next("phase");

    for (const enemy of [first, second]) expect(bursts(enemy)).toBeCloseTo(2 * (rules.damage + rules.toll));
    expect(lost(unmarked)).toBe(0);
  });

  test("forgets the dead", () => {
    const { fight } = armed("bell");
    const enemy = dummy(fight, 150);
    fight.press("shoot");
    fight.runBeats(1);
    expect(fight.hero.weaponState).toEqual({ [enemy.id]: 1 });
    fight.kill(enemy);
    fight.runBeats(2);
    expect(fight.hero.weaponState).toBeUndefined();
  });
});

describe.each(WEAPONS.ids)("%s", (weapon) => {
  test.each([
    [60, 4, 0],
    [180, 3, 0],
    [180, 4, 200],
  ])("goes on hitting with Shoot held, at %i BPM in bars of %i, %i px deep", (bpm, beatsPerBar, depth) => {
    const fight = arena({ loadouts: loadouts(weapon), tempo: { bpm, beatsPerBar }, depth });
    const enemy = fight.dummy("melee", { distance: 180 });
    fight.held = { firing: true };
    fight.runBeats(16);
    const early = lost(enemy);
    fight.runBeats(16);

    expect(early).toBeGreaterThan(0);
    expect(lost(enemy)).toBeGreaterThan(early);
  });

  test("pays more for pressing on the beat than for mashing", () => {
    const dealt = (errorsMs) => {
      const { fight } = armed(weapon);
      const enemy = dummy(fight, 120);
      for (let beat = fight.beat + 1, last = beat + 24; beat < last; beat++) {
        const isWaiting = errorsMs.length === 1 && fight.hero.ammo === 0 && beat !== fight.hero.reloadBeat;
        for (const errorMs of isWaiting ? [] : errorsMs) {
          // Shoot stays down between timed presses, so that the second of two lets a drawn weapon go.
          fight.held = { firing: errorsMs.length === 1 };
          fight.press("shoot", { beat, errorMs });
        }
      }
      return lost(enemy);
    };

    expect(dealt([0])).toBeGreaterThan(dealt([-170, -10, 160]));
  });

  test("feeds the abilities that act on shots", () => {
    const abilities = ["splitShot", "ricochet", "echo"];
    const { fight } = armed(weapon, { abilities });
    for (const dy of [0, 90, -90]) dummy(fight, 200, dy);
    fight.held = { firing: true };
    pressBeats(fight, 8);
    fight.runBeats(3);

    expect(fight.eventsOf("ability").map(({ ability }) => ability)).toEqual(expect.arrayContaining(abilities));
  });
});
