import type { AbilityGroup } from "../../../shared/protocol/growth.ts";
import { arpeggio, type SoundCue } from "./cue.ts";

/** For an ability with no sound of its own. Some fire on every beat, so each cue is short, soft and on the chord. */
export const ABILITY_GROUP_CUES: Record<AbilityGroup, SoundCue> = {
  // A link turns one thing into another, so one instrument answers another.
  dimensionLinks: [
    ["sonar", 0.12, { pitch: "D4", tone: 0 }],
    ["glass", 0.12, { pitch: "D4", tone: 3, after: 0.25, hold: 0.3 }],
  ],
  attributeLinks: [
    ["zither", 0.16, { pitch: "A4", tone: 0, hold: 0.2 }],
    ["blip", 0.16, { pitch: "A4", tone: 2, after: 0.25 }],
  ],
  attack: [["shot", 0.2, { pitch: "D6", tone: 0 }]],
  survival: [0, 2].map((tone) => ["reeds", 0.11, { pitch: "A4", tone, hold: 0.44 }]),
  speed: arpeggio("hop", 0.13, "A5", [0, 2], 0.125),
  rhythm: arpeggio("woodblock", 0.2, "D5", [3, 0], 0.25),
  economy: arpeggio("clank", 0.1, "A6", [0, 1, 2], 0.125),
};

export const GOLD_CUE: SoundCue = [["bell", 0.08, { pitch: "D6", tone: 0, after: 0.25, hold: 0.16 }]];

const COINS: SoundCue = [["chain", 0.16, { pitch: "E4" }]];

export const SHOP_CUES = {
  upgrade: [...COINS, ...arpeggio("glass", 0.16, "D5", [0, 2], 0.125)],
  pick: [...COINS, ...arpeggio("bell", 0.18, "D5", [0, 1, 2, 3, 5], 0.125)],
  reroll: [["gust", 0.2], ...arpeggio("zither", 0.2, "D5", [4, 2, 3, 1, 2, 0], 0.08)],
  lock: arpeggio("clank", 0.16, "D5", [2, 0], 0.125),
  reallocate: [...COINS, ...arpeggio("sonar", 0.14, "D5", [0, 3, 1, 2], 0.25)],
} satisfies Record<string, SoundCue>;
