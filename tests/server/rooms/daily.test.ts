import { afterEach, expect, test, vi } from "vitest";
import { LIMITS } from "../../../server/rooms/limits.ts";
import { Party } from "../../../server/rooms/party.ts";
import { drawRoute } from "../../../content/modes/expedition/route.ts";

afterEach(() => vi.useRealTimers());

function lobbyAt(time, difficulty = "normal") {
  vi.setSystemTime(time);
  const party = new Party({ kind: "coop", mode: "expedition", difficulty, isPublic: true }, [], LIMITS);
  const host = party.admit("Ada", {}, 0);
  party.connect(host, 0);
  const configure = (change) => party.command(host, { type: "configure", ...change }, 0);
  configure({ daily: true });
  function start() {
    party.command(host, { type: "ready", ready: true }, 0);
    return party.run.driver.simulation.view.room.stops;
  }
  return { configure, start, day: () => party.describe().daily };
}

test("the daily seed is the same for everyone on one UTC date, and is that date's digits", () => {
  const route = drawRoute(20260131);
  expect(lobbyAt("2026-01-31T00:00:00Z").start()).toEqual(route);
  expect(lobbyAt("2026-02-01T07:59:59+08:00", "hard").start()).toEqual(route);
  expect(lobbyAt("2026-02-01T00:00:00Z").start()).not.toEqual(route);
});

test("a run has the date on which it starts, and keeps it to its end", () => {
  const { configure, start, day } = lobbyAt("2026-01-31T23:59:00Z");
  vi.setSystemTime("2026-02-01T23:59:00Z");
  expect(start()).toEqual(drawRoute(20260201));
  vi.setSystemTime("2026-02-02T00:01:00Z");
  configure({ daily: false });
  configure({ isPublic: false });
  expect(day()).toBe("2026-02-01");
});

test.each([{ daily: false }, { mode: "survival" }])("configuring %o gives up the daily seed", (change) => {
  const { configure, day } = lobbyAt("2026-01-31T12:00:00Z");
  configure({ difficulty: "easy" });
  expect(day()).toBe("2026-01-31");
  configure(change);
  expect(day()).toBeUndefined();
});
