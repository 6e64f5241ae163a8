import type { NotePlayer, Voice } from "../note.ts";
import { notesOfCue, type MusicPosition, type PlacedCue, type SoundCue } from "./cue.ts";

export const MAX_CUE_VOICES = 24;
/** Four heroes press on one beat. Copies of a cue this close together would only add up to one loud one. */
const REPEAT_SECONDS = 0.04;

/** Plays cues immediately, within a limit of voices. A priority cue steals the oldest voices. */
export class CuePlayer {
  private voices: Voice[] = [];
  private readonly lastPlayed = new WeakMap<SoundCue, { time: number; level: number }>();

  constructor(private readonly player: NotePlayer) {}

  play(cues: readonly PlacedCue[], position: MusicPosition, now: number): void {
    if (cues.length === 0) return;
    this.voices = this.voices.filter((voice) => voice.endTime > now);
    let voicesLeft = MAX_CUE_VOICES;
    for (const placed of cues.toSorted((a, b) => Number(b.isPriority) - Number(a.isPriority) || b.level - a.level)) {
      const last = this.lastPlayed.get(placed.cue);
      if (last && now - last.time < REPEAT_SECONDS && placed.level <= last.level) continue;
      const excess = this.voices.length + placed.cue.length - MAX_CUE_VOICES;
      if (placed.cue.length > voicesLeft || (excess > 0 && !placed.isPriority)) continue;
      voicesLeft -= placed.cue.length;
      for (const oldest of this.voices.splice(0, excess)) oldest.release(now);
      this.lastPlayed.set(placed.cue, { time: now, level: placed.level });
      for (const note of notesOfCue(placed, position)) this.voices.push(this.player.play(note, now + note.delay));
    }
  }
}
