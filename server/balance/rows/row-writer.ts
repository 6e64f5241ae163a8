import type { RowFormat } from "../../../shared/protocol/lab-rows.ts";
import type { Difficulty } from "../../../shared/protocol/names.ts";
import { formatBotSpec } from "../../bots/spec.ts";
import { assignAbilities, rulesWithAssignment } from "../abilities/assignment.ts";
import type { LabelledSetup } from "../cell.ts";
import type { PlayedBatch } from "../experiment.ts";
import type { ExperimentPlan } from "../plan.ts";
import { valueAt } from "../rule-range.ts";
import { tunedValues } from "../rule-values.ts";
import { describeRun, modeOrLevelOf } from "../run-choice.ts";
import { columnsOf, type Column, type RunConditions, type Value } from "./columns.ts";
import { ENCODERS } from "./formats.ts";

/** Where rows go. `write` gets whole lines, and resolves once there is room for more. It never rejects. */
export interface RowSink {
  readonly format: RowFormat;
  write(text: string): Promise<void>;
}

/** In the forced-pick and ban experiment, each seed has rules of its own. */
function withAssignment(conditions: RunConditions, seed: number): RunConditions {
  const { setup, difficulty } = conditions;
  const assignment = assignAbilities(seed);
  const tuning = tunedValues(modeOrLevelOf(setup), difficulty, rulesWithAssignment(setup.rules, assignment));
  return { ...conditions, assignment, tuning };
}

/** Turns an experiment's runs into one row each, as they come. It keeps none of them. */
export class RowWriter {
  private readonly columns: readonly Column[];
  private readonly names: readonly string[];
  private readonly conditions = new WeakMap<LabelledSetup, RunConditions>();
  private count = 0;
  private writing: Promise<unknown> | undefined;

  constructor(
    private readonly plan: ExperimentPlan,
    private readonly sinks: readonly RowSink[],
  ) {
    // The row's number comes first, so a reader that keeps the byte order mark garbles no name that matters.
    this.columns = [["run", () => ++this.count], ...columnsOf(plan)];
    this.names = this.columns.map(([name]) => name);
  }

  /** An experiment's `onBatch`. The runs of one seed are put together. */
  readonly add = ({ difficulty, setups, records }: PlayedBatch): Promise<unknown> => {
    const [first = []] = records;
    const rows = first.flatMap((_, seedIndex) =>
      setups.flatMap((labelled, index) => {
        const record = records[index]?.[seedIndex];
        if (!record) return [];
        const common = this.conditionsOf(labelled, difficulty);
        const conditions = labelled.setup.assignsAbilities ? withAssignment(common, record.run.seed) : common;
        return [this.columns.map(([, valueOf]) => valueOf(record, conditions))];
      }),
    );
    return this.write(rows);
  };

  /** Resolves once the sinks have everything. With no runs at all, that is the header. */
  async finish(): Promise<void> {
    await (this.writing ?? this.write([]));
  }

  private write(rows: Value[][]): Promise<unknown> {
    const { names } = this;
    const isFirst = this.writing === undefined;
    const writes = this.sinks.map((sink) => {
      const { header, lines } = ENCODERS[sink.format];
      return sink.write((isFirst ? header(names) : "") + lines(names, rows));
    });
    return (this.writing = Promise.all(writes));
  }

  private conditionsOf(labelled: LabelledSetup, difficulty: Difficulty): RunConditions {
    const { setup } = labelled;
    const { overrides, sweeps } = this.plan;
    const conditions = this.conditions.get(labelled) ?? {
      ...labelled,
      difficulty,
      bot: formatBotSpec(setup.bot),
      description: describeRun(setup.mode, overrides),
      tuning: tunedValues(modeOrLevelOf(setup), difficulty, setup.rules),
      swept: Object.fromEntries(sweeps.map(({ path }) => [path, valueAt(setup.rules, path)])),
    };
    this.conditions.set(labelled, conditions);
    return conditions;
  }
}
