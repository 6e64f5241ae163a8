import { parseHTML } from "linkedom";
import { beforeAll, describe, expect, test } from "vitest";
import { assignAbilities, ASSIGNMENT_BLOCK } from "../../../server/balance/abilities/assignment.ts";
import { runExperiment } from "../../../server/balance/experiment.ts";
import { countRuns } from "../../../server/balance/plan.ts";
import { renderReport } from "../../../server/balance/report/report.ts";
import { recordRun } from "../../../server/balance/run-record.ts";
import { formatBalance } from "../../../server/cli/balance-table.ts";
import { planFrom } from "../../../server/http/balance-requests.ts";
import { MAX_JOB_RUNS } from "../../../shared/protocol/lab-jobs.ts";
import { runInProcess } from "../cli/program.ts";
import { plan } from "./lab.ts";

/** Round 1 is too short for a blow to land. Any blow of round 2 kills, unless Plating, which is never offered, stops it. */
const ONLY_PLATING_WINS = {
  hero: { hp: 1, attack: 0 },
  enemies: { chaser: { speed: 1000, reach: 2000, halfWidth: 2000 } },
  survival: { rounds: 2, firstRoundBars: 1, lastRoundBars: 6 },
  abilities: { plating: { share: 1, weight: 0 }, echo: { forced: 1 } },
};

/** The first seed of two blocks in a row that each force Plating after round 1. */
function seedOfScreen() {
  const forcesFirst = (block) =>
    Array.from({ length: ASSIGNMENT_BLOCK }, (_, index) => assignAbilities(block * ASSIGNMENT_BLOCK + index)).some(
      ({ forced }) => forced[0] === "plating",
    );
  let block = 0;
  while (!forcesFirst(block) || !forcesFirst(block + 1)) block++;
  return block * ASSIGNMENT_BLOCK;
}

/** Plays in this thread, one seed at a time, as no real pool does. */
const pool = {
  async *batches(setups, seed, runs) {
    for (let index = 0; index < runs; index++)
      yield await Promise.resolve(setups.map((setup) => [recordRun(setup, seed + index)]));
  },
};

const [seed, runs] = [seedOfScreen(), 2 * ASSIGNMENT_BLOCK];
const request = plan({
  modes: ["survival"],
  tunings: [ONLY_PLATING_WINS],
  abilities: true,
  seed,
  runs,
  retestRuns: 20,
});

describe("in a real game that one ability decides", () => {
  const [played, progress] = [[], []];
  let result;
  beforeAll(async () => {
    result = await runExperiment(request, pool, {
      onProgress: (step) => progress.push(step),
      onBatch: ({ setups, records }) => void setups.forEach((setup, index) => played.push([setup, records[index][0]])),
    });
  }, 120_000);

  test("that ability is ranked first and confirmed, and one that every run has is not ranked", () => {
    const { abilities } = result.cells[0].abilityRanking;

    expect(abilities[0]).toMatchObject({ id: "plating", verdict: "tooStrong", retest: { runs: 20, forfeited: 0 } });
    expect(abilities.filter(({ verdict }) => verdict === "tooStrong")).toHaveLength(1);
    expect(abilities.map(({ id }) => id)).not.toContain("echo");
  });

  test("the retests use none of the screen's seeds, and the progress and the plan count them", () => {
    const seedsOf = (kind) => played.filter(([setup]) => setup.kind === kind).map(([, { run }]) => run.seed);

    expect(Math.min(...seedsOf("retest"))).toBe(Math.max(...seedsOf("abilities")) + 1);
    expect(played.map(([{ variant }]) => variant)).toContain("abilities.plating.forced=1");
    expect(progress[0].total).toBe(countRuns(request));
    expect(progress.at(-1)).toEqual({ done: played.length, total: played.length });
  });

  test("the terminal and the report give the verdict, and say which figures are only a screen", () => {
    const text = formatBalance(result);
    const [en, zh] = ["en", "zh"].map((language) => parseHTML(renderReport(result, language)).document);

    expect(text).toContain("Too strong: plating. Traps: none confirmed.");
    expect(text).toMatch(/screen only[^]*little room to show/);
    expect(en.querySelector(".verdicts").textContent).toMatch(/^Too strong: PlatingTraps: none confirmed/);
    expect(zh.querySelector(".verdicts .tooStrong").textContent).toBe("护甲片");
    expect(en.querySelectorAll(".ranking tbody tr")).toHaveLength(result.cells[0].abilityRanking.abilities.length);
    expect(zh.body.textContent).not.toMatch(/report\.|\{\{|NaN|undefined/);
  });
});

test("an experiment that is stopped in its retests keeps them, with no verdict", async () => {
  const stop = new AbortController();
  const onProgress = ({ done }) => void (done > 2 * runs && stop.abort());
  const { cells, interrupted } = await runExperiment(request, pool, { signal: stop.signal, onProgress });

  expect(interrupted).toBe(true);
  expect(cells[0].abilityRanking.abilities[0]).toMatchObject({ verdict: "undecided", retest: { runs: 1 } });
});

test("a job's limit counts its retests, whose default budget shrinks to fit", () => {
  const job = (fields) => planFrom({ modes: ["survival"], ...fields }, []);
  const crowded = job({ bots: ["novice", "average", "skilled", "expert"], runs: 2000 });

  expect([job({}), job({ runs: 50 }), job({ runs: 10 })].map(({ retestRuns }) => retestRuns)).toEqual([640, 200, 0]);
  expect(crowded.retestRuns).toBeGreaterThan(0);
  expect(countRuns(crowded)).toBeLessThanOrEqual(MAX_JOB_RUNS);
  expect(job({ runs: MAX_JOB_RUNS / 2 }).retestRuns).toBe(0);
  expect(() => job({ retestRuns: 3000 })).toThrow("runs in all");
  expect(() => job({ retestRuns: 100, abilities: false })).toThrow("retestRuns needs abilities");
});

test.each([
  [["--retest-runs", "50"], "--retest-runs does nothing without --mode survival"],
  [["--mode", "survival", "--retest-runs", "50", "--no-abilities"], "contradicts --no-abilities"],
])("balance %j is refused", (args, message) => expect(runInProcess(["balance", ...args])).rejects.toThrow(message));
