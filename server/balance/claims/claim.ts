import type { Mode } from "../../../shared/protocol/names.ts";
import type { Sampler } from "./sampler.ts";

/** One measurement of a claim, such as that for one persona. */
export interface Finding {
  readonly subject: string;
  readonly holds: boolean;
  /** The measured value, with its unit and interval. */
  readonly measured: string;
}

/** A promise of the design. It holds if every one of its findings does. */
export interface DesignClaim {
  /** Users script against the id, so it is never renamed. */
  readonly id: string;
  /** The modes that it is about. Without this it is about every mode, and every level file. */
  readonly modes?: readonly Mode[];
  statement(mode: Mode): string;
  check(sampler: Sampler): Finding[] | Promise<Finding[]>;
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
