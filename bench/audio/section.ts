import { launchChromium } from "../../tests/browser/support/launch.ts";
import type { Figure } from "../section.ts";
import { kickErrors, kickMargins, peakOf } from "./analysis.ts";
import { openOfflineRenderer } from "./offline-renderer.ts";
import { SCENES, type AudioScene } from "./scene-list.ts";

type Kind = AudioScene["kind"];

const KINDS_AT_OWN_TEMPO: readonly Kind[] = ["music", "fight", "horde", "barrage", "pileUp"];

export async function measure(): Promise<Figure[]> {
  const results: { kind: Kind; errors: number[]; margins: number[]; peak: number }[] = [];
  const browser = await launchChromium();
  try {
    const render = await openOfflineRenderer(browser);
    for (const { kind, timeline } of SCENES) {
      const { updates, kicksMs } = timeline();
      const audio = await render(updates);
      const errors = kickErrors(audio, kicksMs).map(Math.abs);
      results.push({ kind, errors, margins: kickMargins(audio, kicksMs), peak: peakOf(audio) });
    }
  } finally {
    await browser.close();
  }
  const resultsOf = (...kinds: Kind[]): typeof results => results.filter(({ kind }) => kinds.includes(kind));
  const onset = (name: string, ...kinds: Kind[]): Figure => {
    const value = Math.max(...resultsOf(...kinds).flatMap(({ errors }) => errors));
    return { name, value, unit: "ms", atMost: 2 };
  };
  const margin = (name: string, kind: Kind): Figure => {
    const value = Math.min(...resultsOf(kind).flatMap(({ margins }) => margins));
    return { name, value, unit: "dB", atLeast: 0 };
  };
  const peak = (name: string, ...kinds: Kind[]): Figure => {
    const value = Math.max(...resultsOf(...kinds).map((result) => result.peak));
    return { name, value, unit: "dBFS", atMost: 0 };
  };
  return [
    { name: "Kicks measured", value: results.flatMap(({ errors }) => errors).length, unit: "" },
    onset("Kick onset against the grid, worst", ...KINDS_AT_OWN_TEMPO),
    onset("The same at 60, 128 and 180 BPM, on uneven beats and as the tempo rises", "tempo"),
    onset("The same after a late join, a pause, a seek or a speed change", "interrupted"),
    margin("Kick above the off-beats under 150 Hz, least", "music"),
    margin("The same in a horde, least", "horde"),
    margin("The same in a barrage, least", "barrage"),
    peak("Peak, music at full Groove", "music"),
    peak("Peak, four-hero fight", "fight"),
    peak("Peak, four heroes in a horde", "horde"),
    peak("Peak, four heroes in a barrage", "barrage"),
    peak("Peak, pile-up of cues", "pileUp"),
    peak("Peak at other tempos, in fights and pile-ups", "tempo", "interrupted"),
  ];
}
