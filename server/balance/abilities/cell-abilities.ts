import { ABILITIES } from "../../../content/catalog.ts";
import type { AbilityId } from "../../../shared/protocol/growth.ts";
import { BASELINE, type CellResult } from "../../../shared/protocol/lab.ts";
import { abilityRules } from "../../../shared/rules/rules.ts";
import type { LabelledSetup, Play } from "../cell.ts";
import type { ExperimentPlan } from "../plan.ts";
import { isWon, SEEDS, type RunRecord, type SeriesSetup } from "../run-record.ts";
import { rulesWithAssignment } from "./assignment.ts";
import { AbilityStudy } from "./study.ts";

function retestSetup(own: SeriesSetup, id: AbilityId): LabelledSetup {
  const rules = rulesWithAssignment(own.rules, { forced: [id], banned: [] });
  const variant = `abilities.${id}.forced=${abilityRules(rules, id).forced}`;
  return { setup: { ...own, rules }, kind: "retest", variant };
}

/** Plays a study of the abilities in the real game, under one cell's own rules. */
export class CellAbilities {
  readonly screenSetup: LabelledSetup;
  private readonly study: AbilityStudy;

  constructor(
    private readonly own: SeriesSetup,
    { seed, runs, retestRuns = 0 }: ExperimentPlan,
  ) {
    this.screenSetup = { setup: { ...own, assignsAbilities: true }, kind: "abilities", variant: "abilities" };
    // An ability that the rules already force is in the runs on both sides, so it would always look fair.
    const candidates = ABILITIES.ids.filter((id) => abilityRules(own.rules, id).forced === 0);
    this.study = new AbilityStudy(candidates, { seed: (seed + runs) % SEEDS, budget: retestRuns });
  }

  get mostRetestRuns(): number {
    return this.study.mostRetestRuns;
  }

  addScreen(records: readonly RunRecord[]): void {
    for (const record of records) this.study.screen.add(record.run.seed, isWon(record));
  }

  retest(play: Play): Promise<void> {
    const { own } = this;
    const control: LabelledSetup = { setup: own, kind: "retest", variant: BASELINE };
    return this.study.retest(async function* (ids, seed, runs) {
      for await (const batch of play([control, ...ids.map((id) => retestSetup(own, id))], seed, runs))
        yield batch.map((records) => records.map(isWon));
    });
  }

  result(): Pick<CellResult, "abilityEffects" | "abilityRanking"> {
    return { abilityEffects: this.study.screen.result(), abilityRanking: this.study.ranking() };
  }
}
