import type { CellResult, Comparison, VariantResult } from "../../../shared/protocol/lab.ts";

/** A cell's comparisons with tuning files, however many there are. */
export const filesOf = ({ vs, comparisons = [] }: CellResult): readonly Comparison[] => (vs ? [vs] : comparisons);

/** The points of a cell's sweep or grid. */
export const pointsOf = ({ sweep, grid }: CellResult): readonly Comparison[] => (sweep ?? grid)?.points ?? [];

export const comparisonsOf = (cell: CellResult): Comparison[] => [...filesOf(cell), ...pointsOf(cell)];

/** A cell's own runs, and then those under each other set of rules. No run is in two of them. */
export const variantsOf = (cell: CellResult): VariantResult[] => [
  cell,
  ...comparisonsOf(cell).filter(({ sameAs }) => sameAs === undefined),
];
