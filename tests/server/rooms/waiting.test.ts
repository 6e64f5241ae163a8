import { expect, test } from "vitest";
import { gather, READY, started } from "./clocked-party.ts";

const solo = (mode = "survival") => started({ kind: "solo", mode });

test("a solo run goes on when its player is back, and once they have gone it closes with their seat still taken", () => {
  const room = solo();
  room.play(5);
  room.do("drop", room.ada);
  const { tick } = room.world;
  expect(room.wait(59)).toBe(true);
  room.do("connect", room.ada);
  room.play(5);
  expect(room.world.tick).toBeGreaterThan(tick + 120);

  room.do("drop", room.ada);
  expect([room.wait(61), room.party.attendance.isWaiting]).toEqual([false, true]);
});

test("a solo room that its player has left seats nobody else", () => {
  const room = solo();
  room.do("leave", room.ada);
  expect(() => room.join("Bo")).toThrow("expired");
});

test("the time for which the process was stalled does not count against a player who has dropped", () => {
  const room = started();
  const bo = room.join("Bo");
  room.play(1);
  room.do("drop", bo);
  room.party.skipStall(3_600_000, 3_601_000);
  room.wait(3600);
  expect(room.party.seats.members).toContain(bo);
  room.wait(61);
  expect(room.party.seats.members).not.toContain(bo);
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
