import { arpeggio, type SoundCue } from "./cue.ts";

/** The cues of a route of rooms: its shards, doors and altars, and a new stage of its boss. */
export const ROOM_CUES = {
  shardDropped: arpeggio("glass", 0.07, "D6", [2, 0], 0.125),
  shardExpired: [
    ["steam", 0.07, { pitch: "E4", hold: 0.2 }],
    ["shot", 0.08, { pitch: "D5", tone: 0 }],
  ],
  doorsShut: [
    ["chain", 0.24, { pitch: "B3" }],
    ["clank", 0.34, { pitch: "D3", tone: 0, after: 0.5 }],
  ],
  doorsOpen: [["chain", 0.26], ...arpeggio("zither", 0.24, "A4", [0, 1, 2, 3, 5], 0.25)],
  doorChosen: arpeggio("woodblock", 0.22, "A4", [0, 2], 0.25),
  doorPassed: [["gust", 0.3, { pitch: "B3" }], ...arpeggio("bell", 0.14, "A4", [0, 3], 0.5)],
  boon: [["gong", 0.16, { pitch: "A4", tone: 0, hold: 1.2 }], ...arpeggio("glass", 0.15, "D5", [0, 2, 3, 5], 0.25)],
  bossStage: [
    ["boom", 0.45, { pitch: "B3" }],
    ["gong", 0.32, { pitch: "D3" }],
    ...arpeggio("horn", 0.2, "D3", [0, 2], 0.5),
  ],
} satisfies Record<string, SoundCue>;
