import assert from "node:assert";
import { BASELINE, type CellResult, type Comparison, type RuleValues } from "../../shared/protocol/lab.ts";
import type { RunKind } from "../../shared/protocol/lab-rows.ts";
import type { Difficulty, Mode } from "../../shared/protocol/names.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { formatBotSpec, type AnyBotSpec } from "../bots/spec.ts";
import { rulesFor } from "../tuning/tuning.ts";
import { CellAbilities } from "./abilities/cell-abilities.ts";
import { testsAbilities, type ExperimentPlan, type Variant } from "./plan.ts";
import { valueAt } from "./rule-range.ts";
import { changedValues } from "./rule-values.ts";
import { choiceOf, describeRun, modeOrLevelOf } from "./run-choice.ts";
import type { RunRecord, SeriesSetup } from "./run-record.ts";
import { halfWidth } from "./statistics/estimate.ts";
import { PairedSeries } from "./summary/paired-series.ts";
import { RunSeries } from "./summary/series.ts";

/** A setup, and what its runs' rows call it. */
export interface LabelledSetup {
  readonly setup: SeriesSetup;
  readonly kind: RunKind;
  readonly variant: string;
  /** The other variants that have the same rules, and so the same runs. */
  readonly alsoVariants?: string[];
}

/**
 * Plays every setup on the same seeds, and yields a few seeds at a time, with a list of runs for each setup. It ends
 * early if the experiment is stopped. A cell may have only one such call under way.
 */
export type Play = (setups: readonly LabelledSetup[], seed: number, runs: number) => AsyncIterable<RunRecord[][]>;

interface Alternative {
  readonly name: string;
  /** The setup whose runs it takes, which is an earlier one's if their rules are the same. */
  readonly source: LabelledSetup;
  readonly isRepeat: boolean;
  readonly series: PairedSeries;
}

/** One bot on one mode and difficulty: under the plan's own rules, and under each change to them. */
export class Cell {
  private readonly setup: SeriesSetup;
  private readonly series = new RunSeries();
  private readonly alternatives: readonly Alternative[];
  private readonly abilities: CellAbilities | undefined;
  private readonly setups: readonly LabelledSetup[];
  private untuned: Rules | undefined;
  /** How many seeds each of `setups` will play, as far as the cell can tell. */
  private seeds: number;

  constructor(
    private readonly plan: ExperimentPlan,
    variants: readonly Variant[],
    mode: Mode,
    readonly difficulty: Difficulty,
    bot: AnyBotSpec,
  ) {
    const { party, latencyMs, tunings, overrides, sweeps } = plan;
    const choice = choiceOf(mode, overrides);
    const played = modeOrLevelOf(choice);
    this.setup = { ...choice, bot, party, latencyMs, rules: rulesFor(played, difficulty, tunings) };
    const own: LabelledSetup = { setup: this.setup, kind: "baseline", variant: BASELINE, alsoVariants: [] };
    const byRules = new Map([[JSON.stringify(this.setup.rules), own]]);
    const kind = sweeps.length > 0 ? "sweep" : "vs";
    this.alternatives = variants.map(({ name, tuning }) => {
      const rules = rulesFor(played, difficulty, [...tunings, tuning]);
      const key = JSON.stringify(rules);
      const same = byRules.get(key);
      same?.alsoVariants?.push(name);
      const source = same ?? { setup: { ...this.setup, rules }, kind, variant: name, alsoVariants: [] };
      byRules.set(key, source);
      return { name, source, isRepeat: same !== undefined, series: new PairedSeries() };
    });
    this.abilities = testsAbilities(plan, mode) ? new CellAbilities(this.setup, plan) : undefined;
    this.setups = [...byRules.values(), ...(this.abilities ? [this.abilities.screenSetup] : [])];
    this.seeds = this.seedsNeeded();
  }

  /** The number of runs that the cell will have played when it is done, as far as it can tell. */
  get expected(): number {
    return this.seeds * this.setups.length + (this.abilities?.mostRetestRuns ?? 0);
  }

  get hasRuns(): boolean {
    return this.series.runs > 0;
  }

  /** Plays the cell's runs. Whatever depends on their results is played after the loop. */
  async play(play: Play): Promise<void> {
    for await (const batch of play(this.setups, this.plan.seed, this.plan.runs)) {
      this.add(batch);
      this.seeds = this.seedsNeeded();
      if (this.series.runs >= this.seeds) break;
    }
    await this.abilities?.retest(play);
  }

  result(): CellResult {
    const { difficulty } = this;
    const { mode, bot } = this.setup;
    const effects = this.abilities?.result();
    const cell = { mode, difficulty, bot: formatBotSpec(bot), ...describeRun(mode, this.plan.overrides) };
    return { ...cell, ...this.series.summary(), ...effects, tuning: this.tuningOf(this.setup), ...this.comparisons() };
  }

  /** `batch` has a list of runs for each of `setups`, all on the same seeds. */
  private add(batch: readonly RunRecord[][]): void {
    const [own = []] = batch;
    const runsOf = new Map(this.setups.map((setup, index) => [setup, batch[index]]));
    own.forEach((before, seedIndex) => {
      this.series.add(before);
      for (const { source, series } of this.alternatives) {
        const after = runsOf.get(source)?.[seedIndex];
        assert(after, "A batch is missing a run");
        series.add(before, after);
      }
    });
    this.abilities?.addScreen(batch.at(-1) ?? []);
  }

  /** An error shrinks with the square root of the runs. */
  private seedsNeeded(): number {
    const { runs, error } = this.plan;
    if (error === undefined) return runs;
    const needed = this.hasRuns ? this.series.runs * Math.max(1, this.widestError() / error) ** 2 : 1 / error ** 2;
    return Math.min(runs, Math.ceil(needed));
  }

  private widestError(): number {
    const others = this.alternatives.flatMap(({ series }) => [series.after.winRate, series.winRateDelta]);
    return Math.max(...[this.series.winRate, ...others].map(({ interval }) => halfWidth(interval)));
  }

  private comparisons(): Pick<CellResult, "vs" | "comparisons" | "sweep" | "grid"> {
    const paths = this.plan.sweeps.map(({ path }) => path);
    const [path] = paths;
    if (path === undefined) {
      const comparisons = this.alternatives.map((each) => this.compare(each));
      const [vs] = comparisons;
      return comparisons.length > 1 ? { comparisons } : { ...(vs && { vs }) };
    }
    const pointsWith = <Place>(placeOf: (setup: SeriesSetup) => Place): (Place & Comparison)[] =>
      this.alternatives.map((each) => ({ ...placeOf(each.source.setup), ...this.compare(each) }));
    const onLine = ({ rules }: SeriesSetup): { value: number } => ({ value: valueAt(rules, path) });
    const inGrid = ({ rules }: SeriesSetup): { values: RuleValues } => ({
      values: Object.fromEntries(paths.map((each) => [each, valueAt(rules, each)])),
    });
    return paths.length > 1
      ? { grid: { paths, ...inGrid(this.setup), points: pointsWith(inGrid) } }
      : { sweep: { path, ...onLine(this.setup), points: pointsWith(onLine) } };
  }

  private compare({ name, source, isRepeat, series }: Alternative): Comparison {
    const repeat = isRepeat && { sameAs: source.variant };
    const own = this.setup.rules;
    const changed = Object.entries(changedValues(source.setup.rules, own));
    const changes = changed.map(([path, to]) => ({ path, from: valueAt(own, path), to }));
    return {
      name,
      ...repeat,
      changes,
      ...series.difference(),
      ...series.after.summary(),
      tuning: this.tuningOf(source.setup),
    };
  }

  private tuningOf(setup: SeriesSetup): RuleValues {
    return changedValues(setup.rules, (this.untuned ??= rulesFor(modeOrLevelOf(setup), this.difficulty, [])));
  }
}
