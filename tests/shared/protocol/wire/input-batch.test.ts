import fc from "fast-check";
import { expect, test } from "vitest";
import { tickAt } from "../../../../shared/time/ticks.ts";
import { IDLE_INPUT } from "../../../../shared/protocol/input.ts";
import { ACTIONS } from "../../../../shared/protocol/names.ts";
import { asSent, decodeBatch, encodeBatch } from "../../../../shared/protocol/wire/input-batch.ts";

const number = fc.oneof(fc.double(), fc.double({ min: -2, max: 2 }));
const input = fc.record({
  ...{ moveX: number, moveY: number, aimX: number, aimY: number, firing: fc.boolean(), jump: fc.boolean() },
  presses: fc.array(fc.record({ action: fc.constantFrom(...ACTIONS), atMs: number }), { maxLength: 6 }),
});
const numbersOf = ({ moveX, moveY, aimX, aimY, presses }) => [
  moveX,
  moveY,
  aimX,
  aimY,
  ...presses.map(({ atMs }) => atMs),
];

test("whatever the controls give, the server reads finite numbers, and the very ones that the client predicts from", () => {
  const holds = (given, tick) => {
    const sent = asSent(given, tick);
    expect(numbersOf(sent).every(Number.isFinite)).toBe(true);
    expect(decodeBatch(encodeBatch({ runNumber: 1, firstTick: tick, inputs: [given] })).inputs).toEqual([sent]);
  };
  fc.assert(fc.property(input, fc.nat(108_000), holds), { seed: 1, numRuns: 500 });
});

test("any bytes are a batch of finite numbers or are refused, and never throw", () => {
  const bytes = fc.oneof(fc.uint8Array({ maxLength: 40 }), fc.uint8Array({ max: 4, minLength: 12, maxLength: 22 }));
  const batches = fc.sample(bytes, { seed: 1, numRuns: 2000 }).map(decodeBatch).filter(Boolean);
  expect(batches.length).toBeGreaterThan(20);
  expect(batches.flatMap(({ inputs }) => inputs.flatMap(numbersOf)).every(Number.isFinite)).toBe(true);
});

test("a stamp travels to a twentieth of a millisecond, at the end of the longest run too", () => {
  const atMs = 1_799_987.654;
  const [press] = asSent({ ...IDLE_INPUT, presses: [{ action: "dash", atMs }] }, tickAt(atMs)).presses;
  expect(Math.abs(press.atMs - atMs)).toBeLessThanOrEqual(0.025);
});
