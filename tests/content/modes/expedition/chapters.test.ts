import { expect, test } from "vitest";
import { bossStepOf, firstStepOf, layoutOf, spanOf, STEPS } from "../../../../content/modes/expedition/route.ts";
import { resolveRules } from "../../../../content/rules.ts";
import { chapterOf, progressOf } from "../../../../shared/protocol/expedition.ts";
import { floorAt } from "../../../../shared/space/relief.ts";
import { clearRoom, expeditionRun, openRoom, put, runIn, takeDoor } from "../../../server/sim/rooms.ts";

const roomsOf = (isWanted) => [...new Set(STEPS.filter(isWanted).flatMap(({ library }) => library))];
const levelsOf = ({ build }) => Object.values(build.levels).reduce((sum, level) => sum + level);

test("the Warden's fall heals the party and opens the way to the second chapter, whose attacks are all unseen", () => {
  const fight = expeditionRun({ step: bossStepOf(1), expedition: { lastChapter: 2 } });
  const { world, hero } = fight;
  hero.hp = 10;
  openRoom(fight);
  expect([world.outcome, world.visit.stage, hero.hp]).toEqual([undefined, 0, hero.maxHp]);

  takeDoor(fight);
  expect([chapterOf(world.room), progressOf(world.room)]).toEqual([2, { reached: 12, of: 22 }]);
  expect(world.unseenMoves).toEqual(["comet", "eclipse", "sweep", "curtain", "stars", "ring"]);
  expect(hero.floorZ).toBeGreaterThan(0);
});

test("the last chapter's boss ends the run", () => {
  expect(clearRoom(expeditionRun({ step: bossStepOf(2) })).world.outcome).toBe("won");
});

test("a whole run has both chapters, and one that skips rooms ends with the chapter that it skips into", () => {
  const lastOf = (expedition) => spanOf(resolveRules("expedition", "normal", [{ expedition }])).last;

  expect([{}, { firstStep: 12 }, { firstStep: 13 }, { lastChapter: 1 }].map(lastOf)).toEqual([25, 12, 25, 12]);
});

test("started alone, the second chapter deals each hero a build, a latecomer too, and no gold", () => {
  const fight = expeditionRun({ expedition: { chapter: 2 } });
  fight.command({ type: "join", heroId: 2 });
  const { room, heroes } = fight.world;

  expect([room.stops[0].step, progressOf(room)]).toEqual([firstStepOf(2), { reached: 1, of: 11 }]);
  expect(heroes).toHaveLength(2);
  for (const hero of heroes) {
    expect(levelsOf(hero)).toBeGreaterThan(15);
    expect(hero.build.abilities).not.toEqual([]);
    expect([hero.gold, hero.hp]).toEqual([0, hero.maxHp]);
  }
});

test("the second chapter has at least 15 rooms with a fight, each with pits and a raised entrance", () => {
  const rooms = roomsOf(({ chapter, kind }) => chapter === 2 && kind !== "event" && kind !== "scenery");

  expect(rooms.length).toBeGreaterThanOrEqual(15);
  for (const { name } of rooms) {
    const { terrain, entrance } = layoutOf(name);
    expect(floorAt(terrain.relief, entrance), name).toBeGreaterThan(0);
    expect(terrain.relief.pits, name).not.toEqual([]);
  }
});

test("a pact trades upgrades of max HP for more of damage", () => {
  const fight = runIn("counterweight");
  fight.setBuild({ levels: { ...fight.hero.build.levels, maxHp: 3 } });
  put(fight.hero, fight.world.room.altars[0]);
  fight.next("boon");

  expect(fight.hero.build.levels).toMatchObject({ damage: 5, maxHp: 1 });
  expect(fight.hero.hp).toBeLessThanOrEqual(fight.hero.maxHp);
});
