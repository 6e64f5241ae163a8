import type { Mode } from "../../../shared/protocol/names.ts";
import type { Trial } from "./trial.ts";

/** One measurement of a claim, such as that for one persona. */
export interface Finding {
  readonly subject: string;
  readonly holds: boolean;
  /** The measured value, with its unit and interval. */
  readonly measured: string;
}

/** A promise of the design. It holds if every one of its findings does. */
export interface Claim {
  /** Public, so never renamed. */
  readonly id: string;
  readonly modes: readonly Mode[];
  statement(mode: Mode): string;
  check(trial: Trial): Finding[] | Promise<Finding[]>;
}

export interface ClaimResult {
  readonly id: string;
  readonly mode: Mode;
  readonly holds: boolean;
  /** Every finding, in one line. */
  readonly measured: string;
  readonly statement: string;
  readonly findings: readonly Finding[];
}
