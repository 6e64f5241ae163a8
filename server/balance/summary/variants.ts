import type { CellResult, Comparison, Summary, VariantResult } from "../../../shared/protocol/lab.ts";
import { sum } from "../totals.ts";

/** A cell's comparisons with tuning files, however many there are. */
export const filesOf = ({ vs, comparisons = [] }: CellResult): readonly Comparison[] => (vs ? [vs] : comparisons);

/** The points of a cell's sweep or grid. */
export const pointsOf = ({ sweep, grid }: CellResult): readonly Comparison[] => (sweep ?? grid)?.points ?? [];

export const comparisonsOf = (cell: CellResult): Comparison[] => [...filesOf(cell), ...pointsOf(cell)];

/** The runs of a cell that a fault in a user's bot ended, under any of its rules. */
export function faultsOf(cell: CellResult): Summary["faults"] {
  const faults = variantsOf(cell).flatMap((variant) => variant.faults ?? []);
  return faults[0] && { runs: sum(faults.map(({ runs }) => runs)), first: faults[0].first };
}

/** A cell's own runs, and then those under each other set of rules. No run is in two of them. */
export const variantsOf = (cell: CellResult): VariantResult[] => [
  cell,
  ...comparisonsOf(cell).filter(({ sameAs }) => sameAs === undefined),
];
