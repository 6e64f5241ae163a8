import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import type { Browser } from "playwright-core";
import { print } from "./shutter.ts";

const COMMAND = resolve(import.meta.dirname, "../../server/cli/main.ts");
const FLAGS = ["--bot", "novice,average,skilled", "--vs", "softer-bolts.yaml", "--out", "report.html"];

/** The top of the report on the change that docs/balance.md walks through. */
export async function pictureReport(browser: Browser): Promise<Buffer> {
  const cwd = await mkdtemp(join(tmpdir(), "anchor-pictures-"));
  try {
    await writeFile(join(cwd, "softer-bolts.yaml"), "enemies.ranged.attack: 15\n");
    await promisify(execFile)(
      process.execPath,
      ["--import", import.meta.resolve("tsx"), COMMAND, "balance", ...FLAGS],
      { cwd },
    );
    const page = await browser.newPage({ viewport: { width: 1200, height: 1600 } });
    await page.setContent(await readFile(join(cwd, "report.html"), "utf8"));
    return await print(page);
  } finally {
    await rm(cwd, { recursive: true });
  }
}
