import { describe, expect, test } from "vitest";
import { virtualGame } from "./virtual-game.ts";

const NEAR = { roundTripMs: 0 };
const FAR = { roundTripMs: 250, jitterMs: 20 };

/** The totals of one solo run for each seed. A run is cut off after `beats`. */
function totalsOf(link, bpm, seeds, beats, options) {
  const totals = {};
  for (let seed = 1; seed <= seeds; seed++) {
    const game = virtualGame([link], { ...options(seed), seed, tempo: { bpm, beatsPerBar: 4 } });
    game.runUntil(() => game.run.result || game.nowMs > (beats * 60_000) / bpm);
    const { grades, ...counts } = game.clients[0].stats;
    for (const [name, count] of Object.entries({ ...grades, ...counts })) totals[name] = (totals[name] ?? 0) + count;
  }
  return { ...totals, presses: totals.perfect + totals.good + totals.miss };
}

// These are the targets of the `link` and `dodging` benchmarks, in virtual time.
describe.each([60, 180])("at %i BPM, a player 250 ms away", (bpm) => {
  test("gets as many Perfects as one beside the server, keeps them, and takes at most a quarter more damage", () => {
    const [near, far] = [NEAR, FAR].map((link) =>
      totalsOf(link, bpm, 12, 180, () => ({ persona: "skilled", restrictions: [] })),
    );
    expect(far.presses).toBeGreaterThan(1000);
    expect(Math.abs(far.perfect / far.presses - near.perfect / near.presses)).toBeLessThanOrEqual(0.02);
    expect(far.overturned).toBe(0);
    expect(far.damageTaken / far.ticks).toBeLessThanOrEqual((1.25 * near.damageTaken) / near.ticks);
  }, 120_000);

  test("is hit by no shot that missed on screen, in the Warden's hall or among cover", () => {
    const far = totalsOf(FAR, bpm, 6, 240, (seed) => ({
      mode: "expedition",
      persona: "novice",
      overlay: { hero: { hp: 1e6, attack: 2 }, expedition: { firstStep: seed % 2 ? 12 : 5 } },
    }));
    expect(far.shotsTaken).toBeGreaterThan(50);
    expect(far.shotsUnseen).toBe(0);
  }, 120_000);
});

test("in a party 250 ms away, no shot hits unseen after a Slam, or when an ally stops the shot before it", () => {
  const stats = [4, 5].flatMap((seed) => {
    const options = { mode: "level6", startGoal: "nautilus", persona: "novice", seed };
    const game = virtualGame(Array(4).fill({ ...FAR, fps: 30 }), {
      ...options,
      tempo: { bpm: 160, beatsPerBar: 4 },
      overlay: { hero: { hp: 1e6 }, enemies: { nautilus: { hp: 3000 } } },
    });
    game.runUntil(() => game.nowMs > 60_000);
    return game.clients.map((client) => client.stats);
  });
  const sum = (key) => stats.reduce((total, own) => total + own[key], 0);
  expect(sum("shotsTaken")).toBeGreaterThan(50);
  expect(sum("shotsUnseen")).toBe(0);
});
