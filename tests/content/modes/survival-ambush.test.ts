import { expect, test } from "vitest";
import { survivalRun } from "../../server/sim/plane.ts";

/** Runs the hero to the right, so far from the top wall. Gives where the groups were marked, as seen from the hero. */
function groupsMetBy(y, survival = {}) {
  const fight = survivalRun({
    survival: { width: 8000, depth: 8000, firstRoundBars: 100, chasersPerBar: 1, ...survival },
  });
  Object.assign(fight.hero, { x: 100, y, minHp: 1 });
  fight.held = { moveX: 1 };
  fight.runBeats(fight.rules.survival.edgeBeats + fight.rules.survival.warningBeats + 1);
  const groups = new Map();
  for (let beat = 0; beat < 20; beat++) {
    fight.runBeats(1);
    for (const warning of fight.world.warnings)
      if (!groups.has(warning.id)) groups.set(warning.id, { ahead: warning.x - fight.hero.x, y: warning.y });
  }
  return [...groups.values()];
}

const isInTheWay = ({ ahead, y }) => ahead > 0 && y < 100;

test("groups appear in the way of a hero who keeps to the edge, though no nearer than usual", () => {
  const groups = groupsMetBy(0);

  expect(groups.length).toBeGreaterThan(3);
  expect(groups.filter(isInTheWay)).toEqual(groups);
  expect(Math.min(...groups.map(({ ahead }) => ahead))).toBeGreaterThan(400);
});

test("they do not for a hero in the open, or with the rule at 0", () => {
  expect(groupsMetBy(300).filter(isInTheWay)).toEqual([]);
  expect(groupsMetBy(0, { edgeBeats: 0 }).filter(isInTheWay)).toEqual([]);
});
