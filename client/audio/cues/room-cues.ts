import type { ExpeditionMove } from "../../../shared/protocol/names.ts";
import { arpeggio, type SoundCue } from "./cue.ts";

/** Each attack has one voice and one register, whoever makes it, and is on the chord. Gaps are sixteenths. */
export const EXPEDITION_TELEGRAPHS = {
  rain: arpeggio("bell", 0.12, "A5", [0, 2], 0.25),
  volley: arpeggio("blip", 0.2, "A4", [0, 0], 0.25),
  seeker: [["charge", 0.17, { pitch: "D5", tone: 0 }]],
  lunge: [
    ["scrape", 0.4, { pitch: "D5", tone: 0 }],
    ["horn", 0.22, { pitch: "A3", tone: 0, hold: 0.4 }],
  ],
  ring: arpeggio("taiko", 0.3, "A3", [0, 1, 2, 3], 0.125),
  beam: [["longRiser", 0.24], ...[0, 2].map((tone) => ["reeds", 0.16, { pitch: "A4", tone, hold: 0.95 }] as const)],
  swipe: [
    ["scrape", 0.34, { pitch: "A5", tone: 0 }],
    ["woodblock", 0.24, { pitch: "A4", tone: 0, after: 0.25 }],
  ],
  geyser: [0, 0.25].map((after) => ["steam", 0.12, { pitch: "B3", hold: 0.06, after }] as const),
} satisfies Record<ExpeditionMove, SoundCue>;

/** Heard on the beat of the launch: the telegraph's voice, answered. */
export const EXPEDITION_RELEASES = {
  rain: arpeggio("bell", 0.13, "A5", [3, 2, 1, 0], 0.125),
  volley: arpeggio("blip", 0.26, "A4", [3, 3, 5], 0.125),
  seeker: arpeggio("sonar", 0.16, "D5", [3, 2, 3], 0.125),
  lunge: [
    ["gust", 0.46, { pitch: "B3" }],
    ["horn", 0.24, { pitch: "A3", tone: 3, hold: 0.14 }],
  ],
  ring: [
    ["gong", 0.32, { pitch: "A3", tone: 0, hold: 0.9 }],
    ["hop", 0.3, { pitch: "A3", tone: 0 }],
  ],
  beam: [["steam", 0.2], ...[0, 2].map((tone) => ["sawPad", 0.2, { pitch: "A3", tone, hold: 0.45 }] as const)],
  swipe: [
    ["swing", 0.34, { pitch: "C4" }],
    ["clank", 0.12, { pitch: "A4", tone: 0 }],
  ],
  geyser: [
    ["steam", 0.24, { pitch: "C4" }],
    ["buzz", 0.2, { pitch: "A3", tone: 0 }],
  ],
} satisfies Record<ExpeditionMove, SoundCue>;

export const EXPEDITION_CUES = {
  /** One bar: a horn climbs the chord beat by beat, and a riser leads into the arrival. */
  eliteWarning: [
    ...[0, 1, 2, 3].map(
      (tone) => ["horn", 0.14 + 0.03 * tone, { pitch: "D3", tone, hold: 0.35, after: tone / 2 }] as const,
    ),
    ["longRiser", 0.26, { after: 1 }],
  ],
  eliteSpawn: [
    ["boom", 0.4],
    ["gong", 0.32, { pitch: "D3" }],
    ["chain", 0.24],
  ],
  shardDrop: arpeggio("glass", 0.07, "D6", [2, 0], 0.0625),
  shardTaken: arpeggio("glass", 0.13, "D6", [0, 3], 0.0625),
  shardLost: [
    ["steam", 0.07, { pitch: "E4", hold: 0.1 }],
    ["shot", 0.08, { pitch: "D5", tone: 0 }],
  ],
  doorsShut: [
    ["chain", 0.24, { pitch: "B3" }],
    ["clank", 0.34, { pitch: "D3", tone: 0, after: 0.25 }],
  ],
  doorsOpen: [["chain", 0.26], ...arpeggio("zither", 0.24, "A4", [0, 1, 2, 3, 5], 0.125)],
  doorChosen: arpeggio("woodblock", 0.22, "A4", [0, 2], 0.125),
  doorPassed: [["gust", 0.3, { pitch: "B3" }], ...arpeggio("bell", 0.14, "A4", [0, 3], 0.25)],
  boon: [["gong", 0.16, { pitch: "A4", tone: 0, hold: 0.6 }], ...arpeggio("glass", 0.15, "D5", [0, 2, 3, 5], 0.125)],
  roar: [
    ["boom", 0.45, { pitch: "B3" }],
    ["gong", 0.32, { pitch: "D3" }],
    ...arpeggio("horn", 0.2, "D3", [0, 2], 0.25),
  ],
} satisfies Record<string, SoundCue>;
