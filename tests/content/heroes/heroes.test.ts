import { describe, expect, test } from "vitest";
import { CAMPAIGN } from "../../../content/campaign.ts";
import { guardOf } from "../../../content/catalog.ts";
import { FloorGraph } from "../../../server/bots/side-view/floor-graph.ts";
import { strengthIn } from "../../../shared/rules/strength.ts";
import { arena, level } from "../../server/sim/fight.ts";
import { emptyRound } from "../../server/sim/plane.ts";

const as = (...heroes) => ({
  party: heroes.length,
  loadouts: Object.fromEntries(heroes.map((hero, seat) => [seat + 1, { hero, weapon: "burst" }])),
});
const gradeOf = (events) => events.find(({ type }) => type === "judge").grade;

/** Runs until a melee minion winds up, and returns it with the beat on which its blow lands. */
function blowComing(fight) {
  const minion = fight.spawn("melee", { distance: 100 });
  fight.runUntil(() => minion.act === "swing");
  return { minion, beat: fight.tempo.beatOf(minion.actEndTick) };
}

describe("the keeper", () => {
  test("an on-beat parry hurts the maker of a blow, calls off its next blow, and lets it fight on later", () => {
    const fight = arena(as("keeper"));
    const { minion, beat } = blowComing(fight);
    fight.press("dash", { beat });
    const { damage } = fight.next("hit", { move: "parry" });

    expect(damage).toBeCloseTo(100 * fight.rules.heroes.keeper.damage * fight.rules.strength.strong.taken);
    expect([minion.state, fight.hero.energy]).toEqual(["stagger", 1]);
    fight.runToBeat(beat + 2);
    expect([fight.hero.hp, minion.state]).toEqual([fight.hero.maxHp, "chase"]);
    expect(fight.nextHitOn(fight.hero).source).toBe(minion.id);
  });

  test("a shield raised off the beat blocks the blow, and returns nothing", () => {
    const fight = arena(as("keeper"));
    const { minion, beat } = blowComing(fight);
    expect(gradeOf(fight.press("dash", { beat, errorMs: -150 }))).toBe("miss");
    fight.next("dodge");

    expect([fight.hero.hp, minion.hp, minion.state]).toEqual([fight.hero.maxHp, minion.maxHp, "chase"]);
  });

  test("a parried shot is stopped, and hurts its shooter without staggering it", () => {
    const fight = arena(as("keeper"));
    const shooter = fight.spawn("ranged", { distance: 160 });
    fight.runUntil(() => shooter.act === "bolt");
    fight.press("dash", { beat: fight.tempo.beatOf(shooter.actEndTick), errorMs: 90 });

    expect(fight.next("hit")).toMatchObject({ move: "parry", target: shooter.id });
    expect(fight.world.volleys[0].spent).toBe(1);
    expect(shooter.state).not.toBe("stagger");
  });

  test("a boss is hurt by a parry, and not staggered", () => {
    const fight = arena(as("keeper"));
    const boss = fight.boss({ distance: 100 });
    fight.runUntil(() => fight.world.hitboxes.length > 0);
    fight.press("dash", { beat: fight.tempo.beatOf(fight.world.hitboxes[0].landTick) });

    expect(fight.next("hit")).toMatchObject({ move: "parry", target: boss.id });
    expect(boss.state).not.toBe("stagger");
  });

  test.each([
    ["behind the shield takes less", 35, 0.6],
    ["in front of it takes all", -35, 1],
  ])("an ally %s of a blow", (_, keeperAhead, factor) => {
    const fight = arena(as("wanderer", "keeper"));
    fight.world.heroes[1].x = fight.hero.x + keeperAhead;
    blowComing(fight);
    expect(fight.nextHitOn(fight.hero).damage).toBeCloseTo(35 * factor);
  });

  test("in the air its dash is as long as the wanderer's", () => {
    const fight = arena(as("keeper"));
    const { x } = fight.hero;
    fight.step({ jump: true });
    fight.press("dash", { beat: fight.beat + 1 });
    fight.runBeats(2);
    expect(fight.hero.x - x).toBeCloseTo(fight.rules.hero.dash.distance);
  });

  test.each(CAMPAIGN.map(({ id }) => id))("in %s it can reach every ledge from wherever the wanderer can", (mode) => {
    const [usual, slow] = ["wanderer", "keeper"].map((hero) => {
      const fight = level({ mode, ...as(hero) });
      const { features, top, bottom } = fight.world.terrain;
      const graph = features && top === bottom ? new FloorGraph(features, fight.hero) : undefined;
      return graph?.ledges.map((goal) => graph.routesTo(goal, "past").size);
    });
    expect(slow).toEqual(usual);
  });
});

describe("the dancer", () => {
  test("a half-beat has a Good window of its own, and each press earns two Groove", () => {
    const fight = arena(as("dancer"));
    const grades = [0, 250, 320, 380].map((errorMs, index) =>
      gradeOf(fight.press("strike", { beat: 6 + 2 * index, errorMs })),
    );
    expect(grades).toEqual(["perfect", "perfect", "good", "miss"]);
    fight.press("strike", { beat: 16 });
    fight.press("strike", { beat: 16.5 });
    expect(fight.hero.groove).toBe(4);
  });

  test("a dash on a half-beat keeps Groove, and cools down from the nearest whole beat", () => {
    const fight = arena(as("dancer"));
    expect(gradeOf(fight.press("dash", { beat: 6.5, errorMs: -20 }))).toBe("perfect");
    expect([fight.hero.groove, fight.hero.dashBeat]).toEqual([2, 6]);
  });

  test("against a guard, a late half-beat still counts with the beat before it", () => {
    const fight = arena(as("dancer"));
    const bearer = fight.dummy("bearer", { distance: 60 });
    const open = guardOf(bearer, fight.world.phase, fight).nextOpening(8);
    expect(fight.attack("strike", { beat: open - 0.5, errorMs: 40 })).toBeUndefined();
    expect(fight.attack("strike", { beat: open + 0.5, errorMs: 40 })).toMatchObject({ target: bearer.id });
  });

  test("Syncopation makes its half-beats stronger", () => {
    const { hero, rules } = emptyRound({ ...as("dancer"), abilities: ["syncopation"] });
    expect(hero.modifiers.halfBeatPower).toBe(rules.abilities.syncopation.power);
    expect(rules.abilities.syncopation.power).toBeGreaterThan(rules.heroes.dancer.halfBeatPower);
  });
});

describe("the clockmaker", () => {
  function withEnergy(setup) {
    const fight = arena(setup);
    fight.hero.energy = fight.rules.heroes.clockmaker.cost;
    return fight;
  }

  test("a field makes the strong enemies inside it weak, for allies too, until it runs down", () => {
    const fight = withEnergy(as("clockmaker", "wanderer"));
    const enemies = [100, 400].map((distance) => fight.dummy("melee", { distance }));
    const strengths = () => enemies.map((enemy) => strengthIn(enemy, fight.world.phase));
    fight.press("anchor");

    expect(fight.hero.energy).toBe(0);
    expect(fight.attack("strike", { seats: [1] }).strength).toBe("weak");
    expect(strengths()).toEqual(["weak", "strong"]);
    fight.runBeats(fight.rules.heroes.clockmaker.fieldBeats);
    expect([fight.hero.eraField, ...strengths()]).toEqual([undefined, "strong", "strong"]);
  });

  test("a blow that is wound up in a field is weak, and the field keeps its era through a flip", () => {
    const fight = withEnergy(as("clockmaker"));
    fight.press("anchor");
    const { minion } = blowComing(fight);
    expect(fight.nextHitOn(fight.hero)).toMatchObject({ strength: "weak", interrupts: false });
    fight.flipPhase();
    fight.runTicks(1);
    expect(strengthIn(minion, fight.world.phase)).toBe("weak");
  });

  test("a press on an anchor's beat holds it, a Miss spends nothing, and one without the energy fizzles", () => {
    const fight = withEnergy({ ...as("clockmaker"), anchors: true });
    fight.press("anchor", { errorMs: 200 });
    fight.runUntil(() => fight.world.anchor);
    fight.press("anchor", { beat: fight.tempo.beatOf(fight.world.anchor.dueTick) });
    expect([fight.world.anchor.held, fight.hero.eraField]).toEqual([true, undefined]);

    fight.hero.energy = 0;
    expect(fight.press("anchor")).toContainEqual(expect.objectContaining({ act: "fizzle" }));
  });

  test("energy comes by itself", () => {
    const fight = arena(as("clockmaker"));
    fight.runBeats(2 * fight.rules.heroes.clockmaker.windBeats);
    expect(fight.hero.energy).toBe(2);
  });
});
