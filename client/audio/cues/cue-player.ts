import type { Channel, NotePlayer, Voice } from "../note.ts";
import type { Chord } from "../score/chords.ts";
import { notesOfCue, type SoundCue, type PlacedCue } from "./cue.ts";

export const MAX_CUE_VOICES = 24;
/** Four heroes press on one beat. Copies of a cue this close together would only add up to one loud one. */
const REPEAT_SECONDS = 0.04;

/** Plays cues at once, within a limit of voices. */
export class CuePlayer {
  private voices: Voice[] = [];
  private readonly latest = new Map<SoundCue, { time: number; level: number }>();

  constructor(
    private readonly player: NotePlayer,
    private readonly channel: Channel,
  ) {}

  play(cues: readonly PlacedCue[], chord: Chord, now: number): void {
    if (cues.length === 0) return;
    this.voices = this.voices.filter((voice) => voice.endTime > now);
    let room = MAX_CUE_VOICES;
    for (const placed of cues.toSorted((a, b) => Number(b.urgent) - Number(a.urgent) || b.level - a.level)) {
      const latest = this.latest.get(placed.cue);
      if (latest && now - latest.time < REPEAT_SECONDS && placed.level <= latest.level) continue;
      const excess = this.voices.length + placed.cue.length - MAX_CUE_VOICES;
      if (placed.cue.length > room || (excess > 0 && !placed.urgent)) continue;
      room -= placed.cue.length;
      for (const oldest of this.voices.splice(0, excess)) oldest.release(now);
      this.latest.set(placed.cue, { time: now, level: placed.level });
      for (const note of notesOfCue(placed, chord, this.channel)) {
        this.voices.push(this.player.play(note, now + note.after));
      }
    }
  }
}
