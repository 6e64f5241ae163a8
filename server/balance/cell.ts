import assert from "node:assert";
import type { CellResult, Comparison } from "../../shared/protocol/lab.ts";
import type { Difficulty, Mode } from "../../shared/protocol/names.ts";
import { formatBotSpec, type AnyBotSpec } from "../bots/spec.ts";
import { rulesFor } from "../tuning/tuning.ts";
import { AbilityEffects } from "./abilities/effects.ts";
import { changesOf, testsAbilities, type ExperimentPlan } from "./plan.ts";
import { valueAt } from "./rule-range.ts";
import { tunedValues } from "./rule-values.ts";
import { choiceOf, describeRun, modeOrLevelOf } from "./run-choice.ts";
import { isWon, type RunRecord, type SeriesSetup } from "./run-record.ts";
import { halfWidth } from "./statistics/estimate.ts";
import { PairedSeries } from "./summary/paired-series.ts";
import { RunSeries } from "./summary/series.ts";
import { sum } from "./totals.ts";

interface Alternative {
  readonly setup: SeriesSetup;
  readonly series: PairedSeries;
}

/** One bot on one mode and difficulty: under the plan's own rules, and under each change to them. */
export class Cell {
  private readonly setup: SeriesSetup;
  private readonly series = new RunSeries();
  private readonly alternatives: readonly Alternative[];
  private readonly effects: AbilityEffects | undefined;
  private abilityRunSeconds = 0;

  constructor(
    private readonly plan: ExperimentPlan,
    mode: Mode,
    private readonly difficulty: Difficulty,
    bot: AnyBotSpec,
  ) {
    const { party, latencyMs, tunings, overrides } = plan;
    const choice = choiceOf(mode, overrides);
    const played = modeOrLevelOf(choice);
    this.setup = { ...choice, bot, party, latencyMs, rules: rulesFor(played, difficulty, tunings) };
    this.alternatives = changesOf(plan).map((change) => ({
      setup: { ...this.setup, rules: rulesFor(played, difficulty, [...tunings, change]) },
      series: new PairedSeries(),
    }));
    this.effects = testsAbilities(plan, mode) ? new AbilityEffects() : undefined;
  }

  get setups(): SeriesSetup[] {
    const assigned = this.effects ? [{ ...this.setup, assignsAbilities: true }] : [];
    return [this.setup, ...this.alternatives.map(({ setup }) => setup), ...assigned];
  }

  get played(): number {
    return this.series.runs * this.setups.length;
  }

  /**
   * The number of runs that the cell will have played when it is done. An error shrinks with the square root of the
   * runs.
   */
  get expected(): number {
    const { runs, error } = this.plan;
    if (error === undefined) return runs * this.setups.length;
    const needed = this.played === 0 ? 1 / error ** 2 : this.series.runs * Math.max(1, this.widestError() / error) ** 2;
    return Math.min(runs, Math.ceil(needed)) * this.setups.length;
  }

  get isDone(): boolean {
    return this.played >= this.expected;
  }

  get simulatedSeconds(): number {
    const others = this.alternatives.map(({ series }) => series.after.simulatedSeconds);
    return this.series.simulatedSeconds + sum(others) + this.abilityRunSeconds;
  }

  /** `batch` has a list of runs for each of `setups`, all on the same seeds. */
  add([own = [], ...others]: readonly RunRecord[][]): void {
    own.forEach((before, seedIndex) => {
      this.series.add(before);
      this.alternatives.forEach(({ series }, index) => {
        const after = others[index]?.[seedIndex];
        assert(after, "A batch is missing a run");
        series.add(before, after);
      });
    });
    for (const record of others[this.alternatives.length] ?? []) {
      this.effects?.add(record.run.seed, isWon(record));
      this.abilityRunSeconds += record.run.seconds;
    }
  }

  result(): CellResult {
    const { difficulty } = this;
    const { mode, bot, rules } = this.setup;
    const { sweep, overrides } = this.plan;
    const tuning = tunedValues(modeOrLevelOf(this.setup), difficulty, rules);
    const effects = this.effects && { abilityEffects: this.effects.result() };
    const cell = { mode, difficulty, bot: formatBotSpec(bot), ...describeRun(mode, overrides) };
    const own = { ...cell, ...this.series.summary(), ...effects, tuning };
    if (sweep) {
      const { path } = sweep;
      const points = this.alternatives.map((each) => ({
        value: valueAt(each.setup.rules, path),
        ...this.compare(each),
      }));
      return { ...own, sweep: { path, value: valueAt(rules, path), points } };
    }
    const [vs] = this.alternatives;
    return vs ? { ...own, vs: this.compare(vs) } : own;
  }

  private compare({ setup, series }: Alternative): Comparison {
    const tuning = tunedValues(modeOrLevelOf(setup), this.difficulty, setup.rules);
    return { ...series.difference(), ...series.after.summary(), tuning };
  }

  private widestError(): number {
    const others = this.alternatives.flatMap(({ series }) => [series.after.winRate, series.winRateDelta]);
    return Math.max(...[this.series.winRate, ...others].map(({ interval }) => halfWidth(interval)));
  }
}
