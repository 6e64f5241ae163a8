import { describe, expect, test } from "vitest";
import { WEAPONS } from "../../../content/catalog.ts";
import { playOut } from "./virtual-game.ts";

const FAR = { roundTripMs: 250, jitterMs: 20 };
const overlay = {
  hero: { hp: 9000 },
  anchor: { everyBeats: 6, warningBeats: 3 },
  survival: { rounds: 1, firstRoundBars: 9, lastRoundBars: 9, chasersPerBar: 4 },
  enemies: { chaser: { hp: 600 } },
};
const actsIn = (events) => events.filter(({ type }) => type === "act").map(({ act, t }) => `${act} ${Math.round(t)}`);

describe.each(WEAPONS.ids.slice(1))("the %s, played 250 ms away", (weapon) => {
  const game = playOut([FAR], { mode: "survival", overlay, loadouts: { 1: { hero: "wanderer", weapon } } });
  const [{ events, stats }] = game.clients;
  const hits = game.given.filter(({ type }) => type === "hit");

  test("shows each grade and each act once, as the server then gives it", () => {
    expect(stats.grades.perfect).toBeGreaterThan(10);
    expect(stats.overturned).toBe(0);
    expect(actsIn(events).sort()).toEqual(actsIn(game.given).sort());
  });

  test("predicts at least 95% of its hits, and takes back under 5%", () => {
    expect(hits.filter(({ move }) => move === "shoot").length).toBeGreaterThan(10);
    expect(stats.hitsPredicted - stats.hitsWithdrawn).toBeGreaterThan(0.95 * hits.length);
    expect(stats.hitsWithdrawn).toBeLessThan(0.05 * hits.length);
  });
});
