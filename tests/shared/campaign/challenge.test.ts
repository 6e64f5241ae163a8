import { expect, test } from "vitest";
import { MODES } from "../../../content/catalog.ts";
import { checkLevel } from "../../../server/levels/check.ts";
import { countChallenge, meetsChallenge, newChallengeState } from "../../../shared/campaign/challenge.ts";

const hit = (source, target, move, strength) => ({ type: "hit", t: 1000, source, target, move, strength });

const EVENTS = [
  { type: "phase", t: 0, phase: "past" },
  { type: "goal", t: 0, goal: "guard" },
  hit(1, 9, "strike1", "weak"),
  hit(2, 9, "strike3", "strong"),
  hit(1, 9, "slam", "weak"),
  hit(9, 1, "swing", "strong"),
  { type: "death", t: 2000, id: 9 },
  { type: "phase", t: 4000, phase: "future" },
  { type: "goal", t: 5000, goal: "boss" },
  hit(10, 2, "fall", "boss"),
  { type: "death", t: 6000, id: 2 },
  { type: "end", t: 12_000, outcome: "won" },
];

test.each([
  [{ count: "hits" }, 3],
  [{ count: "hits", moves: ["strike"] }, 2],
  [{ count: "hits", moves: ["strike3", "slam"], strength: "weak" }, 1],
  [{ count: "hitsTaken" }, 2],
  [{ count: "hitsTaken", during: "boss" }, 1],
  [{ count: "kills" }, 1],
  [{ count: "downs" }, 1],
  [{ count: "flips" }, 1],
  [{ count: "seconds" }, 12],
  [{ count: "seconds", during: "boss" }, 7],
])("%j counts %d for the whole party", (limit, count) => {
  const state = newChallengeState([limit]);
  for (const event of EVENTS) countChallenge([limit], state, event);

  expect(state.counts).toEqual([count]);
});

test("a challenge is met only within every limit, and a level with none has no such medal", () => {
  const limits = [
    { count: "hits", atLeast: 3 },
    { count: "downs", atMost: 0 },
  ];

  expect(meetsChallenge(limits, [3, 0])).toBe(true);
  expect([meetsChallenge(limits, [2, 0]), meetsChallenge(limits, [3, 1])]).toEqual([false, false]);
  expect(meetsChallenge([], [])).toBe(false);
});

test.each([
  [{ count: "hits" }, "challenge[1] needs atLeast or atMost"],
  [{ count: "hits", atLeast: 2, atMost: 1 }, "can never hold"],
  [{ count: "seconds", moves: ["slam"], atMost: 9 }, "challenge[1].moves is only for"],
  [{ count: "hits", during: "bos", atLeast: 1 }, `"bos", which is no stage's goal`],
])("a level with the limit %j is refused", (limit, message) => {
  expect(() => checkLevel({ ...MODES.get("level1").level, challenge: [limit] })).toThrow(message);
});
