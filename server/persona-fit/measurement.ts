import type { Interval } from "../../shared/protocol/lab.ts";
import type { Trait } from "../../shared/protocol/persona-fit.ts";
import type { Estimate } from "../balance/statistics/estimate.ts";
import { TRAIT_RULES } from "../bots/personas.ts";

/** A trait as measured. With too few samples it has no estimate. */
export interface Measurement {
  readonly samples: number;
  readonly estimate?: Estimate | undefined;
}

export const limitsOf = (trait: Trait): Interval => [TRAIT_RULES[trait].min, TRAIT_RULES[trait].max];
