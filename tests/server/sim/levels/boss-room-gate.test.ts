import { expect, test } from "vitest";
import { clearUntil, level } from "../fight.ts";

const bossOf = (fight) => fight.world.enemies.find(({ kind }) => kind === "boss");

function enterBossRoom(setup) {
  const fight = level(setup);
  clearUntil(fight, "gate");
  fight.held = { moveX: 1 };
  fight.next("gate");
  fight.held = {};
  return fight;
}

test("the gate at 2960 is sealed and solid, against running, jumping and dashing", () => {
  const fight = level();
  fight.protect();
  fight.held = { moveX: 1, jump: true };
  fight.runToBeat(4);
  for (let beat = 0; beat < 24; beat++) fight.press("dash");

  expect(fight.world.gate).toMatchObject({ x: 2960, state: "sealed" });
  expect(fight.hero.x).toBe(2960 - fight.rules.hero.radius);
});

test("it stays sealed until all six minions are dead, and then opens", () => {
  const fight = level();
  clearUntil(fight, "gate");
  const story = fight.events.filter(({ type }) => type === "gate" || type === "death");

  expect(story.map((event) => event.state ?? "death")).toEqual(["sealed", ...Array(6).fill("death"), "open"]);
});

test("it locks behind the hero who crosses it, which starts the boss fight", () => {
  const fight = enterBossRoom();
  fight.held = { moveX: -1 };
  fight.runBeats(2);

  expect(fight.world).toMatchObject({ gate: { state: "locked" }, goal: { id: "boss" } });
  expect(fight.hero.x).toBeGreaterThan(2960);
  expect(bossOf(fight).state).toBe("leap");
});

test("the boss leaps into its room, which runs from the gate to 4200", () => {
  const fight = enterBossRoom();
  fight.next("state", { state: "fight" });
  expect(bossOf(fight).x).toBeGreaterThan(2960);

  fight.held = { moveX: 1 };
  fight.runUntil(() => fight.hero.x >= 4200);
  fight.runBeats(1);
  expect(fight.hero.x).toBeLessThanOrEqual(4200);
});

test("in co-op the rest are drawn through after a short countdown", () => {
  const fight = enterBossRoom({ party: 2 });
  const [, straggler] = fight.world.heroes;
  fight.runBeats(4);
  expect(straggler.x).toBeLessThan(2960);
  fight.runBeats(2);
  expect(straggler.x).toBeGreaterThan(2960);
});

test("a hero who joins during the boss fight enters inside the room", () => {
  const fight = enterBossRoom();
  fight.command({ type: "join", heroId: 2 });

  expect(fight.world.heroes[1].x).toBeGreaterThan(2960);
});

test("periodic anchors stop in the boss fight", () => {
  const fight = enterBossRoom();
  const before = fight.eventsOf("anchor", { cause: "periodic" }).length;
  fight.runBeats(64);

  expect(before).toBeGreaterThan(0);
  expect(fight.eventsOf("anchor", { cause: "periodic" })).toHaveLength(before);
});

test("killing the boss wins the level", () => {
  const fight = enterBossRoom();
  fight.next("state", { state: "fight" });
  fight.kill(bossOf(fight));
  fight.runBeats(1);

  expect(fight.events.at(-1)).toMatchObject({ type: "end", outcome: "won" });
});
