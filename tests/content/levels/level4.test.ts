import { describe, expect, test } from "vitest";
import { CAMPAIGN } from "../../../content/campaign.ts";
import { course } from "../../server/sim/levels/course.ts";
import { level } from "../../server/sim/fight.ts";

const WALTZ = { tempo: { bpm: 96, beatsPerBar: 3 } };
const LEDGE = { platforms: [{ left: 0, right: 600, z: 90 }] };

/** One enemy against a hero who stands still and cannot die. */
function against(enemy, phase = "past", terrain = {}, z = 0) {
  const actions = [
    { do: "phase", phase },
    { do: "spawn", enemy, x: 400, z },
  ];
  const fight = level({
    mode: course(terrain, [{ goal: "fight", actions, until: { type: "kills", count: 1 } }], WALTZ),
  });
  const landed = [];
  fight.protect();
  fight.eachTick = () => {
    fight.hero.x = 300;
    const [first] = fight.world.enemies;
    if (first?.lastMoveTick === fight.world.tick) landed.push({ move: first.lastMove, beat: fight.beat });
  };
  fight.runToBeat(4);
  return [Object.assign(fight, { landed }), fight.world.enemies[0]];
}

const beatsOf = ({ landed }, name) => landed.filter(({ move }) => move === name).map(({ beat }) => beat);
/** The beats of the bar, from 1, on which a move has landed. */
const placesOf = (fight, move) => [...new Set(beatsOf(fight, move).map((beat) => (beat % 3) + 1))];

describe("a jack", () => {
  test.each([
    ["bronzeJack", "hammerFall", "past", 1, 3],
    ["bronzeJack", "hammerFall", "future", 1, 6],
    ["glassJack", "pirouette", "future", 3, 3],
    ["glassJack", "pirouette", "past", 3, 6],
  ])("%s's %s in the %s lands on beat %i, every %i beats", (kind, move, phase, place, gap) => {
    const [fight] = against(kind, phase);
    fight.runToBeat(24);
    const [before, last] = beatsOf(fight, move).slice(-2);

    expect([placesOf(fight, move), last - before]).toEqual([[place], gap]);
  });

  test("follows a hero to another floor", () => {
    const [fight, jack] = against("bronzeJack", "past", LEDGE, 90);
    fight.nextHitOn(fight.hero);

    expect(jack.floorZ).toBe(0);
  });
});

test("a bat drops on the downbeat, lies on the floor for a bar, and flies up again", () => {
  const [fight, bat] = against("belfryBat");
  fight.runUntil(() => bat.lastMove === "plummet");
  fight.runBeats(2.5);
  expect([placesOf(fight, "plummet"), bat.z]).toEqual([[1], 0]);
  fight.runBeats(2);

  expect(bat.z).toBe(fight.rules.enemies.belfryBat.altitude);
});

describe("the ringer", () => {
  function onHisRope() {
    const [fight, ringer] = against("ringer");
    fight.runToBeat(9);
    fight.kill(ringer);
    fight.runUntil(() => fight.world.enemies.length === 3);
    return [fight, ringer, fight.world.enemies.slice(1)];
  }

  test.each([
    ["past", "toll"],
    ["future", "knell"],
  ])("in the %s lands his %s on the downbeat", (phase, move) => {
    const [fight] = against("ringer", phase);
    fight.runToBeat(30);

    expect(placesOf(fight, move)).toEqual([1]);
  });

  test("loses only a third of his HP to any blow, and then cannot be hurt while a twin stands", () => {
    const [fight, ringer, [twin]] = onHisRope();
    fight.kill(twin);
    fight.next("rise");

    expect(ringer.hp).toBeCloseTo((2 * ringer.maxHp) / 3);
    expect(ringer.invulnerableTick).toBeGreaterThan(fight.world.tick);
    expect(ringer.z).toBe(fight.rules.enemies.ringer.ropeHeight);
  });

  test("falls dazed with his twins, who count toward no kills, and then lands a blow on the second beat", () => {
    const [fight, ringer, twins] = onHisRope();
    for (const twin of twins) fight.kill(twin);
    fight.runBeats(2);
    expect(ringer).toMatchObject({ state: "stagger", z: 0 });
    expect(fight.world.outcome).toBeUndefined();
    fight.runUntil(() => ringer.lastMove === "droppedBeat");

    expect(placesOf(fight, "droppedBeat")).toEqual([2]);
  });
});

test("everything that the tower counts keeps to bars of three", () => {
  const { tempo, rules } = level({ mode: "level4" });
  const { hazards, terrain } = CAMPAIGN.find(({ id }) => id === "level4");
  const counts = [
    ...hazards.flatMap(({ cycleBeats, strikes = [0] }) => [cycleBeats, ...strikes]),
    ...terrain.platforms.flatMap(({ cycleBeats }) => (cycleBeats ? cycleBeats / 4 : [])),
    ...[rules.anchor.everyBeats, rules.anchor.warningBeats, rules.groove.idleBeats],
    ...[rules.coop.reviveBeats, rules.hero.gun.overheatBeats],
  ];

  expect([tempo.beatsPerBar, tempo.countInBeats]).toEqual([3, 3]);
  expect(counts.filter((beats) => beats % 3 !== 0)).toEqual([]);
});
