import type { Grade, Strength } from "../../../shared/protocol/names.ts";
import { arpeggio, type SoundCue } from "./cue.ts";

export const GRADE_CUES: Record<Grade, SoundCue> = {
  perfect: [["bell", 0.17, { pitch: "A6", tone: 0, hold: 0.4 }]],
  good: [["woodblock", 0.24, { pitch: "A6", tone: 0 }]],
  miss: [["buzz", 0.34, { pitch: "Ab2" }]],
};

/** A hero's hit, by the strength of the enemy: a strong one damps the note, and a weak one lets it ring. */
export const HIT_CUES: Record<Strength, SoundCue> = {
  strong: [["clank", 0.34, { pitch: "G3", tone: 0 }]],
  weak: [
    ["crunch", 0.3],
    ["glass", 0.19, { pitch: "D5", tone: 0 }],
    ["zither", 0.24, { pitch: "D4", tone: 0 }],
  ],
  boss: [
    ["crunch", 0.3, { pitch: "B3" }],
    ["bell", 0.26, { pitch: "D4", tone: 0 }],
  ],
};

export const UNISON_CUE: SoundCue = [["crash", 0.16], ...arpeggio("bell", 0.18, "D5", [0, 2, 3, 5], 0.08)];
