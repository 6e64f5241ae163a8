import { expect, test } from "vitest";
import { listRooms } from "../../../client/net/api.ts";
import { gather, READY, started } from "./clocked-party.ts";
import { refusalOf, serve, SOLO, until } from "./harness.ts";

const HOUR_SECONDS = 3600;
const solo = (mode = "survival") => started({ kind: "solo", mode });

test("a solo run waits a day for a player whose link has dropped, and goes on when they are back", () => {
  const room = solo();
  room.play(5);
  room.do("drop", room.ada);
  const { tick } = room.world;
  expect(room.wait(23 * HOUR_SECONDS)).toBe(true);
  room.do("connect", room.ada);
  room.play(5);
  expect(room.world.tick).toBeGreaterThan(tick + 120);

  room.do("drop", room.ada);
  expect(room.wait(25 * HOUR_SECONDS)).toBe(false);
});

test("a stopping server waits for an absent solo player no longer than for any other", () => {
  const room = solo();
  room.do("drop", room.ada);
  room.party.isDraining = true;
  expect(room.wait(61)).toBe(false);
});

test("a solo upgrade step never runs out, and the run goes on when its player is ready", () => {
  const room = solo();
  room.ada.dawdles = true;
  room.play(600);
  room.do("command", room.ada, { type: "resume" });
  expect(room.party.run.status).toBe("paused");
  expect(room.world.upgradeStep.deadlineTick - room.world.tick).toBeGreaterThan(60 * 60);

  room.do("choose", room.ada, { type: "ready", ready: true });
  room.play(6);
  expect(room.world).toMatchObject({ upgradeStep: undefined, round: { number: 2 } });
});

test("a page that takes 6 s to draw is counted in once, from its first input", () => {
  const room = gather({ kind: "solo" });
  const ada = room.join("Ada");
  room.do("command", ada, { ...READY, awaitsInput: true });
  room.idle(6);
  expect([room.party.run.status, room.world.tick]).toEqual(["playing", 0]);
  room.play(3);
  expect(room.party.run.publish().song.playBeat).toBe(4);
  expect(room.world.tick).toBeGreaterThan(150);
});

test("a difficulty that is set during a run is that of the restart, and not of the run", () => {
  const room = solo("level1");
  room.do("command", room.ada, { type: "configure", difficulty: "hard" });
  expect(room.party.describe().difficulty).toBe("normal");
  room.do("command", room.ada, { type: "pause" });
  room.do("command", room.ada, READY);
  expect(room.party.describe()).toMatchObject({ difficulty: "hard", runNumber: 2 });
});

test("an upgrade that would change nothing is refused, and costs nothing", () => {
  const room = solo();
  room.ada.dawdles = true;
  while (!room.world.upgradeStep) room.play(1);
  const [hero] = room.world.heroes;
  const { levels, multipliers } = hero.build;
  room.party.run.driver.simulation.run
    .abilitiesOf(hero)
    .updateBuild({ levels: { ...levels, speed: 40 }, multipliers: { ...multipliers, damage: 0, maxHp: 2 } });
  hero.gold = 9000;
  const buy = (attribute) =>
    room.do("choose", room.ada, { type: "upgrade", attribute, level: hero.build.levels[attribute] });

  expect([buy("speed"), buy("damage"), hero.gold]).toEqual(["noEffect", "noEffect", 9000]);
  expect(buy("maxHp")).toBeUndefined();
});

test.for(["rooms", "roomsPerAddress"])(
  "at the limit on %s, the run left longest gives up its place",
  async (limit, t) => {
    const { enter, server } = await serve(t, { limits: { [limit]: 2, seatHoldMs: 300 } });
    const [first, second] = [await enter(SOLO), await enter(SOLO)];
    expect(await refusalOf(enter(SOLO))).not.toBe("admitted");
    for (const [left, session] of [first, second].entries()) {
      session.leave(true);
      await until(async () => (await listRooms(server.url)).length === 1 - left);
    }
    await enter(SOLO);
    const back = ({ party, seatToken }) => refusalOf(enter({ way: "join", name: "", code: party.code, seatToken }));

    expect([await back(first), await back(second)]).toEqual(["expired", "admitted"]);
  },
);
