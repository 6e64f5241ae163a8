import type { Note } from "../note.ts";
import type { Chord } from "../score/chords.ts";
import { OCTAVE, pitchOf, toneAbove } from "../score/notation.ts";

const kick = (level: number): Note => ({ instrument: "kick", channel: "pulse", level });

/** Each is set against the band that it plays under. */
export const KICKS = {
  level1: kick(0.68),
  survival: kick(0.72),
  expedition: kick(0.68),
  tutorial: kick(0.5),
  background: kick(0.24),
};
export const FLIP_PICKUP: Note = { instrument: "riser", channel: "lead", level: 0.3 };

/** By the beats that are left. It climbs the scale to just under the hook's first note. */
const COUNT_PITCHES = ["", "C5", "A4", "G4", "D4"];

export function countCall(beatsLeft: number): Note[] {
  const name = COUNT_PITCHES[beatsLeft];
  if (!name) return [];
  const notes: Note[] = [
    { instrument: "woodblock", channel: "effects", level: 0.3, pitch: pitchOf("D6") },
    { instrument: "bell", channel: "effects", level: 0.24, pitch: pitchOf(name) },
  ];
  if (beatsLeft === 2) notes.push({ instrument: "longRiser", channel: "effects", level: 0.2 });
  return notes;
}

const ANCHOR_CALL_BEATS = 3;

/** Three soundings that climb the chord, and a double one on the beat for the press. */
export function anchorCall(beatsLeft: number, { triad }: Chord): Note[] {
  if (beatsLeft < 0 || beatsLeft > ANCHOR_CALL_BEATS) return [];
  const count = ANCHOR_CALL_BEATS - beatsLeft;
  const pitch = toneAbove(triad, pitchOf("A5"), count);
  const sounding: Note = { instrument: "sonar", channel: "effects", level: 0.15 + 0.03 * count, pitch };
  return beatsLeft > 0 ? [sounding] : [sounding, { ...sounding, pitch: pitch - OCTAVE }];
}

/** By the beats that are left until the boss's theme, the next round or the Warden's next stage. */
export const entranceCall = (beatsLeft: number): Note[] =>
  beatsLeft === 2 ? [{ instrument: "longRiser", channel: "effects", level: 0.35 }] : [];

const CLOSING_BEATS = 4;

/** A round's last bar is counted down the chord. */
export function closingCall(beatsLeft: number, { triad }: Chord): Note[] {
  if (beatsLeft < 1 || beatsLeft > CLOSING_BEATS) return [];
  return [{ instrument: "glass", channel: "effects", level: 0.2, pitch: toneAbove(triad, pitchOf("A5"), beatsLeft) }];
}

/** By the beats that are left until the marked one: a tock, then a tick. */
export const RELOAD_CALLS: Partial<Record<number, readonly Note[]>> = {
  1: [{ instrument: "clank", channel: "effects", level: 0.14, pitch: pitchOf("A5") }],
  0: [{ instrument: "clank", channel: "effects", level: 0.18, pitch: pitchOf("D6") }],
};
