import type { Progress } from "../../../shared/protocol/lab.ts";
import type { Difficulty, Mode } from "../../../shared/protocol/names.ts";
import type { Overlay, Rules } from "../../../shared/rules/rules.ts";
import { TempoMap } from "../../../shared/time/tempo-map.ts";
import { parseBotSpec } from "../../bots/spec.ts";
import { rulesFor, type Tuning } from "../../tuning/tuning.ts";
import { choiceOf, modeOrLevelOf, tempoOf, type RunChoice, type RunOverrides } from "../run-choice.ts";
import type { RunPool } from "../run-pool.ts";
import type { SeriesSetup } from "../run-record.ts";
import type { Criteria } from "./criteria.ts";
import { sampleRun, type Sample } from "./sample.ts";

/** One run says nothing about spread. */
export const FEWEST_RUNS = 2;

export interface SamplerOptions {
  readonly overrides?: RunOverrides;
  readonly tunings: readonly Tuning[];
  readonly seed: number;
  /** The number of runs for a setup whose `scale` is 1. */
  readonly runs: number;
  readonly criteria: Criteria;
}

export interface SampleOptions {
  readonly party?: number;
  /** A factor on the sampler's runs, for a setup that needs more of them or can do with fewer. */
  readonly scale?: number;
  /** A change of rules, applied after the sampler's tunings. */
  readonly change?: Overlay;
  /** A steady tempo, in place of the sampler's own. */
  readonly bpm?: number;
  readonly assignsAbilities?: boolean;
  readonly isOneRoom?: boolean;
}

/** Plays the runs that one mode's claims ask for. A run is played once, however many claims ask for it. */
export class Sampler {
  readonly criteria: Criteria;
  readonly choice: RunChoice;
  readonly tempo: TempoMap;
  private readonly samples = new Map<string, { runs: number; sample: Promise<Sample> }>();
  private readonly progress = { done: 0, total: 0 };

  constructor(
    readonly mode: Mode,
    private readonly options: SamplerOptions,
    private readonly pool: RunPool,
    private readonly onProgress?: (progress: Progress) => void,
  ) {
    this.criteria = options.criteria;
    this.choice = choiceOf(mode, options.overrides);
    this.tempo = new TempoMap(tempoOf(this.choice));
  }

  rules(difficulty: Difficulty, change: Overlay = {}): Rules {
    return rulesFor(modeOrLevelOf(this.choice), difficulty, [...this.options.tunings, change]);
  }

  async sample(difficulty: Difficulty, bot: string, options: SampleOptions = {}): Promise<Sample> {
    const { party = 1, scale = 1, change, bpm, assignsAbilities = false, isOneRoom = false } = options;
    const runs = Math.max(FEWEST_RUNS, Math.round(this.options.runs * scale));
    const own = this.tempo.tempo;
    const isOwnTempo = bpm === undefined || ("bpm" in own && own.bpm === bpm);
    const tempo = isOwnTempo ? own : { bpm, beatsPerBar: own.beatsPerBar };
    const key = JSON.stringify([difficulty, bot, party, change, isOwnTempo || bpm, assignsAbilities, isOneRoom]);
    const known = this.samples.get(key) ?? { runs: 0, sample: Promise.resolve([]) };
    this.samples.set(key, known);
    if (runs > known.runs) {
      const rules = this.rules(difficulty, change);
      const setup = {
        ...this.choice,
        tempo,
        rules,
        bot: parseBotSpec(bot),
        party,
        latencyMs: 0,
        assignsAbilities,
        isOneRoom,
      };
      const more = this.play(setup, this.options.seed + known.runs, runs - known.runs);
      known.sample = Promise.all([known.sample, more]).then((parts) => parts.flat());
      known.runs = runs;
    }
    return (await known.sample).slice(0, runs);
  }

  private async play(setup: SeriesSetup, seed: number, runs: number): Promise<Sample> {
    const sample: Sample[number][] = [];
    this.progress.total += runs;
    for await (const [records = []] of this.pool.batches([setup], seed, runs)) {
      sample.push(...records.map(sampleRun));
      this.progress.done += records.length;
      this.onProgress?.({ ...this.progress });
    }
    return sample;
  }
}
