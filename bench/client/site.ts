import type { Browser, Page } from "playwright-core";
import type { Tuning } from "../../server/tuning/tuning.ts";
import type { Visit } from "../../tests/browser/support/launch.ts";
import { serveGame, visit } from "./build-api.ts";

export interface BenchSite {
  readonly url: string;
  open(options: Visit): Promise<Page>;
}

/** Serves the game on loopback for as long as `use` takes. An error in any of its pages spoils the measurement. */
export async function withSite<Result>(
  browser: Browser,
  tuning: Tuning,
  use: (site: BenchSite) => Promise<Result>,
): Promise<Result> {
  const server = await serveGame([tuning]);
  const errors: string[] = [];
  try {
    const result = await use({ url: server.url, open: (options) => visit(browser, server.url, options, errors) });
    if (errors.length > 0) throw new Error(`The page failed while it was measured: ${errors[0]}`);
    return result;
  } finally {
    await server.close();
  }
}
