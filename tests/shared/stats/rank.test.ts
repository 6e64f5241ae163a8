import { expect, test } from "vitest";
import { accuracyOf, rankOf } from "../../../shared/stats/rank.ts";
import { heroWith } from "../../client/ui/tallies.ts";

const hero = (perfect: number, good: number, miss: number, swing = 0) =>
  heroWith({ grades: { perfect, good, miss }, damageTaken: { swing } });

test("a win on the beat and unhurt is an S", () => {
  expect(rankOf(hero(95, 5, 0), "won", 300)).toBe("S");
});

test("rank falls with the damage taken", () => {
  expect([0, 150, 290].map((damage) => rankOf(hero(100, 0, 0, damage), "won", 300))).toEqual(["S", "A", "B"]);
});

test("rank falls with the timing", () => {
  expect([0, 30, 60, 90].map((miss) => rankOf(hero(100 - miss, 0, miss), "won", 300))).toEqual(["S", "A", "B", "C"]);
});

test("the worst win outranks the best defeat", () => {
  expect(rankOf(hero(0, 0, 50, 5000), "won", 300)).toBe("C");
  expect(rankOf(hero(100, 0, 0), "lost", 300)).toBe("D");
});

test("a hero who pressed nothing has an accuracy of 0", () => {
  expect(accuracyOf(hero(0, 0, 0))).toBe(0);
});
