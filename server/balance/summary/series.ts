import type { Summary } from "../../../shared/protocol/lab.ts";
import { DamageSeries } from "../damage/series.ts";
import { ExpeditionSeries } from "../expedition/series.ts";
import { isWon, type RunRecord } from "../run-record.ts";
import type { Estimate } from "../statistics/estimate.ts";
import { Mean } from "../statistics/mean.ts";
import { proportion } from "../statistics/proportions.ts";
import { addBins, addTotals } from "../totals.ts";
import { HpCurve } from "./hp-curve.ts";
import { SeedRanking } from "./seed-ranking.ts";
import { SurvivalSeries } from "./survival-series.ts";

/** Accumulates the runs of one setup into a summary, in memory that does not grow with their number. */
export class RunSeries {
  private readonly outcomes = { won: 0, lost: 0, timeout: 0 };
  private readonly seconds = new Mean();
  private readonly winSeconds = new Mean();
  private readonly damageTaken = new Mean();
  private readonly damageBySource: Summary["damageBySource"] = {};
  private readonly damage = new DamageSeries();
  private readonly endings: Summary["endings"] = {};
  private readonly grades = { perfect: 0, good: 0, miss: 0 };
  private readonly errorBins: number[] = [];
  private readonly hp = new HpCurve();
  private readonly ranking = new SeedRanking();
  private faults: Summary["faults"];
  private survival: SurvivalSeries | undefined;
  private expedition: ExpeditionSeries | undefined;

  get runs(): number {
    return this.seconds.count;
  }

  get simulatedSeconds(): number {
    return this.seconds.value * this.runs;
  }

  get winRate(): Estimate {
    return proportion(this.outcomes.won, this.runs);
  }

  add(record: RunRecord): void {
    const { outcome, goal, seconds } = record.run;
    this.outcomes[outcome]++;
    if (record.run.fault) this.faults = { runs: (this.faults?.runs ?? 0) + 1, first: this.faults?.first ?? record.run };
    this.seconds.add(seconds);
    if (isWon(record)) this.winSeconds.add(seconds);
    else addTotals(this.endings, { [goal]: 1 });
    this.damageTaken.add(record.damageTaken);
    addTotals(this.damageBySource, record.damageBySource);
    this.damage.add(record, record.run.seed);
    addTotals(this.grades, record.grades);
    addBins(this.errorBins, record.errorBins);
    this.hp.add(record.hpPercents);
    this.ranking.add(record);
    if (record.survival) (this.survival ??= new SurvivalSeries()).add(record.survival, isWon(record));
    if (record.expedition) (this.expedition ??= new ExpeditionSeries()).add(record.expedition, isWon(record));
  }

  summary(): Summary {
    const { runs, outcomes, winRate } = this;
    const damageBySource: Summary["damageBySource"] = {};
    addTotals(damageBySource, this.damageBySource, 1 / runs);
    return {
      runs,
      wins: outcomes.won,
      losses: outcomes.lost,
      timeouts: outcomes.timeout,
      ...(this.faults && { faults: this.faults }),
      winRate: winRate.value,
      winRateInterval: winRate.interval,
      meanSeconds: this.seconds.value,
      meanSecondsInterval: this.seconds.interval,
      meanWinSeconds: outcomes.won > 0 ? this.winSeconds.value : null,
      meanDamageTaken: this.damageTaken.value,
      meanDamageTakenInterval: this.damageTaken.interval,
      damageBySource,
      ...this.damage.summary(),
      endings: this.endings,
      grades: this.grades,
      errorBins: this.errorBins,
      hp: this.hp.samples(),
      seeds: this.ranking.named(),
      ...(this.survival && { survival: this.survival.summary() }),
      ...(this.expedition && { expedition: this.expedition.summary() }),
    };
  }
}
