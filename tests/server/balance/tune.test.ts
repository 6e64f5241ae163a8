import { describe, expect, test } from "vitest";
import { MODES } from "../../../content/catalog.ts";
import { mergeTunings } from "../../../server/balance/tune/merge-tunings.ts";
import { search } from "../../../server/balance/tune/search.ts";
import { rulesFor } from "../../../server/tuning/tuning.ts";
import { DIFFICULTIES } from "../../../shared/protocol/names.ts";

const HP = { path: "hero.hp", low: 100, high: 900, start: 300, easierDirection: 1 };
const ATTACK = { path: "enemies.melee.attack", low: 10, high: 110, start: 50, easierDirection: -1 };

/** Searches a made-up game whose win rate is `rateOf(hp, attack)`. */
function searchFor(winRate, parameters, rateOf) {
  const measure = async (values) => ({ values, winRate: { value: rateOf(...Object.values(values)) } });
  return search(parameters, { winRate, tolerance: 0.02 }, measure);
}

describe("the search", () => {
  test("changes nothing when the target is already met", async () => {
    expect((await searchFor(0.3, [HP], (hp) => hp / 1000)).values).toEqual({ "hero.hp": 300 });
  });

  test.each([0.12, 0.6, 0.89])("finds a rate of %f on either side of the start", async (target) => {
    const { winRate } = await searchFor(target, [HP], (hp) => hp / 1000);
    expect(Math.abs(winRate.value - target)).toBeLessThanOrEqual(0.01);
  });

  test("moves each rule the way that helps, and leaves one that does nothing", async () => {
    const idle = { path: "hero.speed", low: 100, high: 500, start: 300, easierDirection: 0 };
    const { values } = await searchFor(0.6, [HP, ATTACK, idle], (hp, attack) => hp / (hp + 20 * attack));
    expect([values[HP.path] > 300, values[ATTACK.path] < 50, values[idle.path]]).toEqual([true, true, 300]);
  });

  test("looks the other way when the expected way never gets there", async () => {
    const { values } = await searchFor(0.5, [HP], (hp) => Math.abs(hp - 300) / (hp < 300 ? 250 : 5000));
    expect(values[HP.path]).toBe(175);
  });

  test("returns the nearest end for a target that is out of reach", async () => {
    expect((await searchFor(0.99, [HP], (hp) => hp / 1000)).values).toEqual({ "hero.hp": 900 });
  });
});

test("merged tunings give the same rules as the separate ones, in every scope", () => {
  const tunings = [
    { groove: { bonus: 0.1 }, difficulties: { hard: { hero: { hp: 111, speed: 222 } } } },
    { modes: { level1: { hero: { hp: 333 } } }, enemies: { melee: { attack: 50 } } },
  ];
  const merged = mergeTunings(tunings);
  expect(merged.groove).toEqual({ bonus: 0.1 });
  for (const mode of MODES.ids) {
    for (const level of DIFFICULTIES) expect(rulesFor(mode, level, [merged])).toEqual(rulesFor(mode, level, tunings));
  }
});
