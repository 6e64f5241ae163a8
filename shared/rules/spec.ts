/** The values that each unit admits, unless a rule narrows them. */
const RANGES = {
  px: [0, 100_000],
  "px/s": [1, 10_000],
  ms: [0, 60_000],
  beats: [0, 256],
  HP: [1, 1e9],
  attack: [0, 1e6],
  "×": [0, 100],
  share: [0, 1],
  count: [0, 1000],
} as const;

export type Unit = keyof typeof RANGES;

/** One tunable number. */
export class Rule {
  readonly min: number;
  readonly max: number;
  readonly whole: boolean;

  constructor(
    readonly value: number,
    readonly unit: Unit,
    readonly description: string,
    limits: Limits,
  ) {
    this.min = limits.min ?? RANGES[unit][0];
    this.max = limits.max ?? RANGES[unit][1];
    this.whole = unit === "beats" || unit === "count";
  }
}

interface Limits {
  readonly min?: number;
  readonly max?: number;
}

export const rule = (value: number, unit: Unit, description: string, limits: Limits = {}): Rule =>
  new Rule(value, unit, description, limits);

export interface RuleGroup {
  readonly [key: string]: Rule | RuleGroup;
}

export type ValuesOf<Group> = {
  readonly [Key in keyof Group]: Group[Key] extends Rule ? number : ValuesOf<Group[Key]>;
};

export type PartOf<Values> = {
  readonly [Key in keyof Values]?: Values[Key] extends number ? number : PartOf<Values[Key]>;
};
