import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import type { Browser } from "playwright-core";
import { screenshot } from "./paint-gate.ts";

const COMMAND = resolve(import.meta.dirname, "../../bin/anchor-game.cjs");

/** Captures the top `height` px of a report that docs/balance.md shows. */
export async function screenshotReport(browser: Browser, flags: string, height: number): Promise<Buffer> {
  const cwd = await mkdtemp(join(tmpdir(), "anchor-pictures-"));
  try {
    await writeFile(join(cwd, "softer-bolts.yaml"), "enemies.ranged.attack: 15\n");
    await promisify(execFile)(process.execPath, [COMMAND, "balance", ...flags.split(" "), "--out", "report.html"], {
      cwd,
    });
    const page = await browser.newPage({ viewport: { width: 1200, height } });
    await page.setContent(await readFile(join(cwd, "report.html"), "utf8"));
    return await screenshot(page);
  } finally {
    await rm(cwd, { recursive: true });
  }
}
