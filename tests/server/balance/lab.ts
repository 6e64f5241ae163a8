import { afterAll } from "vitest";
import { RunPool } from "../../../server/balance/run-pool.ts";
import { parseBotSpec } from "../../../server/bots/spec.ts";

/** A pool that lasts as long as the test file. */
export function usePool(workers) {
  const pool = new RunPool(workers, 0);
  afterAll(() => pool.close());
  return pool;
}

/** `vs` is one tuning, or a list of them. */
export const plan = ({ bots = ["average"], vs = [], ...fields } = {}) => ({
  modes: ["level1"],
  difficulties: ["normal"],
  bots: bots.map(parseBotSpec),
  party: 1,
  latencyMs: 0,
  seed: 1,
  runs: 20,
  tunings: [],
  vs: [vs].flat().map((tuning, index) => ({ name: `vs ${index + 1}`, tuning })),
  sweeps: [],
  ...fields,
});

/** A level that is over in half the time, and that `average` wins about as often as not. */
export const SHORT = { hero: { hp: 40 }, enemies: { melee: { hp: 1 }, ranged: { hp: 1 }, boss: { hp: 1500 } } };

/** Nobody can hurt anybody. */
export const STALEMATE = {
  hero: { attack: 0 },
  enemies: { melee: { attack: 0 }, ranged: { attack: 0 }, boss: { attack: 0 } },
};
