import type { Note, NotePlayer, Voice } from "./note.ts";
import type { StepGrid } from "./step-grid.ts";

/** Notes are scheduled this far ahead, which covers three frames at 10 Hz. */
const LOOKAHEAD_SECONDS = 0.3;
/** The audio thread may already be rendering this far ahead of the context's time, so nothing nearer is changed. */
const MARGIN_SECONDS = 0.012;
/** After the clock jumps back by less than this, the music waits for it instead of repeating steps. */
const MAX_WAIT_SECONDS = 1;

/** What one track plays on one step. */
export interface StepNotes {
  readonly notes: readonly Note[];
  /** The notes of earlier steps that still sound are released on this step. */
  readonly releasesEarlier: boolean;
}

interface ScheduledStep {
  readonly step: number;
  readonly time: number;
  content: StepNotes;
  voices: readonly Voice[];
}

const isSameNote = (a: Note, b: Note | undefined): boolean =>
  a.instrument === b?.instrument && a.pitch === b.pitch && a.level === b.level && a.hold === b.hold;

const isSameContent = (a: StepNotes, b: StepNotes): boolean =>
  a.releasesEarlier === b.releasesEarlier &&
  a.notes.length === b.notes.length &&
  a.notes.every((note, index) => isSameNote(note, b.notes[index]));

/**
 * A lookahead scheduler for one track. It schedules each step once, and schedules it again if its notes change before
 * it sounds, so that a last-moment change (a held anchor, a Miss) is still heard. A step whose time has passed is skipped.
 */
export class Sequencer {
  private scheduled: ScheduledStep[] = [];
  private sounding: Voice[] = [];
  private lastPlayedStep: number | undefined;

  constructor(private readonly player: NotePlayer) {}

  /** `origin` is the audio context's time at step 0. */
  update(grid: StepGrid, origin: number, now: number, notesAt: (step: number) => StepNotes): void {
    this.commitDueSteps(now);
    for (const entry of this.scheduled) {
      const content = notesAt(entry.step);
      if (isSameContent(content, entry.content)) continue;
      for (const voice of entry.voices) voice.cancel();
      entry.content = content;
      entry.voices = this.play(content, entry.time);
    }
    const firstInTime = grid.nextStep((now + MARGIN_SECONDS - origin) * 1000);
    const waitSeconds = grid.secondsAt(this.lastPlayedStep ?? firstInTime) - grid.secondsAt(firstInTime);
    if (waitSeconds >= MAX_WAIT_SECONDS) this.lastPlayedStep = undefined;
    const lastTaken = this.scheduled.at(-1)?.step ?? this.lastPlayedStep ?? -Infinity;
    for (let step = Math.max(firstInTime, lastTaken + 1); ; step++) {
      const time = origin + grid.secondsAt(step);
      if (time > now + LOOKAHEAD_SECONDS) break;
      const content = notesAt(step);
      this.scheduled.push({ step, time, content, voices: this.play(content, time) });
    }
  }

  /** Cancels the steps that have not sounded, so that the next `update` schedules them from a new origin. */
  cancelPending(now: number): void {
    this.commitDueSteps(now);
    for (const { voices } of this.scheduled) for (const voice of voices) voice.cancel();
    this.scheduled = [];
  }

  /** Silences the track and forgets its position. */
  stop(now: number): void {
    this.cancelPending(now);
    this.releaseAll(now);
    this.lastPlayedStep = undefined;
  }

  private commitDueSteps(now: number): void {
    for (let next = this.scheduled[0]; next && next.time < now + MARGIN_SECONDS; next = this.scheduled[0]) {
      this.scheduled.shift();
      if (next.content.releasesEarlier) this.releaseAll(Math.max(now, next.time));
      this.sounding = [...this.sounding.filter((voice) => voice.endTime > now), ...next.voices];
      this.lastPlayedStep = next.step;
    }
  }

  private releaseAll(time: number): void {
    for (const voice of this.sounding) voice.release(time);
    this.sounding = [];
  }

  private play({ notes }: StepNotes, time: number): Voice[] {
    return notes.map((note) => this.player.play(note, time));
  }
}
