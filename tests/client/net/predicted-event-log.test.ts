import { expect, test } from "vitest";
import { emptyStats, PredictedEventLog } from "../../../client/net/predicted-event-log.ts";

const dart = { type: "hit", t: 1000, source: 9, target: 1, move: "volley", damage: 5 };

test.each([
  ["the very shot that was shown", {}, 0],
  ["a later dart of the volley that was shown, within its grace", { t: 1085 }, 0],
  ["a shot after that grace", { t: 1600 }, 1],
  ["a shot before the one shown", { t: 900 }, 1],
  ["another enemy's shot", { source: 8 }, 1],
  ["another attack within the grace", { t: 1085, move: "rain" }, 1],
])("a hit is shown, and counts as unseen, only if it was not predicted: %s", (_, change, unseen) => {
  const stats = emptyStats();
  const eventLog = new PredictedEventLog(1, stats);
  eventLog.show(dart);
  expect(eventLog.settle({ ...dart, ...change }, 600)).toBe(unseen === 1);
  expect(stats).toMatchObject({ shotsTaken: 1, shotsUnseen: unseen });
});
