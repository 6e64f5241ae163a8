import { basename } from "node:path";
import { fileURLToPath } from "node:url";

/** Tests and `npm run dev` run the source. Everything else runs the bundle, in which this module is in dist/server. */
const isSource = import.meta.url.endsWith(".ts");

const pathTo = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

export const CLIENT_DIR = pathTo(isSource ? "../dist/client" : "../client");

/**
 * How to start a worker thread, as options for Piscina. `source` is its path under server/, and must end in
 * `worker.ts` to be bundled.
 */
export function workerEntry(source: `${string}worker.ts`): { filename: string; execArgv: string[] } {
  if (!isSource) return { filename: pathTo(`${basename(source, ".ts")}.js`), execArgv: [] };
  return { filename: pathTo(source), execArgv: ["--import", "tsx"] };
}
