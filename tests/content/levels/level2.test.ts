import { expect, test } from "vitest";
import { arena, level } from "../../server/sim/fight.ts";

const beatInBar = (fight, { t }) => Math.round(fight.tempo.beatAtTick((t * 60) / 1000)) % 4;

test("a bearer blocks a swing on three beats of the bar, and takes it on the last", () => {
  const landed = [0, 1, 2, 3].map((beat) => {
    const fight = arena();
    Object.assign(fight.spawn("bearer", { distance: 90 }), { isInert: true });
    return fight.press("strike", { beat: 8 + beat }).find(({ type }) => type === "hit" || type === "block")?.type;
  });

  expect(landed).toEqual(["block", "block", "block", "hit"]);
});

test.each([
  ["bearer", 100, "bash", 2],
  ["hawker", 400, "cracker", 0],
])("a %s at %i px lands its %s on the same beat of each bar", (kind, distance, move, beat) => {
  const fight = arena();
  fight.protect(() => 2047);
  fight.spawn(kind, { distance });
  const hits = [1, 2, 3].map(() => fight.next("hit", { move }));

  expect(hits.map((hit) => beatInBar(fight, hit))).toEqual([beat, beat, beat]);
});

test("the toll bridge takes its three bearers with it", () => {
  const fight = level({ mode: "level2", startGoal: "toll" });
  const bearers = () => fight.world.enemies.filter(({ kind }) => kind === "bearer");
  fight.runUntil(() => bearers().length === 3);
  fight.runUntil(() => bearers().length === 0);

  expect([fight.world.phase, fight.world.goal.done]).toEqual(["future", 3]);
});

test("the billboard's hawkers come down to the street in the Past", () => {
  const fight = level({ mode: "level2", startGoal: "billboard" });
  const floors = () => fight.world.enemies.filter(({ kind }) => kind === "hawker").map(({ floorZ }) => floorZ);
  fight.protect();
  fight.runUntil(() => floors().length === 2);
  const before = floors();
  fight.next("phase", { phase: "past" });
  fight.runBeats(4);

  expect([before, floors()]).toEqual([
    [190, 190],
    [0, 0],
  ]);
});

/** The Broker in her second stage, with each hero held at its place. */
function bridgeFight(places) {
  const fight = level({ mode: "level2", startGoal: "boss", party: places.length });
  fight.eachTick = () => fight.world.heroes.forEach((hero, seat) => Object.assign(hero, { x: places[seat], minHp: 1 }));
  fight.next("stage");
  const broker = fight.world.enemies.find(({ kind }) => kind === "broker");
  broker.hp = broker.minHp;
  fight.next("stage");
  return fight;
}

function keepPhase(fight, phase) {
  const { eachTick } = fight;
  fight.eachTick = () => {
    eachTick();
    if (fight.world.phase !== phase) fight.flipPhase();
  };
}

test("the Broker falls with her bridge, and is dazed when she has climbed out", () => {
  const fight = bridgeFight([10_000]);
  fight.next("state", { state: "escape" });

  expect(fight.world.phase).toBe("future");
  expect([fight.next("state").state, fight.next("state").state]).toEqual(["leap", "stagger"]);
});

test("the Broker attacks from the bridge even if every anchor slips", () => {
  const fight = bridgeFight([10_000]);
  const [hero] = fight.world.heroes;
  fight.next("state", { state: "stagger" });
  const before = hero.hp;
  fight.runBeats(16);

  expect(hero.hp).toBeLessThan(before);
});

test("the Broker stands and fights a party that holds both banks", () => {
  const fight = bridgeFight([10_100, 10_650]);
  fight.next("state", { state: "stagger" });
  const leaps = () => fight.eventsOf("state", { state: "leap" }).length;
  const before = leaps();
  keepPhase(fight, "future");
  fight.runBeats(24);

  expect(leaps()).toBe(before);
});

test("heroes who stand together share one hourglass", () => {
  const fight = bridgeFight([10_000, 10_020, 10_040, 9700]);
  keepPhase(fight, "past");
  const marks = () => fight.world.hitboxes.filter(({ move }) => move === "hourglass");
  fight.runUntil(() => marks().length > 0);

  expect(marks().map(({ x }) => x)).toEqual([10_000, 9700]);
});
