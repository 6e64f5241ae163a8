import type { EventOf } from "../../../shared/protocol/events.ts";
import type { AnchorCause, GateState, Outcome } from "../../../shared/protocol/names.ts";
import { arpeggio, type SoundCue } from "./cue.ts";
import { ROOM_CUES } from "./room-cues.ts";

/** An anchor's announcement. The beats that lead up to it are in `beat-cues.ts`. */
export const ANCHOR_CUES: Record<AnchorCause, SoundCue> = {
  periodic: [["chain", 0.26]],
  // The horn lasts the two beats until the boss's special attack lands.
  boss: [
    ["chain", 0.3, { pitch: "B3" }],
    ["horn", 0.26, { pitch: "D3", hold: 1.8 }],
  ],
};

export const GATE_CUES: Record<GateState, SoundCue> = {
  sealed: [["clank", 0.24, { pitch: "D3" }]],
  open: [["chain", 0.3], ...arpeggio("bell", 0.22, "D5", [0, 1, 2, 3, 5], 0.25)],
  locked: [
    ["boom", 0.5, { pitch: "B3" }],
    ["clank", 0.36, { pitch: "D3" }],
    ["gong", 0.34, { pitch: "D3" }],
  ],
};

export const WORLD_CUES = {
  anchorHeld: [
    ["clank", 0.26, { pitch: "A2", tone: 0 }],
    ["chain", 0.2, { pitch: "E4" }],
    ...arpeggio("bell", 0.16, "A4", [0, 2, 3], 0),
  ],
  anchorLost: [
    ["chain", 0.3, { pitch: "B3" }],
    ["dive", 0.2, { pitch: "A4" }],
  ],
  newTempo: [["chain", 0.3, { pitch: "G3" }], ...arpeggio("woodblock", 0.26, "A4", [0, 1, 2, 3, 4, 5], 0.25)],
  newGoal: arpeggio("glass", 0.11, "D5", [2, 3], 0.25),
  barrierOpens: [
    ["clank", 0.26, { pitch: "A2" }],
    ["chain", 0.3, { pitch: "A3", after: 0.125 }],
  ],
  checkpoint: [["horn", 0.12, { pitch: "D3", hold: 1 }], ...arpeggio("bell", 0.2, "D5", [0, 2, 3, 5], 0.25)],
  lessonStep: [["bell", 0.2, { pitch: "D5", tone: 0, after: 0.25 }]],
  lessonDone: arpeggio("bell", 0.2, "D5", [0, 1, 2, 3], 0.125),
  roundStart: [["chain", 0.22], ...arpeggio("horn", 0.16, "D3", [0, 2], 0)],
  upgradeStep: [["shatter", 0.26, { pitch: "B3" }], ...arpeggio("bell", 0.18, "D5", [5, 3, 2, 0], 0.25)],
} satisfies Record<string, SoundCue>;

/** Each plays at the moment that the run ends. The music's sting follows on a beat. */
const END_CUES: Record<Outcome, SoundCue> = {
  won: [["crash", 0.3]],
  lost: [["gong", 0.36, { pitch: "D2" }]],
  timeout: [["gong", 0.36, { pitch: "A2" }]],
};

type WorldEventType = "anchor" | "hold" | "phase" | "gate" | "tempo" | "goal" | "round" | "room" | "stage" | "end";

/** The cue of an event that concerns the whole party, and so has no place. */
export function cueOfWorldEvent(event: { [Type in WorldEventType]: EventOf<Type> }[WorldEventType]): SoundCue {
  switch (event.type) {
    case "anchor":
      return ANCHOR_CUES[event.cause];
    case "hold":
      return WORLD_CUES.anchorHeld;
    case "phase":
      return WORLD_CUES.anchorLost;
    case "gate":
      return GATE_CUES[event.state];
    case "tempo":
      return WORLD_CUES.newTempo;
    case "goal":
      return event.goal === "upgrade" ? WORLD_CUES.upgradeStep : WORLD_CUES.newGoal;
    case "round":
      return WORLD_CUES.roundStart;
    case "room":
      return ROOM_CUES.doorPassed;
    case "stage":
      return ROOM_CUES.bossStage;
    case "end":
      return END_CUES[event.outcome];
  }
}
