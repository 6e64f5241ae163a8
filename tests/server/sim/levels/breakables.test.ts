import { expect, test } from "vitest";
import { resolveRules } from "../../../../content/rules.ts";
import { BotRun } from "../../../../server/balance/bot-run.ts";
import { parseBotSpec } from "../../../../server/bots/spec.ts";
import { restoreRun } from "../../../../server/game.ts";
import { levelWith } from "../../levels/levels.ts";
import { level } from "../fight.ts";

const WALL = { left: 700, right: 780, top: 0, bottom: 700 };
const MACHINE = { id: "machine", enemy: "turret", x: 500, walls: [WALL] };
const WAIT = { goal: "wait", until: { type: "beats", count: 99 } };
const BREAK = { goal: "break", anchors: true, until: { type: "broken", ids: ["machine"] } };
const PASS = { goal: "pass", anchors: true, until: { type: "reach", x: 950 } };
const yard = (rest = {}) => levelWith({ breakables: [MACHINE], stages: [WAIT], ...rest });

function play(rest?, setup?) {
  const fight = level({ mode: yard(rest), ...setup });
  fight.protect();
  fight.runToBeat(4);
  return fight;
}

function furthestX(fight) {
  fight.held = { moveX: 1 };
  fight.runBeats(6);
  return fight.hero.x;
}

test("a breakable can be hurt in the Past, and not in the Future", () => {
  const fight = play();
  const hits = [1, 2, 3].map(() => {
    const hit = fight.attack("strike", { aimX: 1 });
    fight.flipPhase();
    return hit !== undefined;
  });

  expect(hits).toEqual([true, false, true]);
});

test("its wall stands in both eras until it is broken, and is then missing only in the Future", () => {
  const passes = (isBroken, phase) => {
    const fight = play();
    if (isBroken) fight.kill(fight.world.enemies[0]);
    if (phase === "future") fight.flipPhase();
    return furthestX(fight) > WALL.right;
  };

  expect([passes(false, "past"), passes(false, "future")]).toEqual([false, false]);
  expect([passes(true, "past"), passes(true, "future")]).toEqual([false, true]);
});

test("a hazard that needs it is missing once it is broken", () => {
  const hazards = [{ attack: "press", left: 0, right: 600, cycleBeats: 4, needs: "machine" }];
  const fight = play({ hazards });
  fight.next("hit", { move: "press" });
  fight.kill(fight.world.enemies[0]);
  fight.runBeats(12);

  expect(fight.eventsOf("hit", { move: "press" })).toHaveLength(1);
});

test("breaking it meets a stage that names it, and is no kill", () => {
  const actions = [{ do: "spawn", enemy: "hound", x: 100 }];
  const outcomes = [BREAK, { goal: "kill", actions, until: { type: "kills", count: 1 } }].map((stage) => {
    const fight = play({ stages: [stage] });
    fight.kill(fight.world.enemies.find(({ kind }) => kind === "turret"));
    fight.runBeats(6);
    return fight.world.outcome;
  });

  expect(outcomes).toEqual(["won", undefined]);
});

test("one that was broken before its stage counts as that stage starts", () => {
  const fight = play({ stages: [{ goal: "wait", until: { type: "beats", count: 2 } }, BREAK] });
  fight.kill(fight.world.enemies[0]);
  fight.runBeats(8);

  expect(fight.world.outcome).toBe("won");
});

test("a run that starts further on finds the breakables behind it broken, and those ahead whole", () => {
  const breakables = [MACHINE, { id: "ahead", enemy: "turret", x: 980 }];
  const { world } = play({ breakables, stages: [BREAK, PASS, WAIT] }, { startGoal: "wait" });

  expect(world.terrain.features.breakables).toMatchObject([{ isBroken: true }, { isBroken: false }]);
  expect([world.enemies.length, world.terrain.cover]).toEqual([1, []]);
});

test("a restored run remembers what was broken", () => {
  const fight = play();
  fight.kill(fight.world.enemies[0]);
  const { terrain } = restoreRun(fight.spec, fight.snapshot()).view;

  expect([terrain.cover, terrain.features.rubble]).toEqual([[], [WALL]]);
});

const LANE = { view: "side", setting: "quay", terrain: { left: 0, right: 1000, top: 0, bottom: 0 } };

test.each([
  ["top", "expert", {}, 2],
  ["side", "expert", LANE, 2],
  ["top", "expert+break-blind", {}, 1],
])("in a %s view, %s breaks its way through a wall", (_, bot, view, broken) => {
  const breakables = [{ id: "spare", enemy: "turret", x: 640, y: view.view ? 0 : 200 }, MACHINE];
  const mode = yard({ ...view, breakables, stages: [BREAK, PASS], rules: { hero: { hp: 9000 } } });
  const setup = { mode: mode.id, level: mode, rules: resolveRules(mode, "normal"), seed: 1, party: 1, latencyMs: 0 };
  const run = new BotRun({ ...setup, bot: parseBotSpec(bot) });
  const { simulation } = run;
  while (!simulation.view.outcome && simulation.view.tick < 5000) run.step();

  expect(simulation.view.outcome).toBe("won");
  expect(simulation.view.terrain.features.breakables.filter(({ isBroken }) => isBroken)).toHaveLength(broken);
});

test.each([
  [{ breakables: [MACHINE, MACHINE] }, /breakables\[2\].id is the id of an earlier breakable too/],
  [{ breakables: [{ ...MACHINE, enemy: "warden" }] }, /a boss is no breakable/],
  [{ breakables: [{ ...MACHINE, x: 900 }] }, /cuts its own breakable off from the entrance/],
  [{ stages: [{ ...BREAK, anchors: false }] }, /the stage needs `anchors: true`/],
  [{ breakables: [{ ...MACHINE, from: "wait" }], stages: [BREAK, WAIT] }, /machine is not placed yet/],
])("a level with a breakable that cannot work is refused: %#", (rest, message) => {
  expect(() => yard(rest)).toThrow(message);
});
