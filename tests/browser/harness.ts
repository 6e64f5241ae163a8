import { existsSync } from "node:fs";
import type { Browser, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import type { Limits } from "../../server/rooms/limits.ts";
import type { Archive } from "../../server/store/archive.ts";
import type { Tuning } from "../../server/tuning/tuning.ts";
import { launchFirefox } from "./support/firefox.ts";
import { drawingSlowly, unpainted } from "./support/frames.ts";
import { launchChromium, serveGame, visit, type Visit } from "./support/launch.ts";

/** The same engine as Chromium's without its tabs and toolbars, which cost a quarter of a test's CPU time. */
const HEADLESS_SHELL = "/usr/bin/chromium-headless-shell";

const launch = (): Promise<Browser> =>
  process.env.TEST_BROWSER === "firefox"
    ? launchFirefox()
    : launchChromium(existsSync(HEADLESS_SHELL) ? HEADLESS_SHELL : undefined);

export interface Game {
  readonly url: string;
  readonly roomCount: number;
  readonly archive: Archive | undefined;
  /** Console errors and uncaught exceptions so far. A test that expects some takes them out with `splice(0)`. */
  readonly errors: string[];
  hasRoom(code: string): boolean;
  /** Each page is a visitor of its own, and is closed after the test. Its canvases stay blank unless it `isPainted`. */
  open(options?: Visit & { readonly isPainted?: boolean }): Promise<Page>;
}

/** Gives a test file the real server and a real browser. Any error in a page fails the test that opened it. */
export function useGame(tunings: readonly Tuning[] = [], limits: Partial<Limits> = {}): Game {
  let server: Awaited<ReturnType<typeof serveGame>>;
  let browser: Browser;
  const errors: string[] = [];

  beforeAll(async () => {
    [server, browser] = await Promise.all([serveGame(tunings, limits), launch()]);
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect([...new Set(errors.splice(0))], "errors in the page").toEqual([]);
  });
  afterAll(async () => {
    await browser.close();
    await server.close();
  });

  return {
    get url() {
      return server.url;
    },
    get roomCount() {
      return server.rooms.all.length;
    },
    get archive() {
      return server.archive;
    },
    errors,
    hasRoom: (code) => server.rooms.has(code),
    open: ({ isPainted, ...options } = {}) =>
      visit(browser, server.url, drawingSlowly(isPainted ? options : unpainted(options)), errors),
  };
}
