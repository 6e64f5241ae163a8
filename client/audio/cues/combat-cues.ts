import type { Grade, HeroAct, Strength } from "../../../shared/protocol/names.ts";
import { arpeggio, type SoundCue } from "./cue.ts";

export const GRADE_CUES: Record<Grade, SoundCue> = {
  perfect: [["bell", 0.17, { pitch: "A6", tone: 0, hold: 0.2 }]],
  good: [["woodblock", 0.24, { pitch: "A6", tone: 0 }]],
  miss: [["buzz", 0.34, { pitch: "Ab2" }]],
};

export const ACT_CUES: Record<HeroAct, SoundCue> = {
  strike1: [["swing", 0.36, { pitch: "D4" }]],
  strike2: [["swing", 0.38, { pitch: "E4" }]],
  strike3: [
    ["swing", 0.44, { pitch: "B3" }],
    ["chain", 0.16],
  ],
  slam: [
    ["boom", 0.5],
    ["chain", 0.26],
    ["horn", 0.14, { pitch: "A2", tone: 0, hold: 0.22 }],
  ],
  shoot: arpeggio("shot", 0.24, "A5", [1, 0], 0.0625),
  dash: [["gust", 0.42]],
  jump: [["hop", 0.28, { pitch: "D4", tone: 0 }]],
  overheat: [
    ["steam", 0.3],
    ["dive", 0.12, { pitch: "D5" }],
  ],
  reload: [["clank", 0.2, { pitch: "D6" }], ...arpeggio("glass", 0.14, "D5", [0, 2, 3], 0.0625)],
  jam: [
    ["clank", 0.26, { pitch: "Ab3" }],
    ["buzz", 0.24, { pitch: "D3", after: 0.07 }],
    ["clank", 0.18, { pitch: "F3", after: 0.14 }],
  ],
  fizzle: [["woodblock", 0.26, { pitch: "Ab3" }]],
};

/** A hero's blow, by what it meets: armour chokes the note, and a weak enemy lets it ring. */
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

export const UNISON_CUE: SoundCue = [["crash", 0.16], ...arpeggio("bell", 0.18, "D5", [0, 2, 3, 5], 0.04)];

export const HURT_CUES: Record<"interrupted" | "grazed", SoundCue> = {
  interrupted: [
    ["crunch", 0.5, { pitch: "B3" }],
    ["taiko", 0.36, { pitch: "Ab2" }],
    ["buzz", 0.3, { pitch: "D2" }],
  ],
  grazed: [
    ["crunch", 0.26, { pitch: "B3" }],
    ["buzz", 0.18, { pitch: "D3" }],
  ],
};

export const DODGE_CUE: SoundCue = [["gust", 0.2, { pitch: "E4" }], ...arpeggio("glass", 0.13, "D6", [0, 2], 0.05)];
export const DOWN_CUE: SoundCue = [
  ["boom", 0.4],
  ["dive", 0.36, { pitch: "D4" }],
];
export const REVIVE_CUE: SoundCue = [["riser", 0.2], ...arpeggio("bell", 0.2, "D4", [0, 1, 2, 3, 4, 6], 0.0625)];
export const ARRIVAL_CUE: SoundCue = arpeggio("bell", 0.18, "D5", [0, 2], 0.125);
