import { answerBeatOf, drummedBeatOf } from "../../../shared/protocol/call.ts";
import type { WorldView } from "../../../shared/protocol/view.ts";
import { attackCueOf } from "../content-sounds.ts";
import { STEPS_PER_BEAT } from "../score/notation.ts";
import type { SoundCue } from "./cue.ts";

/** Plays as a clean answer hits its caller. */
export const CLEAN_ANSWER_CUE: SoundCue = [0, 1, 3].map((tone, index) => [
  "bell",
  0.22,
  { pitch: "D5", tone, after: index / 8 },
]);

/** What calls play on a step. A note is drummed with its attack's `telegraph`, and answered with its `release`. */
export function callCueAt({ calls }: WorldView, step: number): SoundCue {
  const beat = step / STEPS_PER_BEAT;
  return calls.flatMap((call) =>
    call.notes.flatMap((note) => {
      if (beat === drummedBeatOf(call, note)) return attackCueOf(note.move, "telegraph");
      return beat === answerBeatOf(call, note) ? attackCueOf(note.move, "release") : [];
    }),
  );
}
