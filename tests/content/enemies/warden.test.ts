import { describe, expect, test } from "vitest";
import { ENEMIES } from "../../../content/catalog.ts";
import * as orrery from "../../../content/enemies/orrery/cycles.ts";
import { CYCLES, SKILLS } from "../../../content/enemies/warden/cycles.ts";
import { bossStepOf } from "../../../content/modes/expedition/route.ts";
import { endStage, expeditionRun, hitsOn, put, stepOf, wardenFight, wound } from "../../server/sim/rooms.ts";
import { BEAT_MS, BEATS_PER_BAR, beatToTick } from "../../standard-tempo.ts";

const BOSSES = [
  { kind: "warden", step: bossStepOf(1), cycles: CYCLES, skills: SKILLS },
  { kind: "orrery", step: bossStepOf(2), cycles: orrery.CYCLES, skills: orrery.SKILLS },
];

const barsOf = (phrases) => phrases.reduce((sum, { bars }) => sum + bars, 0);
const wavesOf = (patterns) => patterns.reduce((sum, { waves = 1 }) => sum + waves, 0);
const orderOf = (phrases) => phrases.flatMap(({ patterns }) => patterns.map(({ move }) => move));

/** Two cycles of a stage, against a hero who cannot be hit and keeps away from its Seekers. */
function watch(stage, { step, cycles } = BOSSES[0]) {
  const fight = wardenFight({ step });
  for (let count = 1; count < stage; count++) endStage(fight);
  const { world, warden, hero } = fight;
  const beats = barsOf(cycles[stage - 1]) * BEATS_PER_BAR;
  const startTick = world.tick;
  const falls = [];
  const together = new Set();
  const calm = [];
  hero.graceTick = Infinity;
  for (let beat = 0; beat < 2 * beats; beat++) {
    const live = [
      ...world.hitboxes.filter(({ landTick }) => landTick >= world.tick),
      ...world.volleys.filter(({ endTick }) => endTick >= world.tick),
      ...world.seekers.map(() => ({ move: "seeker" })),
    ].map(({ move }) => move);
    for (const one of live) for (const other of live) if (one < other) together.add(`${one} ${other}`);
    if (warden.lastMoveTick === world.tick) falls.push({ beat, move: warden.lastMove });
    calm.push(warden.act === "none" && warden.lastMoveTick < world.tick ? "." : "x");
    fight.runBeats(1);
  }
  const attacks = fight.eventsOf("attack").filter(({ t }) => t >= (startTick / beatToTick(1)) * BEAT_MS);
  return {
    startTick,
    beats,
    falls,
    attacks,
    together: [...together].map((pair) => pair.split(" ")),
    calm: calm.join(""),
  };
}

test("it is dormant and untouchable until it is approached", () => {
  const fight = expeditionRun({ step: stepOf("boss") });
  fight.held = { firing: true };
  fight.hero.x += 100;
  fight.runBeats(16);

  expect(fight.world.enemies).toMatchObject([{ kind: "warden", state: "dormant" }]);
  expect([fight.eventsOf("hit"), fight.eventsOf("attack")]).toEqual([[], []]);
});

test("it has three stages, each a third of its HP, and no damage carries over", () => {
  const fight = wardenFight();
  const { warden } = fight;
  const left = [1, 2].map(() => (endStage(fight), warden.hp / warden.maxHp));
  expect(fight.world.outcome).toBeUndefined();
  fight.kill(warden);
  fight.step();

  expect(left).toEqual([expect.closeTo(2 / 3), expect.closeTo(1 / 3)]);
  expect(fight.eventsOf("stage").map(({ stage }) => stage)).toEqual([1, 2, 3]);
  expect([CYCLES.length, CYCLES.length, fight.world.outcome]).toEqual([3, 3, "won"]);
});

test("between stages it roars, untouchable, for at least a bar, and its attacks are gone", () => {
  const fight = wardenFight();
  const { world, warden } = fight;
  fight.runBeats(3);
  expect(world.volleys).not.toEqual([]);
  fight.kill(warden);
  fight.next("stage");
  expect(world.volleys).toEqual([]);
  expect(world.visit.stageTick - world.tick).toBeGreaterThanOrEqual(beatToTick(BEATS_PER_BAR));

  const hits = hitsOn(fight, warden).length;
  fight.held = { firing: true };
  fight.runUntil(() => world.tick === world.visit.stageTick - 1);
  expect([warden.state, hitsOn(fight, warden).length]).toEqual(["cast", hits]);
  fight.nextHitOn(warden);
});

test("heroes who join and leave neither skip a stage nor repeat one", () => {
  const fight = wardenFight();
  const { warden } = fight;
  wound(fight, warden, warden.maxHp / 3 - 1);
  fight.command({ type: "join", heroId: 2 });
  fight.runBeats(2);
  expect(fight.world.visit.stage).toBe(1);

  fight.kill(warden);
  fight.command({ type: "leave", heroId: 2 });
  fight.runBeats(12);
  expect([fight.world.visit.stage, warden.hp / warden.maxHp]).toEqual([2, expect.closeTo(2 / 3)]);
});

describe.each(BOSSES.flatMap((boss) => [1, 2, 3].map((stage) => ({ ...boss, stage }))))(
  "the $kind's stage $stage",
  (boss) => {
    const { kind, stage, cycles, skills } = boss;
    const phrases = cycles[stage - 1];
    const { startTick, beats, falls, attacks, together, calm } = watch(stage, boss);

    test("it has the same six attacks", () => {
      expect(new Set(attacks.map(({ move }) => move))).toEqual(new Set(ENEMIES.get(kind).attacks));
    });

    test("its cycle starts on a bar line, falls on the beats on which it is written, and repeats", () => {
      const written = phrases.flatMap(({ patterns }, index) =>
        patterns.flatMap(({ at, waves = 1, every = 1 }) =>
          Array.from(
            { length: waves },
            (_, wave) => barsOf(phrases.slice(0, index)) * BEATS_PER_BAR + at + wave * every,
          ),
        ),
      );

      expect(startTick % beatToTick(BEATS_PER_BAR)).toBe(0);
      expect(new Set(falls.map(({ beat }) => beat))).toEqual(new Set(written.flatMap((beat) => [beat, beat + beats])));
    });

    test("it leaves gaps in which to attack: two of a bar or more in each cycle", () => {
      expect(calm.slice(beats).match(/\.{4,}/g).length).toBeGreaterThanOrEqual(2);
    });

    test("no two attacks that test the same skill are ever under way together", () => {
      expect(together.filter(([one, other]) => skills[one].some((skill) => skills[other].includes(skill)))).toEqual([]);
    });
  },
);

test("each cycle runs from easy to hard: the first through the six in turn, and the others to their fullest phrase", () => {
  const [first, ...later] = CYCLES;

  expect(orderOf(first)).toEqual(["rain", "volley", "seeker", "lunge", "ring", "beam"]);
  for (const phrases of later) {
    const counts = phrases.map(({ patterns }) => patterns.length);
    expect(counts).toEqual(counts.toSorted());
    expect(counts.at(-1)).toBeGreaterThan(counts[0]);
  }
});

test.each(BOSSES)("the $kind's later stages change the order and add waves, and overlap attacks", ({ cycles }) => {
  const waves = cycles.map((phrases) => wavesOf(phrases.flatMap(({ patterns }) => patterns)));

  expect(new Set(cycles.map((phrases) => orderOf(phrases).join())).size).toBe(3);
  expect(waves[0] < waves[1] && waves[1] < waves[2]).toBe(true);
  expect(cycles.map((phrases) => phrases.some(({ patterns }) => patterns.length > 1))).toEqual([false, true, true]);
});

test("in stage 2 the Ring is followed at once by the Lunge", () => {
  const { falls } = watch(2);
  const lunge = falls.findIndex(({ move }) => move === "lunge");

  expect(falls[lunge - 1].move).toBe("ring");
  expect(falls[lunge].beat - falls[lunge - 1].beat).toBeLessThanOrEqual(2);
});

test("it shoots at every hero, and its blows go for each in turn", () => {
  const fight = wardenFight({ party: 2 });
  const { heroes, terrain } = fight.world;
  const places = [-300, 300].map((dx) => ({ x: (terrain.left + terrain.right) / 2 + dx, y: fight.warden.y + dx / 3 }));
  fight.eachTick = () => heroes.forEach((hero, seat) => put(hero, places[seat]));
  fight.runBeats(2 * barsOf(CYCLES[0]) * BEATS_PER_BAR);

  for (const hero of heroes) {
    expect(hitsOn(fight, hero).map(({ move }) => move)).toEqual(expect.arrayContaining(["volley", "seeker", "lunge"]));
  }
});
