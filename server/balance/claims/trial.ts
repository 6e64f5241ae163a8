import type { Progress } from "../../../shared/protocol/lab.ts";
import type { Difficulty, Mode } from "../../../shared/protocol/names.ts";
import type { Overlay, Rules } from "../../../shared/rules/rules.ts";
import { parseBotSpec } from "../../bots/spec.ts";
import { rulesFor, type Tuning } from "../../tuning/tuning.ts";
import type { RunPool } from "../run-pool.ts";
import type { Setup } from "../run-record.ts";
import type { Proof } from "./proof.ts";
import { sampleRun, type Sample } from "./sample.ts";

/** One run says nothing about spread. */
export const FEWEST_RUNS = 2;

export interface Terms {
  readonly tunings: readonly Tuning[];
  readonly seed: number;
  /** For each setup whose `scale` is 1. */
  readonly runs: number;
  readonly proof: Proof;
}

export interface Conditions {
  readonly party?: number;
  /** A factor on the trial's runs, for a setup that needs more of them or can do with fewer. */
  readonly scale?: number;
  /** It applies after the trial's tunings. */
  readonly change?: Overlay;
  readonly lottery?: boolean;
  readonly isOneRoom?: boolean;
}

/** The evidence for one mode's claims. A run is played once, however many claims ask for it. */
export class Trial {
  readonly proof: Proof;
  private readonly samples = new Map<string, { runs: number; sample: Promise<Sample> }>();
  private readonly progress = { done: 0, total: 0 };

  constructor(
    readonly mode: Mode,
    private readonly terms: Terms,
    private readonly pool: RunPool,
    private readonly onProgress?: (progress: Progress) => void,
  ) {
    this.proof = terms.proof;
  }

  rules(difficulty: Difficulty, change: Overlay = {}): Rules {
    return rulesFor(this.mode, difficulty, [...this.terms.tunings, change]);
  }

  async sample(difficulty: Difficulty, bot: string, conditions: Conditions = {}): Promise<Sample> {
    const { party = 1, scale = 1, change, lottery = false, isOneRoom = false } = conditions;
    const runs = Math.max(FEWEST_RUNS, Math.round(this.terms.runs * scale));
    const key = JSON.stringify([difficulty, bot, party, change, lottery, isOneRoom]);
    const known = this.samples.get(key) ?? { runs: 0, sample: Promise.resolve([]) };
    this.samples.set(key, known);
    if (runs > known.runs) {
      const rules = this.rules(difficulty, change);
      const setup = { mode: this.mode, rules, bot: parseBotSpec(bot), party, latencyMs: 0, lottery, isOneRoom };
      const more = this.play(setup, this.terms.seed + known.runs, runs - known.runs);
      known.sample = Promise.all([known.sample, more]).then((parts) => parts.flat());
      known.runs = runs;
    }
    return (await known.sample).slice(0, runs);
  }

  private async play(setup: Setup, seed: number, runs: number): Promise<Sample> {
    const sample: Sample[number][] = [];
    this.progress.total += runs;
    for await (const [records = []] of this.pool.rounds([setup], seed, runs)) {
      sample.push(...records.map(sampleRun));
      this.progress.done += records.length;
      this.onProgress?.({ ...this.progress });
    }
    return sample;
  }
}
