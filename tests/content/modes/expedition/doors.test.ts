import { expect, test } from "vitest";
import { PASSAGE_TICKS, ROOM_STATES } from "../../../../shared/protocol/expedition.ts";
import { distanceBetween } from "../../../../shared/space/geometry.ts";
import { NEVER } from "../../../../shared/time/ticks.ts";
import { choose } from "../../../server/sim/plane.ts";
import {
  clearRoom,
  expeditionRun,
  openRoom,
  put,
  runToState,
  startFight,
  stateOf,
  stepOf,
  takeDoor,
} from "../../../server/sim/rooms.ts";
import { beatToTick } from "../../../standard-tempo.ts";

/** An open room with two doors. */
const atDoors = (party) => expeditionRun({ step: stepOf("event"), party });

/** Stands each hero at the door given for it. Returns the beats until the party left, and by which door. */
function vote(fight, ...choices) {
  const { world } = fight;
  const { room, tick } = world;
  choices.forEach((door, seat) => put(world.heroes[seat], room.doors[door] ?? room.entrance));
  runToState(fight, "leaving");
  const beats = Math.floor((world.tick - tick) / beatToTick(1));
  fight.runUntil(() => world.room !== room);
  return { beats, door: room.doors.findIndex(({ stop }) => stop === world.room.path.at(-1)) };
}

test("a party that agrees leaves at once, and stands at the entrance of the room that the door showed", () => {
  const fight = atDoors(3);
  const { doors, stops } = fight.world.room;

  expect(vote(fight, 1, 1, 1)).toEqual({ door: 1, beats: fight.rules.expedition.padBeats + 1 });
  const { room, heroes, tick } = fight.world;
  expect([room.template, room.enterTick]).toEqual([stops[doors[1].stop].template, tick]);
  for (const hero of heroes) expect(distanceBetween(hero, room.entrance)).toBeLessThan(40);
});

test("one idle player cannot hold the rest, and the door with the most heroes is taken", () => {
  const fight = atDoors(4);

  expect(vote(fight, 0, 1, 1, undefined)).toEqual({ door: 1, beats: fight.rules.expedition.voteBeats + 1 });
});

test("a tie goes to the door that led before", () => {
  const fight = atDoors(2);
  put(fight.hero, fight.world.room.doors[1]);
  fight.step();

  expect(vote(fight, 1, 0).door).toBe(1);
});

test("stepping away calls the vote off, and another door starts its own wait", () => {
  const fight = atDoors(1);
  const { doors, entrance } = fight.world.room;
  put(fight.hero, doors[0]);
  fight.runBeats(1);
  put(fight.hero, entrance);
  fight.step();
  expect(fight.world.visit).toMatchObject({ door: -1, doorTick: NEVER });

  put(fight.hero, doors[0]);
  fight.runUntil(() => fight.world.visit.doorTick - fight.world.tick === 2);
  expect(vote(fight, 1)).toEqual({ door: 1, beats: fight.rules.expedition.padBeats });
});

test("doors are shut until the upgrade step is over, and a hero who is at one then has time to step away", () => {
  const fight = clearRoom(expeditionRun());
  put(fight.hero, fight.world.room.doors[0]);
  runToState(fight, "rest");
  fight.runBeats(8);
  expect(fight.world.visit).toMatchObject({ state: "rest", door: -1 });

  choose(fight, { type: "ready", ready: true });
  runToState(fight, "open");
  expect(vote(fight, 0).beats).toBe(8);
});

test("the choice stands once the party is leaving", () => {
  const fight = atDoors(1);
  const { room } = fight.world;
  put(fight.hero, room.doors[0]);
  runToState(fight, "leaving");
  put(fight.hero, room.doors[1]);
  fight.runTicks(PASSAGE_TICKS);

  expect(fight.world.room.path.at(-1)).toBe(room.doors[0].stop);
});

test("when the one who kept the rest waiting leaves the game, they go", () => {
  const fight = atDoors(2);
  put(fight.hero, fight.world.room.doors[0]);
  fight.runBeats(1);
  fight.command({ type: "leave", heroId: 2 });

  expect(vote(fight, 0).beats).toBe(fight.rules.expedition.padBeats + 1);
});

test("a player who was ready and has left hurries nobody", () => {
  const fight = clearRoom(expeditionRun({ party: 2 }));
  runToState(fight, "rest");
  const { deadlineTick } = fight.world.upgradeStep;
  choose(fight, { type: "ready", ready: true }, 2);
  fight.command({ type: "leave", heroId: 2 });
  fight.runBeats(1);

  expect(fight.world.upgradeStep.deadlineTick).toBe(deadlineTick);
});

const REACH = {
  survey: () => undefined,
  fight: (fight) => startFight(fight).next("attack"),
  loot: clearRoom,
  rest: (fight) => runToState(clearRoom(fight), "rest"),
  open: openRoom,
  leaving(fight) {
    for (const hero of openRoom(fight).world.heroes) put(hero, fight.world.room.doors[0]);
    runToState(fight, "leaving");
  },
};

test.each(ROOM_STATES)("in the %s, the whole party can leave, and a newcomer go on with all its gold", (state) => {
  const fight = expeditionRun({ party: 2, expedition: { startGold: 40 } });
  const { world } = fight;
  const { room } = world;
  REACH[state](fight);
  const { gold } = fight.hero;
  for (const heroId of [1, 2]) fight.command({ type: "leave", heroId });
  fight.runBeats(9);
  expect([stateOf(fight), world.outcome]).toEqual([state, undefined]);

  fight.command({ type: "join", heroId: 3 });
  fight.protect();
  expect(fight.hero.gold).toBe(gold);
  expect(distanceBetween(fight.hero, room.entrance)).toBeLessThan(40);
  takeDoor(state === "leaving" ? fight : openRoom(fight));
  expect(world.room.path).toHaveLength(2);
});
