import "../all-content.ts";
import { AT_120_BPM, frameOf, stillWorld } from "../../../bench/audio/scenes.ts";
import type { AudioTimeline } from "../../../bench/audio/timelines.ts";
import type { Note, NotePlayer, Voice } from "../../../client/audio/note.ts";
import { SoundScheduler } from "../../../client/audio/sound-scheduler.ts";
import type { Frame } from "../../../client/frame.ts";
import { TICK_MS } from "../../../shared/time/ticks.ts";
import type { WorldView } from "../../../shared/protocol/view.ts";

export interface LoggedNote extends Note {
  readonly time: number;
  readonly scheduledAt: number;
  releasedAt: number;
}

export const QUIET_WORLD = stillWorld("level1", "past", 0);

/** A sound scheduler whose notes are logged instead of played. Beat 0 is at time 0 unless `origin` is moved. */
export class NoteLog implements NotePlayer {
  readonly scheduler = new SoundScheduler(this);
  now = -0.2;
  origin = 0;
  view: WorldView = QUIET_WORLD;
  tempo = AT_120_BPM;
  background = false;
  private readonly played = new Set<LoggedNote>();

  play(note: Note, time: number): Voice {
    const played = { ...note, time, scheduledAt: this.now, releasedAt: time + (note.hold ?? 1) };
    this.played.add(played);
    return {
      endTime: played.releasedAt,
      cancel: () => this.played.delete(played),
      release: (at) => (played.releasedAt = Math.min(played.releasedAt, at)),
    };
  }

  /** In order, without those that were cancelled. */
  get notes(): LoggedNote[] {
    return [...this.played].sort((a, b) => a.time - b.time);
  }

  timesOf(instrument: Note["instrument"]): number[] {
    return this.notes.filter((note) => note.instrument === instrument).map(({ time }) => time);
  }

  between(from: number, to: number): LoggedNote[] {
    return this.notes.filter(({ time }) => time >= from && time < to);
  }

  frame(changes: Partial<Frame> = {}): Frame {
    const songMs = Math.max(0, (this.now - this.origin) * 1000);
    return { ...frameOf({ ...this.view, tick: songMs / TICK_MS }, songMs, [], this.tempo), ...changes };
  }

  update(frame = this.frame()): void {
    this.scheduler.updateRun(frame, { now: this.now, origin: this.origin }, this.background);
  }

  /** Gives the scheduler a whole timeline. */
  runThrough({ updates }: AudioTimeline): this {
    for (const { atMs, frame, originMs } of updates) {
      this.now = atMs / 1000;
      const origin = originMs === undefined ? undefined : originMs / 1000;
      this.scheduler.updateRun(frame, { now: this.now, origin }, this.background);
    }
    return this;
  }

  runTo(time: number, hertz = 60, frame = (): Frame => this.frame()): this {
    for (; this.now < time; this.now += 1 / hertz) this.update(frame());
    return this;
  }
}

export const beatsUpTo = (first: number, last: number): number[] =>
  Array.from({ length: (last - first) * 2 + 1 }, (_, index) => first + index / 2);

export const heardAs = (notes: readonly LoggedNote[]): string[] =>
  notes.map(({ time, instrument, pitch }) => `${time.toFixed(3)} ${instrument} ${String(pitch)}`).sort();
