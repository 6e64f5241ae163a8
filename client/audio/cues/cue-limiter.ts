import { SLOWEST_BEAT_SECONDS } from "../step-grid.ts";
import type { PlacedCue, SoundCue } from "./cue.ts";

/** How many cues of each category may play in one beat. No category can use another's quota. */
export const CUES_PER_BEAT = {
  telegraph: 3,
  release: 1,
  warning: 1,
  spawn: 1,
  strike: 2,
  shot: 2,
  hurt: 2,
  death: 2,
  ability: 2,
  ally: 2,
  gold: 1,
  dodge: 2,
  shard: 1,
  hazard: 1,
};

export type CueCategory = keyof typeof CUES_PER_BEAT;

/** Limits a horde's cues to the loudest few of each category, which are those of the nearest and the strong enemies. */
export class CueLimiter {
  private window = { beat: NaN, startMs: NaN };
  private readonly counts = new Map<CueCategory, number>();

  /** `beat` is the fractional beat at `songMs`. */
  limit(cues: readonly PlacedCue[], beat: number, songMs: number): PlacedCue[] {
    // A quota covers the time round the nearest beat, because presses fall on both sides of it. A long beat gets several.
    const nearestBeat = Math.round(beat);
    if (nearestBeat !== this.window.beat || songMs - this.window.startMs > SLOWEST_BEAT_SECONDS * 1000) {
      this.window = { beat: nearestBeat, startMs: songMs };
      this.counts.clear();
    }
    const kept = new Set<SoundCue>();
    return cues
      .toSorted((a, b) => b.level - a.level)
      .filter(({ cue, category }) => {
        if (!category) return true;
        const count = this.counts.get(category) ?? 0;
        if (kept.has(cue) || count >= CUES_PER_BEAT[category]) return false;
        this.counts.set(category, count + 1);
        kept.add(cue);
        return true;
      });
  }
}
