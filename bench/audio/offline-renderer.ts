import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import type { Browser } from "playwright-core";
import { openBundle } from "../../tests/browser/support/bundle.ts";
import type { RenderJob } from "./page.ts";
import type { AudioUpdate } from "./timelines.ts";

export const SAMPLE_RATE = 48_000;
export const LEAD_SECONDS = 1;

export interface RenderedAudio {
  readonly left: Float32Array;
  readonly right: Float32Array;
}

/** Loads the game's audio code into a blank page. Returns a function that renders frames there. */
export async function openOfflineRenderer(
  browser: Browser,
  entry = fileURLToPath(new URL("page.ts", import.meta.url)),
): Promise<(updates: readonly AudioUpdate[]) => Promise<RenderedAudio>> {
  const page = await browser.newPage();
  await openBundle(page, entry, "offlineAudio");
  return async (updates) => {
    const job: RenderJob = { updates, sampleRate: SAMPLE_RATE, leadSeconds: LEAD_SECONDS };
    // A horde's frames are too large to be sent to the browser as they are.
    const packed = gzipSync(JSON.stringify(job), { level: 1 }).toString("base64");
    const base64 = await page.evaluate<string>(`offlineAudio.renderJob("${packed}")`);
    const samples = new Float32Array(new Uint8Array(Buffer.from(base64, "base64")).buffer);
    return { left: samples.subarray(0, samples.length / 2), right: samples.subarray(samples.length / 2) };
  };
}
