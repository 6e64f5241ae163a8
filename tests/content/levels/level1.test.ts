import { expect, test } from "vitest";
import { reinforcementSpawn } from "../../../server/sim/levels/spawn-points.ts";
import { layoutOfLevel } from "../../../shared/levels/level-layout.ts";
import { viewHalfWidth } from "../../../shared/space/geometry.ts";
import { clearUntil, gapsOf, level, minionsOf } from "../../server/sim/fight.ts";

const minionSpawns = (fight) => fight.eventsOf("spawn").filter(({ kind }) => kind === "melee" || kind === "ranged");

/** Stage three, with the hero held at `x` and nobody killed. */
function reinforce(x) {
  const fight = level();
  fight.protect(() => x);
  clearUntil(fight, "reinforcements");
  fight.runUntil(() => minionSpawns(fight).length === 6);
  return { fight, spawns: minionSpawns(fight).slice(2) };
}

test("the ground is at y = 560, and the hero spawns at 1180", () => {
  const fight = level();
  fight.held = { moveY: 1 };
  fight.runBeats(8);

  expect(fight.eventsOf("spawn").map(({ y }) => y)).toEqual([560, 560, 560]);
  expect(fight.hero).toMatchObject({ x: 1180, y: 560 });
});

test("the arena's bounds are 1120 and 2890: no chase crosses them", () => {
  const fight = level();
  const [minion] = minionsOf(fight);
  const xs = [];
  for (const side of [1, -1]) {
    fight.protect(() => (xs.push(minion.x), minion.x + side * 200));
    fight.runBeats(30);
  }

  expect([Math.min(...xs), Math.max(...xs)]).toEqual([1120, 2890]);
});

test("one melee minion already stands at 2235, with no spawn effect", () => {
  const fight = level();

  expect(minionsOf(fight)).toMatchObject([{ kind: "melee", x: 2235, state: "patrol" }]);
  expect(fight.world.warnings).toEqual([]);
  fight.runBeats(40);
  expect(minionSpawns(fight)).toHaveLength(1);
});

test("the dormant boss at 2520 is untouchable, and makes no attacks and no anchors", () => {
  const fight = level();
  const boss = fight.world.enemies.find(({ kind }) => kind === "boss");
  fight.protect(() => 2480);
  fight.hero.energy = 6;
  fight.runToBeat(4);
  for (let round = 0; round < 8; round++) for (const action of ["strike", "shoot", "slam"]) fight.press(action);

  expect(boss).toMatchObject({ x: 2520, state: "dormant", hp: boss.maxHp });
  expect([...fight.eventsOf("attack", { id: boss.id }), ...fight.eventsOf("anchor", { cause: "boss" })]).toEqual([]);
});

test.each([1120, 2047, 2700, 2940])(
  "its death brings one ranged minion, in view but not point-blank, holding still: hero at %i",
  (x) => {
    const fight = level();
    fight.protect(() => x);
    clearUntil(fight, "rangedMinion");
    const [warning] = fight.world.warnings;
    const spawn = fight.next("spawn");
    fight.runBeats(12);

    expect(spawn).toMatchObject({ kind: "ranged", x: warning.x });
    expect(Math.abs(spawn.x - x)).toBe(340);
    expect(minionsOf(fight)).toMatchObject([{ x: spawn.x, state: "hold" }]);
  },
);

test("a hero who runs at the warning still does not meet the ranged minion point-blank", () => {
  const fight = level();
  clearUntil(fight, "rangedMinion");
  fight.held = { moveX: 1 };
  const distance = Math.abs(fight.next("spawn").x - fight.hero.x);

  expect(distance).toBeGreaterThan(250);
  expect(distance).toBeLessThan(460);
});

test("that one's death brings four, 2 s apart: melee left, ranged right, melee right, ranged left", () => {
  const { spawns } = reinforce(2047);

  expect(spawns.map(({ kind, x }) => [kind, x])).toEqual([
    ["melee", 1420],
    ["ranged", 2670],
    ["melee", 2670],
    ["ranged", 1420],
  ]);
  expect(gapsOf(spawns.map(({ t }) => t))).toEqual([2000, 2000, 2000]);
});

test.each([1120, 1500, 1800, 2047, 2300, 2600, 2940])(
  "reinforcements spawn off camera and walk in: hero at %i",
  (x) => {
    const { fight, spawns } = reinforce(x);
    const last = minionsOf(fight).at(-1);
    fight.runBeats(1);

    for (const spawn of spawns) {
      expect(Math.abs(spawn.x - x)).toBeGreaterThan(461);
      expect(fight.eventsOf("state", { id: spawn.id })[0].state).toBe("entry");
    }
    expect(Math.abs(last.x - x)).toBeLessThan(Math.abs(spawns[3].x - x));
  },
);

test("entry targets are based on the centre of the fight, 2047", () => {
  const { fight } = reinforce(2940);
  const ranged = minionsOf(fight).at(-1);
  fight.runUntil(() => ranged.state === "hold");

  expect(ranged.x).toBeCloseTo(2047 - 340);
});

test("a reinforcement whose point is in view spawns just outside the view, or on the other side, or with a warning", () => {
  const { rules, spec } = level();
  const layout = layoutOfLevel(spec.level, rules);
  const spawnFor = (...xs) =>
    reinforcementSpawn(
      rules.level1.leftPoint,
      -1,
      xs.map((x) => ({ x })),
      viewHalfWidth(rules),
      layout,
    );

  expect(spawnFor(1800)).toEqual({ x: expect.closeTo(1299.2), hidden: true });
  expect(spawnFor(1400)).toEqual({ x: expect.closeTo(1900.8), hidden: true });
  expect(spawnFor(1400, 2600)).toEqual({ x: 1420, hidden: false });
});

test("when nowhere is hidden, a warning marks the listed point first", () => {
  const fight = level({ party: 2 });
  fight.world.heroes[1].x = 2700;
  clearUntil(fight, "reinforcements");

  expect(fight.world.warnings).toMatchObject([{ kind: "melee", x: 1420 }]);
  expect(fight.next("spawn")).toMatchObject({ kind: "melee", x: 1420 });
});

test("a run that cannot end times out after 30 minutes", () => {
  const fight = level();
  fight.runBeats(3601);

  expect(fight.eventsOf("end")).toEqual([{ type: "end", outcome: "timeout", t: 1_800_000 }]);
});
