import { expect, test } from "vitest";
import { tickToMs } from "../../../../shared/time/ticks.ts";
import { arena, level } from "../fight.ts";
import { BEAT_MS } from "../../../standard-tempo.ts";

const judged = (events) => events.find((event) => event.type === "judge");

test("the beat is 120 BPM, and nobody moves during the one-bar count-in", () => {
  const fight = level();
  fight.held = { moveX: 1 };
  fight.runToBeat(3);
  expect([BEAT_MS, fight.hero.x]).toEqual([500, 1180]);
  fight.runToBeat(4);
  expect(fight.hero.x).toBeGreaterThan(1180);
});

test.each([
  [0, "perfect", 1],
  [-50, "perfect", 1],
  [50, "perfect", 1],
  [51, "good", 0.8],
  [-110, "good", 0.8],
  [110, "good", 0.8],
  [111, "miss", 0.4],
  [-200, "miss", 0.4],
])("a press %i ms from the beat is %s, at %f of full power", (errorMs, grade, power) => {
  const fight = arena();
  fight.dummy("boss");
  const events = fight.press("strike", { errorMs });

  expect(judged(events)).toMatchObject({ grade, errorMs });
  expect(events.find((event) => event.type === "hit").damage).toBe(60 * power);
});

test("Strike, Shoot and Slam share one graded press per beat, and Dash and Anchor have one each", () => {
  const grades = (actions) =>
    arena()
      .press(actions)
      .filter((event) => event.type === "judge")
      .map((event) => event.grade);

  expect(grades(["strike", "shoot", "slam"])).toEqual(["perfect", "miss", "miss"]);
  expect(grades(["strike", "dash", "anchor"])).toEqual(["perfect", "perfect", "perfect"]);
  expect(grades(["dash", "anchor", "dash", "anchor"])).toEqual(["perfect", "perfect", "miss", "miss"]);
});

test.each([
  [1, 0],
  [2, 0],
  [3, 2],
])("a Perfect Anchor press %i beats after another leaves %i Groove", (gap, groove) => {
  const fight = arena();
  fight.press("anchor");
  const events = fight.press("anchor", { beat: fight.hero.gradedAnchorBeat + gap });

  expect([judged(events).grade, fight.hero.groove]).toEqual(["perfect", groove]);
});

test("holding anchors that fall due every second beat costs no Groove", () => {
  const fight = arena({ tuning: { anchor: { everyBeats: 2 } } });
  fight.press("anchor");
  fight.press("anchor", { beat: fight.hero.gradedAnchorBeat + 2 });

  expect(fight.hero.groove).toBe(2);
});

test.each([
  ["from the future", 20],
  ["from long ago", -500],
  ["that is not a number", NaN],
  ["that is infinite", Infinity],
])("a press with a stamp %s is a Miss", (_, offsetMs) => {
  const fight = arena();
  fight.step({ presses: [{ action: "strike", atMs: tickToMs(fight.world.tick + 1) + offsetMs }] });

  expect(fight.eventsOf("judge")).toMatchObject([{ grade: "miss", errorMs: 0 }]);
});

test("Groove adds up to 30% damage", () => {
  const fight = arena();
  fight.dummy("boss");
  const firstStrikes = Array.from({ length: 18 }, () => fight.attack("strike")).filter((hit) => hit.move === "strike1");

  expect(firstStrikes.map((hit) => hit.damage)).toEqual([60, 64.5, 69, 73.5, 78, 78]);
});

test("a Miss empties Groove and restarts the chain", () => {
  const fight = arena();
  fight.dummy("boss");
  fight.press("strike");
  fight.press("strike");

  expect(fight.attack("strike", { errorMs: 200 })).toMatchObject({ move: "strike1", damage: 24 });
  expect(fight.hero.groove).toBe(0);
});

test("resting is not a Miss, though Groove fades after two idle bars", () => {
  const fight = arena();
  for (let count = 0; count < 3; count++) fight.press("strike");
  fight.runBeats(8);
  expect(fight.hero.groove).toBe(3);
  fight.runBeats(3);
  expect(fight.hero.groove).toBe(0);
});
