import type { WorldView } from "../../../shared/protocol/view.ts";
import { arpeggio, type SoundCue } from "./cue.ts";

export const LINK_CUES = {
  topple: [
    ["anvil", 0.3, { pitch: "A3" }],
    ["chain", 0.26, { pitch: "A3" }],
  ],
  rise: [["charge", 0.2, { pitch: "D4", tone: 0 }], ...arpeggio("escapement", 0.3, "D4", [0, 1, 2, 3], 0.125)],
  /** By the beats that are left, so that the last is the highest. */
  countdown: [2, 1, 0].map((tone): SoundCue => [["chime", 0.16, { pitch: "D5", tone }]]),
} satisfies Record<string, SoundCue | SoundCue[]>;

/** Counts the last beats on which the partner of a linked enemy that is down can still be felled. */
export const linkCountdownCue = ({ links = [] }: WorldView, beat: number): SoundCue =>
  links.flatMap(({ downId, lastBeat }) => (downId !== 0 && LINK_CUES.countdown[lastBeat - beat]) || []);
