import fc from "fast-check";
import { expect, test } from "vitest";
import { chooseRemovals } from "../../../server/store/retention.ts";

/** The oldest first. */
const recordingsOf = (kinds) =>
  kinds.map((kind, index) => ({
    ...{ runId: `${index}`, endedAt: new Date(index * 1000).toISOString(), size: 100, hasPerson: true },
    ...kind,
  }));
const removedOf = (kinds, cap) => chooseRemovals(recordingsOf(kinds), cap).map(({ runId }) => Number(runId));
const totalOf = (recordings) => recordings.reduce((sum, { size }) => sum + size, 0);

test("a bot's run goes before any person's, however new it is", () => {
  expect(removedOf([{}, {}, { hasPerson: false }], 200)).toEqual([2]);
});

test("when ranked runs fill the cap, a new private run keeps its replay, and the lowest place goes", () => {
  expect(removedOf([{ place: 1 }, { place: 4 }, { place: 2 }, { place: 3 }, {}], 400)).toEqual([1]);
});

test("when first places fill the cap, the newest runs still have their share", () => {
  expect(removedOf([...Array(8).fill({ place: 1 }), {}, {}], 800)).toEqual([0, 1]);
});

test("a recording larger than the cap takes no other with it", () => {
  expect(removedOf([{}, { place: 1, size: 500 }], 400)).toEqual([1]);
});

test("what is left always fits, and a top ten goes only once every other recording outside the share has", () => {
  const kind = fc.record({
    size: fc.integer({ min: 1, max: 300 }),
    place: fc.option(fc.integer({ min: 1, max: 11 }), { nil: undefined, freq: 2 }),
  });
  const holds = fc.property(fc.array(kind, { maxLength: 40 }), fc.integer({ min: 300, max: 3000 }), (kinds, cap) => {
    const recordings = recordingsOf(kinds);
    const removed = chooseRemovals(recordings, cap);
    const left = recordings.filter(({ runId }) => !removed.some((removal) => removal.runId === runId));
    const isTop = ({ place }) => place <= 10;
    const others = left.filter((recording) => !isTop(recording) && recording !== recordings.at(-1));

    expect(totalOf(left)).toBeLessThanOrEqual(cap);
    if (removed.length > 0) expect(totalOf(left)).toBeGreaterThan(0.99 * cap - 300);
    if (removed.some(isTop)) expect(totalOf(others)).toBeLessThanOrEqual(cap / 4);
  });
  fc.assert(holds, { seed: 12, numRuns: 300 });
});
