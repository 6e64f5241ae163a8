import { BEAT_MS } from "../../../shared/time/ticks.ts";
import type { SoundCue, PlacedCue } from "./cue.ts";

/** How many cues of each kind a beat has room for. No kind can take another's. */
export const CUES_PER_BEAT = {
  telegraph: 3,
  release: 1,
  mark: 1,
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

export type CrowdKind = keyof typeof CUES_PER_BEAT;

/** Thins a horde's cues to the loudest few of each kind, which are those of the nearest and the strong. */
export class Crowd {
  private beat = NaN;
  private readonly taken = new Map<CrowdKind, number>();

  thin(cues: readonly PlacedCue[], songMs: number): PlacedCue[] {
    // To the nearest beat, because presses fall on both sides of it.
    const beat = Math.round(songMs / BEAT_MS);
    if (beat !== this.beat) this.taken.clear();
    this.beat = beat;
    const sounded = new Set<SoundCue>();
    return cues
      .toSorted((a, b) => b.level - a.level)
      .filter(({ cue, crowd }) => {
        if (!crowd) return true;
        const taken = this.taken.get(crowd) ?? 0;
        if (sounded.has(cue) || taken >= CUES_PER_BEAT[crowd]) return false;
        this.taken.set(crowd, taken + 1);
        sounded.add(cue);
        return true;
      });
  }
}
