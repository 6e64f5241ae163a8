import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pino } from "pino";
import { chromium, type Browser, type BrowserContextOptions, type Page } from "playwright-core";
import { SETTINGS_VERSION, type Settings } from "../../../client/settings/schema.ts";
import { CLIENT_DIR } from "../../../server/paths.ts";
import type { Limits } from "../../../server/rooms/limits.ts";
import { startServer } from "../../../server/server.ts";
import type { Tuning } from "../../../server/tuning/tuning.ts";

export interface Visit extends BrowserContextOptions {
  /** A path on the server, or a whole URL. */
  readonly path?: string;
  /** Stored before the first visit, on top of low quality. */
  readonly settings?: Partial<Settings>;
  /** Called before the page loads. */
  readonly prepare?: (page: Page) => Promise<unknown>;
}

export const PHONE: Visit = { viewport: { width: 740, height: 360 }, hasTouch: true, isMobile: true };

const TIMEOUT_MS = 45_000;

/**
 * Debian's Chromium, or the one at `CHROMIUM_PATH`, drawing as it does on a machine with no GPU. Forcing SwiftShader with
 * `--use-angle` would emulate a GPU for the page's compositor too, which no player's browser does.
 */
export const launchChromium = (usualPath = "/usr/bin/chromium"): Promise<Browser> =>
  chromium.launch({
    executablePath: process.env.CHROMIUM_PATH ?? usualPath,
    args: ["--disable-gpu", "--enable-unsafe-swiftshader"],
  });

/** The real server on a loopback port, serving the built client (or the one in `TEST_CLIENT_DIR`). */
export async function serveGame(
  tunings: readonly Tuning[] = [],
  limits: Partial<Limits> = {},
): ReturnType<typeof startServer> {
  const dataDir = mkdtempSync(join(tmpdir(), "anchor-"));
  const server = await startServer({
    storage: { dataDir },
    port: 0,
    host: "127.0.0.1",
    clientDir: process.env.TEST_CLIENT_DIR ?? CLIENT_DIR,
    tunings,
    limits,
    adminToken: "test-token",
    publicUrl: undefined,
    log: pino({ level: "error" }),
  });
  return { ...server, close: () => server.close().finally(() => rmSync(dataDir, { recursive: true, force: true })) };
}

/** Opens a page as a new visitor. Its console errors and uncaught exceptions are added to `errors`. */
export async function visit(browser: Browser, serverUrl: string, options: Visit, errors: string[]): Promise<Page> {
  const { path = "/", settings, prepare, ...contextOptions } = options;
  const url = new URL(path, serverUrl);
  const value = JSON.stringify({ version: SETTINGS_VERSION, quality: "low", ...settings });
  const context = await browser.newContext({
    viewport: { width: 640, height: 360 },
    locale: "en-GB",
    storageState: {
      cookies: [],
      origins: [{ origin: url.origin, localStorage: [{ name: "anchor.settings", value }] }],
    },
    ...contextOptions,
  });
  context.setDefaultTimeout(TIMEOUT_MS);
  context.on("weberror", (failure) => errors.push(failure.error().stack || failure.error().message));
  context.on("console", (message) => {
    if (message.type() === "error") errors.push(`${message.text()} (${message.location().url})`);
  });
  const page = await context.newPage();
  await prepare?.(page);
  await page.goto(url.href);
  return page;
}
