/** The cues that are scheduled ahead on the grid. Each function gives the cue for a beat, by the beats that are left. */
import { STEPS_PER_BEAT } from "../score/notation.ts";
import type { SoundCue } from "./cue.ts";

const FLIP_PICKUP_BEATS = 0.5;
export const FLIP_PICKUP_STEPS = FLIP_PICKUP_BEATS * STEPS_PER_BEAT;
export const FLIP_PICKUP_CUE: SoundCue = [["riser", 0.3, { stretch: FLIP_PICKUP_BEATS }]];

const RISER_BEATS = 2;
const riser = (beatsLeft: number, level: number): SoundCue =>
  beatsLeft === RISER_BEATS ? [["longRiser", level, { stretch: RISER_BEATS }]] : [];

/** Indexed by the beats that are left. The count climbs the scale to just under D5, on which most themes start. */
const COUNT_PITCHES = ["", "C5", "A4", "G4", "D4"];

export function countInCue(beatsLeft: number, countInBeats: number): SoundCue {
  const pitch = COUNT_PITCHES[beatsLeft];
  if (!pitch || beatsLeft > countInBeats) return [];
  return [["woodblock", 0.3, { pitch: "D6" }], ["bell", 0.24, { pitch }], ...riser(beatsLeft, 0.2)];
}

/** Leads into a boss's theme, the next round or a boss's next stage. */
export const entranceCue = (beatsLeft: number): SoundCue => riser(beatsLeft, 0.35);

const ANCHOR_APPROACH_BEATS = 3;

/** Three pings that climb the chord, and then two in octaves on the beat for the press. */
export function anchorApproachCue(beatsLeft: number): SoundCue {
  if (beatsLeft < 0 || beatsLeft > ANCHOR_APPROACH_BEATS) return [];
  const tone = ANCHOR_APPROACH_BEATS - beatsLeft;
  return (beatsLeft > 0 ? ["A5"] : ["A5", "A4"]).map((pitch) => ["sonar", 0.15 + 0.03 * tone, { pitch, tone }]);
}
