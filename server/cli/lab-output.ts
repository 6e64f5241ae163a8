import { Presets, SingleBar } from "cli-progress";
import type { Progress } from "../../shared/protocol/lab.ts";

/** Shows a bar on standard error while `work` runs, if that is a terminal. */
export async function withProgressBar<Result>(
  work: (onProgress: (progress: Progress) => void) => Promise<Result>,
): Promise<Result> {
  const format = "{bar} {value} of {total} runs, {eta_formatted} left";
  const options = { format, barsize: 30, etaBuffer: 200, clearOnComplete: true, linewrap: true, gracefulExit: false };
  const bar = new SingleBar(options, Presets.shades_classic);
  bar.start(1, 0);
  try {
    return await work(({ done, total }) => {
      bar.setTotal(total);
      bar.update(done);
    });
  } finally {
    bar.stop();
  }
}

/** Pads rows into columns. The first `textColumns` are aligned left, and the figures after them right. */
export function formatTable(rows: readonly (readonly string[])[], textColumns: number): string {
  const widths: number[] = [];
  for (const row of rows) row.forEach(({ length }, column) => (widths[column] = Math.max(widths[column] ?? 0, length)));
  const pad = (text: string, column: number): string =>
    text[column < textColumns ? "padEnd" : "padStart"](widths[column] ?? 0);
  return rows.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}
