import type { Note, NotePlayer, Voice } from "./note.ts";
import { STEP_SECONDS, STEPS_PER_BEAT } from "./score/notation.ts";

/** Covers three frames at 10 Hz. */
const LOOKAHEAD_SECONDS = 0.3;
/** The audio thread may already be rendering this far ahead of the context's time, so nothing nearer is touched. */
const MARGIN_SECONDS = 0.012;
/** After a jump back of up to this much, the music waits for the clock instead of repeating itself. */
const MAX_WAIT_STEPS = 2 * STEPS_PER_BEAT;

/** What to play on one sixteenth of the song. */
export interface Plan {
  readonly notes: readonly Note[];
  /** Whatever still rings from earlier steps is let go here. */
  readonly cuts: boolean;
}

interface Booking {
  readonly step: number;
  readonly time: number;
  plan: Plan;
  voices: readonly Voice[];
}

const isSameNote = (a: Note, b: Note | undefined): boolean =>
  a.instrument === b?.instrument && a.pitch === b.pitch && a.level === b.level && a.hold === b.hold;

const isSamePlan = (a: Plan, b: Plan): boolean =>
  a.cuts === b.cuts &&
  a.notes.length === b.notes.length &&
  a.notes.every((note, index) => isSameNote(note, b.notes[index]));

/**
 * Books each step of the song once, a little ahead of time. Until a step sounds, its booking follows the plan, so news
 * that comes at the last moment (a held anchor, a Miss) is still heard. A step whose time has passed is left out.
 */
export class Sequencer {
  private booked: Booking[] = [];
  private ringing: Voice[] = [];
  private soundedStep = -Infinity;

  constructor(private readonly player: NotePlayer) {}

  /** `origin` is the context's time of step 0. */
  run(origin: number, now: number, planAt: (step: number) => Plan): void {
    this.commit(now);
    for (const booking of this.booked) {
      const plan = planAt(booking.step);
      if (isSamePlan(plan, booking.plan)) continue;
      for (const voice of booking.voices) voice.cancel();
      booking.plan = plan;
      booking.voices = this.play(plan, booking.time);
    }
    const firstInTime = Math.ceil((now + MARGIN_SECONDS - origin) / STEP_SECONDS);
    if (this.soundedStep - firstInTime >= MAX_WAIT_STEPS) this.soundedStep = -Infinity;
    const lastTaken = this.booked.at(-1)?.step ?? this.soundedStep;
    for (let step = Math.max(firstInTime, lastTaken + 1); ; step++) {
      const time = origin + step * STEP_SECONDS;
      if (time > now + LOOKAHEAD_SECONDS) break;
      const plan = planAt(step);
      this.booked.push({ step, time, plan, voices: this.play(plan, time) });
    }
  }

  /** Calls off the steps that have not sounded, so that the next `run` books them by a new origin. */
  unbook(now: number): void {
    this.commit(now);
    for (const { voices } of this.booked) for (const voice of voices) voice.cancel();
    this.booked = [];
  }

  /** Falls silent and forgets its place. */
  stop(now: number): void {
    this.unbook(now);
    this.cut(now);
    this.soundedStep = -Infinity;
  }

  private commit(now: number): void {
    for (let next = this.booked[0]; next && next.time < now + MARGIN_SECONDS; next = this.booked[0]) {
      this.booked.shift();
      if (next.plan.cuts) this.cut(Math.max(now, next.time));
      this.ringing = [...this.ringing.filter((voice) => voice.endTime > now), ...next.voices];
      this.soundedStep = next.step;
    }
  }

  private cut(time: number): void {
    for (const voice of this.ringing) voice.release(time);
    this.ringing = [];
  }

  private play({ notes }: Plan, time: number): Voice[] {
    return notes.map((note) => this.player.play(note, time));
  }
}
