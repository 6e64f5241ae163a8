import type { GameEvent } from "../../../shared/protocol/events.ts";
import type { AnchorCause, GateState, Outcome } from "../../../shared/protocol/names.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import { arpeggio, type SoundCue } from "./cue.ts";
import { EXPEDITION_CUES } from "./room-cues.ts";

/** An anchor's announcement. Its approach is booked on the beat, in `score/calls.ts`. */
export const ANCHOR_CUES: Record<AnchorCause, SoundCue> = {
  periodic: [["chain", 0.26]],
  // The horn lasts the two beats until the special lands.
  boss: [
    ["chain", 0.3, { pitch: "B3" }],
    ["horn", 0.26, { pitch: "D3", hold: 0.9 }],
  ],
};

const HELD_CUE: SoundCue = [
  ["clank", 0.26, { pitch: "A2", tone: 0 }],
  ["chain", 0.2, { pitch: "E4" }],
  ...arpeggio("bell", 0.16, "A4", [0, 2, 3], 0),
];

const LOST_CUE: SoundCue = [
  ["chain", 0.3, { pitch: "B3" }],
  ["dive", 0.2, { pitch: "A4" }],
];

export const GATE_CUES: Record<GateState, SoundCue> = {
  sealed: [["clank", 0.24, { pitch: "D3" }]],
  open: [["chain", 0.3], ...arpeggio("bell", 0.22, "D5", [0, 1, 2, 3, 5], 0.125)],
  locked: [
    ["boom", 0.5, { pitch: "B3" }],
    ["clank", 0.36, { pitch: "D3" }],
    ["gong", 0.34, { pitch: "D3" }],
  ],
};

const GOAL_CUE: SoundCue = arpeggio("glass", 0.11, "D5", [2, 3], 0.125);
export const PROGRESS_CUE: SoundCue = [["bell", 0.2, { pitch: "D5", tone: 0, after: 0.125 }]];
export const LESSON_CUE: SoundCue = arpeggio("bell", 0.2, "D5", [0, 1, 2, 3], 0.0625);

export const ROUND_CUES = {
  start: [["chain", 0.22], ...arpeggio("horn", 0.16, "D3", [0, 2], 0)],
  last: [["gong", 0.34, { pitch: "D3" }], ...arpeggio("horn", 0.17, "D3", [0, 2, 3], 0.125)],
  end: [["shatter", 0.26, { pitch: "B3" }], ...arpeggio("bell", 0.18, "D5", [5, 3, 2, 0], 0.125)],
} satisfies Record<string, SoundCue>;

/** The moment of the end. A sting follows on the beat. */
const END_CUES: Record<Outcome, SoundCue> = {
  won: [["crash", 0.3]],
  lost: [["gong", 0.36, { pitch: "D2" }]],
  timeout: [["gong", 0.36, { pitch: "A2" }]],
};

export function cueOfWorld(
  event: Extract<
    GameEvent,
    { type: "anchor" | "hold" | "phase" | "gate" | "goal" | "round" | "room" | "stage" | "end" }
  >,
  rules: Rules,
): SoundCue {
  switch (event.type) {
    case "anchor":
      return ANCHOR_CUES[event.cause];
    case "hold":
      return HELD_CUE;
    case "phase":
      return LOST_CUE;
    case "gate":
      return GATE_CUES[event.state];
    case "goal":
      return event.goal === "upgrade" ? ROUND_CUES.end : GOAL_CUE;
    case "round":
      return event.round === rules.survival.rounds ? ROUND_CUES.last : ROUND_CUES.start;
    case "room":
      return EXPEDITION_CUES.doorPassed;
    case "stage":
      return EXPEDITION_CUES.roar;
    case "end":
      return END_CUES[event.outcome];
  }
}

export const MENU_CUES = {
  move: [["woodblock", 0.16, { pitch: "A5" }]],
  confirm: arpeggio("glass", 0.14, "D5", [0, 2], 0.06),
  back: arpeggio("glass", 0.12, "D4", [2, 0], 0.06),
  error: [
    ["buzz", 0.24, { pitch: "D3" }],
    ["buzz", 0.24, { pitch: "D3", after: 0.125 }],
  ],
  refusal: [
    ["clank", 0.2, { pitch: "Ab3" }],
    ["buzz", 0.24, { pitch: "Ab2", after: 0.0625 }],
  ],
  join: arpeggio("bell", 0.18, "D5", [0, 1, 3], 0.08),
  leave: arpeggio("bell", 0.16, "D4", [3, 1, 0], 0.08),
  ready: [["clank", 0.14, { pitch: "D5", tone: 0 }], ...arpeggio("bell", 0.18, "D5", [3], 0)],
} satisfies Record<string, SoundCue>;

export type MenuCue = keyof typeof MENU_CUES;
