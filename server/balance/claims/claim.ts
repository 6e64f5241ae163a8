import type { ModeDefinition } from "../../../shared/content/mode.ts";
import type { Difficulty, Mode } from "../../../shared/protocol/names.ts";
import type { Condition, Verdict } from "../statistics/conditions.ts";
import type { Sample } from "./sample.ts";
import type { SampleOptions, Sampler } from "./sampler.ts";

/** One look of a sequential test. */
export interface Look {
  /** The number of runs that a solo setup has at this look. */
  readonly runs: number;
  /** `scale` is a factor on `runs`, for a setup that needs more of them or can do with fewer. */
  sample(difficulty: Difficulty, bot: string, options?: SampleOptions & { readonly scale?: number }): Promise<Sample>;
}

export interface Evidence {
  readonly condition: Condition;
  /** The measured value, with its unit and interval. */
  readonly measured: string;
  /** Where many tests share a subject, only those with the most of this are printed, and any that fail. */
  readonly severity?: number;
}

/** One comparison of a claim. It gets more runs until it is decided, whatever the claim's other tests need. */
export interface ClaimTest {
  /** Tests with the same subject make one finding. */
  readonly subject: string;
  readonly measure: (look: Look) => Evidence | Promise<Evidence>;
}

/** A promise of the design. It holds if every one of its tests does. */
export interface DesignClaim {
  /** Users script against the id, so it is never renamed. */
  readonly id: string;
  /** The modes that it is about. Without this it is about every mode, and every level file. */
  readonly modes?: readonly Mode[];
  /** In place of `modes`, for a claim about whichever modes are of some sort. */
  readonly isAbout?: (mode: ModeDefinition) => boolean;
  statement(mode: Mode): string;
  tests(sampler: Sampler): ClaimTest[];
}

interface Judged {
  readonly verdict: Verdict;
  readonly holds: boolean;
  /** The runs of a solo setup at the last look that was taken. */
  readonly runs: number;
  readonly measured: string;
}

/** What a claim found about one subject, such as one persona. */
export interface Finding extends Judged {
  readonly subject: string;
}

/** Its `measured` is every finding, in one line. */
export interface ClaimResult extends Judged {
  readonly id: string;
  readonly mode: Mode;
  readonly statement: string;
  readonly findings: readonly Finding[];
}
