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
  gold: [0, 100_000],
  rate: [0, 10_000],
} as const;

export type Unit = keyof typeof RANGES;
export const UNITS = Object.keys(RANGES) as Unit[];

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
    this.whole = unit === "beats" || unit === "count" || unit === "gold";
  }
}

interface Limits {
  readonly min?: number;
  readonly max?: number;
}

export const rule = (value: number, unit: Unit, description: string, limits: Limits = {}): Rule =>
  new Rule(value, unit, description, limits);

export const admits = ({ min, max, whole }: Rule, value: unknown): value is number =>
  typeof value === "number" && value >= min && value <= max && (!whole || Number.isInteger(value));

/** A word that describes the rules beside it. A tuning file may repeat it, but not change it. */
export class ReadOnlyRule<Value extends string = string> {
  constructor(readonly value: Value) {}
}

export interface RuleGroup {
  readonly [key: string]: Rule | ReadOnlyRule | RuleGroup;
}

export const isGroup = (node: Rule | ReadOnlyRule | RuleGroup): node is RuleGroup =>
  !(node instanceof Rule || node instanceof ReadOnlyRule);

export type ValuesOf<Group> = {
  readonly [Key in keyof Group]: Group[Key] extends Rule
    ? number
    : Group[Key] extends ReadOnlyRule<infer Value>
      ? Value
      : ValuesOf<Group[Key]>;
};
