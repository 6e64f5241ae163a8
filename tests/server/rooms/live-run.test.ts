import { expect, test } from "vitest";
import { HeroControllers } from "../../../server/rooms/hero-controllers.ts";
import { LiveRun } from "../../../server/rooms/live-run.ts";
import { IDLE_INPUT } from "../../../shared/protocol/input.ts";
import { resolveRules } from "../../../content/rules.ts";

function started() {
  const rules = resolveRules("level1", "normal");
  const run = new LiveRun(
    rules,
    (onEvent) => new HeroControllers({ mode: "level1", rules, seed: 1, heroIds: [1], onEvent }),
    0,
  );
  run.driver.assign(1, undefined);
  return { run, originMs: run.publish().song.originMs };
}

test("ticks are counted from the song's origin, however unevenly the room wakes", () => {
  const { run, originMs } = started();
  for (const songMs of [3, 57, 61, 900, 1499, 2400, 4001]) run.catchUp(originMs + songMs);
  expect(run.tick).toBe(240);
});

test("input that queued up during a stall of the server is played, and not idled over", () => {
  const { run, originMs } = started();
  run.catchUp(originMs + 2001);
  const nowMs = originMs + 3001;
  const inputs = Array(27).fill({ ...IDLE_INPUT, moveX: 1 });
  for (const firstTick of [121, 148]) run.driver.receive(1, { firstTick, inputs }, run.songTick(nowMs));
  run.catchUp(nowMs);
  expect(run.driver.simulation.view.heroes[0].x).toBe(1180 + 54 * 5);
});

test("a server that has slept counts in again where it stopped", () => {
  const { run, originMs } = started();
  run.catchUp(originMs + 2501);
  run.catchUp(originMs + 600_000);
  expect(run.tick).toBe(150);
  expect(run.publish().song.playBeat).toBe(5);
});

test("a few runs fall due together, and a few hundred are spread over the time between patches", () => {
  const rules = resolveRules("level1", "normal");
  const dues = Array.from({ length: 320 }, (_, index) => {
    const nowMs = index * 7.3;
    const { originMs } = new LiveRun(rules, () => ({ simulation: {} }), nowMs).publish().song;
    expect(originMs - nowMs).toBeGreaterThanOrEqual(200);
    expect(originMs - nowMs).toBeLessThan(250);
    return Math.round(originMs) % 50;
  });
  expect(new Set(dues.slice(0, 12)).size).toBeLessThanOrEqual(2);
  expect([0, 10, 20, 30, 40].map((ms) => dues.filter((due) => due === ms).length)).toEqual(Array(5).fill(64));
});
