import fc from "fast-check";
import { expect, test } from "vitest";
import { InputLog, repeatCalls } from "../../../server/sim/input-log.ts";
import { ACTIONS } from "../../../shared/protocol/names.ts";

const axis = fc.oneof(
  fc.constantFrom(0, -0, 1, -1),
  fc.double(),
  fc.integer({ min: -32_768, max: 32_768 }).map((steps) => steps / 32_767),
);
const plain = { noNullPrototype: true };
const press = fc.record({ action: fc.constantFrom(...ACTIONS), atMs: fc.nat().map((steps) => steps / 7) }, plain);
const buttons = { firing: fc.boolean(), jump: fc.boolean(), presses: fc.array(press, { maxLength: 4 }) };
const input = fc.record({ moveX: axis, moveY: axis, aimX: axis, aimY: axis, ...buttons }, plain);
const call = fc.oneof(
  fc.constant(["advance"]),
  fc.tuple(fc.constant("apply"), fc.integer({ min: 1, max: 4 }), fc.nat(28), input),
  fc.tuple(fc.constant("command"), fc.record({ type: fc.string({ unit: "grapheme" }), heroId: fc.nat() }, plain)),
);

test("any calls come back from the log exactly, and in order", () => {
  const repeats = fc.property(fc.array(call, { maxLength: 300, size: "max" }), (calls) => {
    const log = new InputLog();
    for (const [method, ...args] of calls) log[method](...args);
    const repeated = [];
    const simulation = {
      view: { tick: 100 },
      advance: () => repeated.push(["advance"]),
      apply: (heroId, tick, given) => repeated.push(["apply", heroId, 100 - tick, given]),
      command: (command) => repeated.push(["command", command]),
    };
    Array.from(repeatCalls(log.bytes, simulation));
    expect(repeated).toEqual(calls);
  });
  fc.assert(repeats, { seed: 8, numRuns: 30 });
});
