import { expect, test } from "vitest";
import { InputQueue } from "../../../client/input/input-queue.ts";
import { CENTRE } from "../../../client/input/stick.ts";
import { judgePress } from "../../../shared/time/grading.ts";
import { MAX_PRESSES_PER_TICK } from "../../../shared/protocol/input.ts";
import { TEMPO } from "../../standard-tempo.ts";

/** The song starts at local time 10,000, and was paused before that. Times given to these functions are song times. */
function keyboard() {
  const queue = new InputQueue((localMs) => (localMs < 10_000 ? undefined : localMs - 10_000));
  const down = (ms, button, source = button) => queue.add(10_000 + ms, { type: "down", source, button });
  const up = (ms, source) => queue.add(10_000 + ms, { type: "up", source });
  const at = (tick, upJumps = false) => queue.take(tick, CENTRE, upJumps);
  const over = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => at(first + index));
  return { queue, down, up, at, over };
}

test("a press travels in the tick of its own moment with its own stamp, however late the frame comes", () => {
  const { down, up, over } = keyboard();
  down(1020, "strike");
  up(1025, "strike");

  const ticks = over(55, 75);

  expect(ticks.flatMap((input) => input.presses)).toEqual([{ action: "strike", atMs: 1020 }]);
  expect(ticks[62 - 55].presses).toHaveLength(1);
  expect(judgePress(1020, 62, 0, { rules: { beat: { perfectMs: 50, goodMs: 110 } }, tempo: TEMPO })).toMatchObject({
    grade: "perfect",
    errorMs: 20,
  });
});

test("a press that the browser delivers late goes in the next tick, and keeps its stamp", () => {
  const { down, at } = keyboard();
  at(63);
  down(1000, "dash");

  expect(at(64).presses).toEqual([{ action: "dash", atMs: 1000 }]);
});

test("a tap of a direction or of Jump between two ticks counts for one tick", () => {
  const { down, up, over } = keyboard();
  for (const button of ["left", "jump"]) {
    down(1002, button);
    up(1006, button);
  }

  expect(over(60, 62)).toMatchObject([
    { moveX: 0, jump: false },
    { moveX: -1, jump: true },
    { moveX: 0, jump: false },
  ]);
});

test("a direction is held for as many ticks as its key was, even when one frame covers them all", () => {
  const { down, up, over } = keyboard();
  down(1001, "right");
  up(1101, "right");

  expect(over(55, 75).filter((input) => input.moveX === 1)).toHaveLength(6);
});

test("of two opposite directions the later wins, and the earlier goes on when it is let go", () => {
  const { down, up, at } = keyboard();
  down(0, "right");
  down(100, "left");
  up(200, "left");

  expect([at(1).moveX, at(7).moveX, at(13).moveX]).toEqual([1, -1, 1]);
});

test("a button held by two keys stays down until both are up", () => {
  const { down, up, at } = keyboard();
  down(0, "shoot", "KeyK");
  down(10, "shoot", "Mouse2");
  up(20, "KeyK");
  up(100, "Mouse2");

  expect([at(3).firing, at(7).firing]).toEqual([true, false]);
});

test("a key overrides the stick only while it is held", () => {
  const { queue, down, up, at } = keyboard();
  queue.add(10_000, { type: "stick", to: { x: 0.5, y: 0 } });
  down(50, "left");
  up(100, "left");

  expect([at(1).moveX, at(4).moveX, at(7).moveX]).toEqual([0.5, -1, 0.5]);
});

test("changes from two devices are put in the order in which they happened", () => {
  const { down, at } = keyboard();
  down(1030, "strike");
  down(1000, "dash");

  expect(at(60).presses).toEqual([{ action: "dash", atMs: 1000 }]);
});

test("presses past one tick's limit wait for the next", () => {
  const { down, over } = keyboard();
  for (const action of ["strike", "shoot", "slam", "dash", "anchor"]) down(1000, action);

  expect(over(60, 61).map((input) => input.presses.length)).toEqual([MAX_PRESSES_PER_TICK, 1]);
});

test("a press made in a pause, or long ago, does nothing now, but a key held since then still steers", () => {
  const { down, at } = keyboard();
  down(-500, "strike");
  down(-400, "right");
  down(100, "slam");

  expect(at(120)).toMatchObject({ presses: [], moveX: 1 });
});

test("clearing lets go of keys and stick alike", () => {
  const { queue, down, at } = keyboard();
  down(0, "shoot");
  queue.add(10_000, { type: "stick", to: { x: 1, y: 0 } });
  at(1);
  down(20, "left");
  queue.clear();

  expect(at(2)).toMatchObject({ moveX: 0, firing: false });
});

test("Up jumps in a lane, and only there", () => {
  const { down, at } = keyboard();
  down(0, "up");
  down(100, "up");

  expect([at(0, true).jump, at(6, false).jump]).toEqual([true, false]);
});
