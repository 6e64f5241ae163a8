import type { Progress } from "../../../shared/protocol/lab.ts";
import type { Difficulty, Mode } from "../../../shared/protocol/names.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import { parseBotSpec } from "../../bots/spec.ts";
import { rulesFor, type Tuning } from "../../tuning/tuning.ts";
import type { RunPool } from "../run-pool.ts";
import { isWon } from "../run-record.ts";
import type { Proof } from "./proof.ts";
import type { Sample } from "./sample.ts";

export interface Terms {
  readonly tunings: readonly Tuning[];
  readonly seed: number;
  /** For each setup. */
  readonly runs: number;
  readonly proof: Proof;
}

/** The evidence for one mode's claims. A setup is played once, however many claims ask for it. */
export class Trial {
  readonly proof: Proof;
  private readonly samples = new Map<string, Promise<Sample>>();
  private played = 0;

  constructor(
    readonly mode: Mode,
    private readonly terms: Terms,
    private readonly pool: RunPool,
    private readonly onProgress?: (progress: Progress) => void,
  ) {
    this.proof = terms.proof;
  }

  rules(difficulty: Difficulty): Rules {
    return rulesFor(this.mode, difficulty, this.terms.tunings);
  }

  sample(difficulty: Difficulty, bot: string, party = 1): Promise<Sample> {
    const key = `${difficulty} ${bot} ${party}`;
    const sample = this.samples.get(key) ?? this.play(difficulty, bot, party);
    this.samples.set(key, sample);
    return sample;
  }

  private async play(difficulty: Difficulty, bot: string, party: number): Promise<Sample> {
    const { seed, runs } = this.terms;
    const setup = { mode: this.mode, rules: this.rules(difficulty), bot: parseBotSpec(bot), party, latencyMs: 0 };
    const sample: Sample[number][] = [];
    for await (const [records = []] of this.pool.rounds([setup], seed, runs)) {
      for (const record of records) {
        sample.push({ won: isWon(record), seconds: record.run.seconds, mostStrong: record.mostStrong });
      }
      this.played += records.length;
      this.onProgress?.({ done: this.played, total: this.samples.size * runs });
    }
    return sample;
  }
}
