import type { CellResult, VariantResult } from "../../../shared/protocol/lab.ts";

/** A cell's own runs, and then those under each change of rules. */
export const variantsOf = (cell: CellResult): VariantResult[] => [
  cell,
  ...(cell.vs ? [cell.vs] : []),
  ...(cell.sweep?.points ?? []),
];
