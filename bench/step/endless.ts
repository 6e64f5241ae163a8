import assert from "node:assert/strict";
import { resolveRules } from "../../content/rules.ts";
import { BotRun } from "../../server/balance/bot-run.ts";
import { parseBotSpec } from "../../server/bots/spec.ts";
import { quantile } from "../net/server-process.ts";
import type { Figure } from "../section.ts";

const FAR_ROUND = 50;
/** A sample lasts one bar, so that each holds the same number of on-beat decisions. */
const TICKS_PER_BAR = 120;

/** Compares two rounds of one endless run, played by a bot that takes no damage. Its decisions are in the times. */
export function measureEndless(): Figure {
  const rules = resolveRules("survival", "normal", [{ survival: { endless: 1 }, threat: { damage: 0 } }]);
  const run = new BotRun({ mode: "survival", rules, seed: 1, bot: parseBotSpec("skilled"), party: 1, latencyMs: 0 });
  const { view } = run.simulation;
  const barsByRound: number[][] = [];
  while (view.goal.done < FAR_ROUND) {
    assert.equal(view.outcome, undefined);
    const [round, startMs] = [view.upgradeStep ? undefined : view.round?.number, performance.now()];
    for (let tick = 0; tick < TICKS_PER_BAR; tick++) run.step();
    if (round !== undefined) (barsByRound[round] ??= []).push(performance.now() - startMs);
  }
  const medianOf = (round: number): number => quantile(barsByRound[round] ?? [], 0.5);
  const { rounds } = rules.survival;
  return {
    name: `An endless run's step in round ${FAR_ROUND}, against round ${rounds}`,
    value: medianOf(FAR_ROUND) / medianOf(rounds),
    unit: "×",
    atMost: 2,
  };
}
