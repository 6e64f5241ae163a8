import { createHash } from "node:crypto";
import { MODES } from "../../content/catalog.ts";
import type { PersonaFit, SkipReason } from "../../shared/protocol/persona-fit.ts";
import { msToTicks } from "../../shared/time/ticks.ts";
import { fitPersona } from "./fit.ts";
import { studyRecording, type Studiable, type StudiedRun } from "./study.ts";

/** This much play pins every trait that it can, so a fit reads no more. It is about 2,000 runs of a short level. */
const MOST_HOURS = 40;
const MOST_TICKS = msToTicks(MOST_HOURS * 3_600_000);

export interface Skipped {
  readonly name: string;
  readonly reason: SkipReason;
}

/** Takes recordings one at a time, and keeps only what each shows of its players. */
export class Fitter {
  private readonly studied: { readonly name: string; readonly run: StudiedRun; readonly isBot: boolean }[] = [];
  private readonly skipped: Skipped[] = [];
  private readonly plays = new Set<string>();
  private ticks = 0;

  /** Unless it is for people, it fits runs that only bots played when it is given no others. */
  constructor(private readonly options: { readonly isForPeople?: boolean } = {}) {}

  /** `open` is not called once there is enough play. Rejects as `open` does, or with a `RecordingError`. */
  async add(name: string, open: () => Promise<Studiable>): Promise<void> {
    const reason = this.ticks < MOST_TICKS ? await this.study(name, await open()) : "enough";
    if (reason) this.skipped.push({ name, reason });
  }

  /** There is no fit if every recording was skipped. */
  finish(): { fit: PersonaFit | undefined; skipped: Skipped[] } {
    const hasPeople = this.options.isForPeople === true || this.studied.some(({ isBot }) => !isBot);
    const runs = this.studied.filter(({ isBot }) => isBot !== hasPeople).map(({ run }) => run);
    const bots = this.studied.filter(({ isBot }) => isBot && hasPeople);
    return {
      fit: runs.length > 0 ? fitPersona(runs) : undefined,
      skipped: [...this.skipped, ...bots.map(({ name }): Skipped => ({ name, reason: "botsOnly" }))],
    };
  }

  private async study(name: string, recording: Studiable): Promise<SkipReason | undefined> {
    const { spec, hash } = recording.setup;
    if ((spec.level ?? MODES.find(spec.mode)?.level)?.practice) return "practice";
    // A run's id and names can differ between two copies of it, and its play cannot.
    const play = createHash("sha256")
      .update(hash)
      .update(await recording.inputs())
      .digest("hex");
    if (this.plays.has(play)) return "duplicate";
    const run = await studyRecording(recording);
    this.plays.add(play);
    if (!run) return "noPresses";
    this.studied.push({ name, run, isBot: run.isBot });
    if (!run.isBot || this.studied.every(({ isBot }) => isBot)) this.ticks += run.ticks;
    return undefined;
  }
}
