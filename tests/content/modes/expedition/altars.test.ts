import { expect, test } from "vitest";
import { ABILITIES } from "../../../../content/catalog.ts";
import { ROOMS } from "../../../../content/modes/expedition/rooms.ts";
import { NEVER } from "../../../../shared/time/ticks.ts";
import { put, runIn } from "../../../server/sim/rooms.ts";
import { beatToTick } from "../../../standard-tempo.ts";

const EVENTS = ROOMS.filter(({ library }) => library === "events");

/** In a room that offers this boon, with the first hero at its altar. */
function before(boon, setup = {}) {
  const fight = runIn(EVENTS.find(({ boons }) => boons.includes(boon)).name, setup);
  const altar = fight.world.room.altars.find((each) => each.boon === boon);
  put(fight.hero, altar);
  return { fight, altar, hero: fight.hero, figures: fight.rules.expedition.boons[boon] };
}

test("every event room offers a choice of different boons", () => {
  for (const { boons } of EVENTS) expect(new Set(boons).size).toBeGreaterThan(1);
});

test("mend heals a share of max HP, up to full", () => {
  const { fight, hero, figures } = before("mend", { party: 2 });
  const ally = put(fight.world.heroes[1], hero);
  hero.hp = 1;
  fight.next("boon");

  expect([hero.hp, ally.hp]).toEqual([1 + figures.heal * hero.maxHp, ally.maxHp]);
});

test("a hoard trades HP for gold, and never takes the last", () => {
  const { fight, hero, figures } = before("hoard", { party: 2 });
  const ally = Object.assign(put(fight.world.heroes[1], hero), { hp: 2 });
  const { gold } = hero;
  fight.next("boon");

  expect([hero.hp, hero.gold - gold, ally.hp]).toEqual([hero.maxHp * (1 - figures.price), figures.gold, 1]);
});

test("a relic trades HP for the ability that its altar shows", () => {
  const { fight, hero, altar, figures } = before("relic");
  fight.next("boon");

  expect(hero.build.abilities).toEqual([altar.ability]);
  expect(hero.hp).toBeCloseTo(hero.maxHp * (1 - figures.price));
});

test("with no ability to give, a relic's altar mends instead", () => {
  const abilities = Object.fromEntries(ABILITIES.ids.map((id) => [id, { weight: 0 }]));
  const { altars } = runIn("pawnshop", { tuning: { abilities } }).world.room;

  expect(altars[0]).toMatchObject({ boon: "mend", ability: undefined });
});

test.each([
  ["whet", "damage"],
  ["brace", "maxHp"],
  ["stride", "speed"],
])("%s gives upgrades of %s", (boon, attribute) => {
  const { fight, hero, figures } = before(boon);
  fight.next("boon");

  expect(hero.build.levels[attribute]).toBe(figures.levels);
});

test("a hero takes one boon in a room, and leaves the same choice to each ally", () => {
  const { fight, hero, altar } = before("whet", { party: 2 });
  fight.next("boon");
  put(
    hero,
    fight.world.room.altars.find((other) => other !== altar),
  );
  fight.runBeats(8);
  expect(fight.world.goal.id).toBe("boon");
  put(fight.world.heroes[1], altar);
  fight.runBeats(8);

  expect(fight.eventsOf("boon")).toMatchObject([1, 2].map((id) => ({ id, boon: "whet" })));
  expect([fight.world.visit.boonTakers, fight.world.goal.id]).toEqual([[1, 2], "door"]);
});

test("each hero waits out its own time, so one who walks past an ally takes nothing", () => {
  const { fight, altar } = before("hoard", { party: 2 });
  const ally = fight.world.heroes[1];
  fight.runTicks(beatToTick(fight.rules.expedition.padBeats) - 2);
  put(ally, altar);
  fight.next("boon");
  put(ally, fight.world.room.entrance);
  fight.runBeats(8);

  expect(fight.world.visit.boonTakers).toEqual([1]);
  expect(new Set(fight.world.visit.altarTicks)).toEqual(new Set([NEVER]));
});
