import { CATALOG } from "../../../content/catalog.ts";
import type { Loadout } from "../../../shared/content/catalog.ts";
import type { Progress } from "../../../shared/protocol/lab.ts";
import type { Difficulty, Mode } from "../../../shared/protocol/names.ts";
import type { Overlay, Rules } from "../../../shared/rules/rules.ts";
import { TempoMap } from "../../../shared/time/tempo-map.ts";
import { parseBotSpec } from "../../bots/spec.ts";
import { rulesFor, type Tuning } from "../../tuning/tuning.ts";
import { choiceOf, modeOrLevelOf, tempoOf, type RunChoice, type RunOverrides } from "../run-choice.ts";
import type { RunPool } from "../run-pool.ts";
import type { SeriesSetup } from "../run-record.ts";
import { sampleRun, type Sample, type SampleRun } from "./sample.ts";

/** One run says nothing about spread. */
export const FEWEST_RUNS = 2;

/** Each setup's runs, by seed. */
export type PlayedRuns = Map<string, Map<number, Promise<SampleRun | undefined>>>;

export interface SamplerOptions {
  /** Shared by the samplers of one command, so that a level can be compared with the one before at no further cost. */
  readonly played?: PlayedRuns;
  readonly overrides?: RunOverrides;
  readonly tunings: readonly Tuning[];
  readonly seed: number;
  /** The most runs that a solo setup may have. */
  readonly budget: number;
}

export interface SampleOptions {
  /** Another built-in mode, in place of the sampler's own. */
  readonly mode?: Mode;
  readonly party?: number;
  /** A hero and a weapon, in place of the sampler's own. */
  readonly loadout?: Loadout;
  /** A change of rules, applied after the sampler's tunings. */
  readonly change?: Overlay;
  /** A steady tempo, in place of the sampler's own. */
  readonly bpm?: number;
  readonly assignsAbilities?: boolean;
  readonly isOneRoom?: boolean;
  readonly timesTelegraphs?: boolean;
  /** Picks the seeds to play. It must be true of many, and must not depend on how a run turns out. */
  readonly where?: (seed: number) => boolean;
}

/** Splits rising numbers into lists of consecutive ones. */
function consecutiveRanges(numbers: readonly number[]): number[][] {
  const starts = numbers.flatMap((number, index) => (numbers[index - 1] === number - 1 ? [] : index));
  return starts.map((start, index) => numbers.slice(start, starts[index + 1]));
}

/** Plays the runs that one mode's claims ask for. A run is played once, however many claims ask for it. */
export class Sampler {
  readonly budget: number;
  readonly choice: RunChoice;
  readonly tempo: TempoMap;
  private readonly played: PlayedRuns;
  private readonly progress = { done: 0, total: 0 };

  constructor(
    readonly mode: Mode,
    private readonly options: SamplerOptions,
    private readonly pool: RunPool,
    private readonly onProgress?: (progress: Progress) => void,
  ) {
    this.budget = options.budget;
    this.played = options.played ?? (new Map() as PlayedRuns);
    this.choice = choiceOf(mode, options.overrides);
    this.tempo = new TempoMap(tempoOf(this.choice));
  }

  rules(difficulty: Difficulty, change: Overlay = {}): Rules {
    return rulesFor(modeOrLevelOf(this.choice), difficulty, [...this.options.tunings, change]);
  }

  /** The runs of a setup on its first `count` seeds. */
  async sample(difficulty: Difficulty, bot: string, count: number, options: SampleOptions = {}): Promise<Sample> {
    const { party = 1, change, bpm, where = () => true } = options;
    const { assignsAbilities = false, isOneRoom = false, timesTelegraphs = false } = options;
    const flags = { assignsAbilities, isOneRoom, timesTelegraphs };
    const { overrides, tunings } = this.options;
    const loadout = options.loadout ?? overrides?.loadout ?? CATALOG.defaultLoadout;
    const choice = options.mode ? choiceOf(options.mode, { tempo: overrides?.tempo }) : this.choice;
    const own = tempoOf(choice);
    const isOwnTempo = bpm === undefined || ("bpm" in own && own.bpm === bpm);
    const tempo = isOwnTempo ? own : { bpm, beatsPerBar: own.beatsPerBar };
    const key = JSON.stringify([choice.mode, difficulty, bot, party, loadout, change, isOwnTempo || bpm, flags]);
    const runs = this.played.get(key) ?? new Map<number, Promise<SampleRun | undefined>>();
    this.played.set(key, runs);

    const seeds: number[] = [];
    for (let seed = this.options.seed; seeds.length < count; seed++) if (where(seed >>> 0)) seeds.push(seed);
    const ranges = consecutiveRanges(seeds.filter((seed) => !runs.has(seed)));
    if (ranges.length > 0) {
      const players = { bot: parseBotSpec(bot), party, latencyMs: 0 };
      const rules = rulesFor(modeOrLevelOf(choice), difficulty, [...tunings, change ?? {}]);
      const setup = { ...choice, ...players, loadout, tempo, rules, ...flags };
      for (const range of ranges) {
        const sample = this.play(setup, range[0] ?? 0, range.length);
        range.forEach((seed, index) =>
          runs.set(
            seed,
            sample.then((played) => played[index]),
          ),
        );
      }
    }
    return (await Promise.all(seeds.flatMap((seed) => runs.get(seed) ?? []))).filter((run) => run !== undefined);
  }

  private async play(setup: SeriesSetup, seed: number, runs: number): Promise<Sample> {
    const sample: SampleRun[] = [];
    this.progress.total += runs;
    for await (const [records = []] of this.pool.batches([setup], seed, runs)) {
      sample.push(...records.map(sampleRun));
      this.progress.done += records.length;
      this.onProgress?.({ ...this.progress });
    }
    return sample;
  }
}
