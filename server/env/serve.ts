import { readSome, writeAll } from "../balance/modules/blocking-io.ts";
import { Environment } from "./environment.ts";
import type { EpisodeSetup } from "./episode.ts";
import { linesOf, MAX_LINE_LENGTH } from "./lines.ts";

const [STANDARD_INPUT, STANDARD_OUTPUT] = [0, 1];

/**
 * Answers each line of standard input, until that ends or the reader goes. It blocks, because the two sides take turns,
 * and Node's streams and event loop would cost more than a tick does.
 */
export function serveRequests(setup: EpisodeSetup): void {
  const environment = new Environment(setup);
  const buffer = Buffer.alloc(MAX_LINE_LENGTH);
  for (const line of linesOf(() => readSome(STANDARD_INPUT, buffer)))
    if (!writeAll(STANDARD_OUTPUT, `${JSON.stringify(environment.answer(line))}\n`)) return;
}
