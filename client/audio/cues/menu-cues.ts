import { arpeggio, type SoundCue } from "./cue.ts";

export const MENU_CUES = {
  move: [["woodblock", 0.16, { pitch: "A5" }]],
  confirm: arpeggio("glass", 0.14, "D5", [0, 2], 0.12),
  back: arpeggio("glass", 0.12, "D4", [2, 0], 0.12),
  error: [
    ["buzz", 0.24, { pitch: "D3" }],
    ["buzz", 0.24, { pitch: "D3", after: 0.25 }],
  ],
  refusal: [
    ["clank", 0.2, { pitch: "Ab3" }],
    ["buzz", 0.24, { pitch: "Ab2", after: 0.125 }],
  ],
  join: arpeggio("bell", 0.18, "D5", [0, 1, 3], 0.16),
  leave: arpeggio("bell", 0.16, "D4", [3, 1, 0], 0.16),
  ready: [["clank", 0.14, { pitch: "D5", tone: 0 }], ...arpeggio("bell", 0.18, "D5", [3], 0)],
} satisfies Record<string, SoundCue>;

export type MenuCue = keyof typeof MENU_CUES;
