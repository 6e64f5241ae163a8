import { expect, test } from "vitest";
import { killEnemy } from "../../../../server/sim/combat/kill-enemy.ts";
import { IDLE_INPUT } from "../../../../shared/protocol/input.ts";
import { level } from "../fight.ts";
import { course } from "./course.ts";

const twin = (enemy, x, rest = {}) => ({ do: "spawn", enemy, x, link: "twins", ...rest });
const pairLevel = (actions) =>
  course({}, [{ goal: "twins", actions, until: { type: "kills", count: 2 } }], { tempo: { bpm: 96, beatsPerBar: 3 } });

/** A linked pair, on the first beat of the second bar. */
function twins(setup = {}, rest = {}) {
  const fight = level({ mode: pairLevel([twin("melee", 900, rest), twin("ranged", 1200, rest)]), ...setup });
  fight.runToBeat(6);
  return [fight, ...fight.world.enemies];
}

test.each([false, true])("linked enemies die together if both fall within a bar (warned: %s)", (warned) => {
  const [fight, first, second] = twins({}, { warned });
  fight.kill(first);
  fight.runToBeat(9);
  fight.runTicks(5);
  expect(fight.eventsOf("death")).toEqual([]);
  fight.kill(second);
  fight.step();

  expect(fight.eventsOf("death").map(({ id }) => id)).toEqual([second.id, first.id]);
  expect(fight.world).toMatchObject({ outcome: "won", links: undefined });
});

test("one that falls alone rises as the bar's last Good window closes, with a share of its HP", () => {
  const [fight, first] = twins();
  fight.kill(first);
  const rise = fight.next("rise", { id: first.id });

  expect(rise.t - fight.tempo.msAt(9)).toBeGreaterThanOrEqual(fight.rules.beat.goodMs);
  expect(rise.t - fight.tempo.msAt(9)).toBeLessThan(fight.rules.beat.goodMs + 60);
  expect(first.hp).toBeCloseTo(0.6 * first.maxHp);
});

test("one that is down neither attacks nor can be hit", () => {
  const [fight, first] = twins();
  fight.hero.x = first.x - 100;
  fight.runUntil(() => first.act === "swing");
  fight.kill(first);

  expect(fight.attack("strike")).toBeUndefined();
  fight.next("rise");
  expect(fight.eventsOf("hit", { source: first.id })).toEqual([]);
});

test("it stays down until a hero who trails has had the whole bar", () => {
  const [fight, first] = twins();
  fight.kill(first);
  fight.runToBeat(9);
  for (let tick = 0; tick < 20; tick++) fight.advance();
  expect(fight.eventsOf("rise")).toEqual([]);

  fight.apply(1, fight.world.tick, IDLE_INPUT);
  fight.advance();
  expect(fight.eventsOf("rise")).toHaveLength(1);
});

test("an enemy whose partner is lost to a pit can be killed alone", () => {
  const [fight, first, second] = twins();
  killEnemy(fight.run, second, fight.world.tick);
  fight.kill(first);

  expect(fight.world.enemies).toEqual([]);
});

test.each([
  [[twin("melee", 900), twin("melee", 1000, { link: "other" })], "must be on two spawns of its stage, and is on 1"],
  [[twin("melee", 900), twin("melee", 1000, { warned: true })], "needs both spawns warned, or neither"],
])("a link that does not join two enemies that appear together is refused", (actions, cause) => {
  expect(() => pairLevel(actions)).toThrow(cause);
});
