import { BEAT_MS } from "../../shared/time/ticks.ts";
import { launchChromium } from "../../tests/browser/support/launch.ts";
import type { Figure } from "../section.ts";
import { kickErrors, kickMargins, peakOf } from "./analysis.ts";
import { openOfflineRenderer } from "./offline-renderer.ts";
import { SCENES } from "./scene-list.ts";

export async function measure(): Promise<Figure[]> {
  const errors: number[] = [];
  const margins: number[] = [];
  const hordeMargins: number[] = [];
  const barrageMargins: number[] = [];
  const peaks = { music: -Infinity, fight: -Infinity, horde: -Infinity, barrage: -Infinity, pileUp: -Infinity };
  const browser = await launchChromium();
  try {
    const render = await openOfflineRenderer(browser);
    for (const scene of SCENES) {
      const frames = scene.frames();
      const recording = await render(frames);
      const beats = Math.floor((frames.findLast(({ view }) => !view.outcome)?.pictureMs ?? 0) / BEAT_MS);
      peaks[scene.kind] = Math.max(peaks[scene.kind], peakOf(recording));
      errors.push(...kickErrors(recording, beats).map(Math.abs));
      if (scene.kind === "music") margins.push(...kickMargins(recording, beats));
      if (scene.kind === "horde") hordeMargins.push(...kickMargins(recording, beats));
      if (scene.kind === "barrage") barrageMargins.push(...kickMargins(recording, beats));
    }
  } finally {
    await browser.close();
  }
  return [
    { name: "Kicks measured", value: errors.length, unit: "" },
    { name: "Kick onset against the grid, worst", value: Math.max(...errors), unit: "ms", atMost: 2 },
    { name: "Kick above the off-beats under 150 Hz, least", value: Math.min(...margins), unit: "dB", atLeast: 0 },
    { name: "The same in a horde, least", value: Math.min(...hordeMargins), unit: "dB", atLeast: 0 },
    { name: "The same in a barrage, least", value: Math.min(...barrageMargins), unit: "dB", atLeast: 0 },
    { name: "Peak, music at full Groove", value: peaks.music, unit: "dBFS", atMost: 0 },
    { name: "Peak, four-hero fight", value: peaks.fight, unit: "dBFS", atMost: 0 },
    { name: "Peak, four heroes in a horde", value: peaks.horde, unit: "dBFS", atMost: 0 },
    { name: "Peak, four heroes in a barrage", value: peaks.barrage, unit: "dBFS", atMost: 0 },
    { name: "Peak, pile-up of cues", value: peaks.pileUp, unit: "dBFS", atMost: 0 },
  ];
}
