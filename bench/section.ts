/** One measured number, with its target if it has one. */
export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  readonly atMost?: number;
  readonly atLeast?: number;
}

export interface BenchSection {
  measure(): Promise<Figure[]>;
}
