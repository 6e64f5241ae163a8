import { stringify, type Options } from "csv-stringify/sync";
import type { RowFormat } from "../../../shared/protocol/lab-rows.ts";
import type { Value } from "./columns.ts";

interface Encoder {
  readonly header: (names: readonly string[]) => string;
  /** Whole lines, so that a file may end after any call. */
  readonly lines: (names: readonly string[], rows: Value[][]) => string;
}

const CSV: Options = {
  // Text that a spreadsheet would take for a formula gets an apostrophe before it. Numbers keep their sign.
  escape_formulas: true,
  // Some spreadsheets also split a line at these, and trim a field before they look for a formula.
  quoted_match: /[;\t]/,
  cast: { string: (text) => (/^\s/.test(text) ? `'${text}` : text), object: (list) => Object.values(list).join(" ") },
};

const jsonLine = (names: readonly string[], row: readonly Value[]): string =>
  `${JSON.stringify(Object.fromEntries(names.map((name, index) => [name, row[index] ?? null])))}\n`;

export const ENCODERS: Record<RowFormat, Encoder> = {
  // Without a byte order mark, Excel reads a file in the system's own code page.
  csv: { header: (names) => stringify([names], { ...CSV, bom: true }), lines: (_, rows) => stringify(rows, CSV) },
  ndjson: { header: () => "", lines: (names, rows) => rows.map((row) => jsonLine(names, row)).join("") },
};
