import type { Frame } from "../frame.ts";
import { CueCollector } from "./cues/cue-collector.ts";
import { CuePlayer } from "./cues/cue-player.ts";
import { centred, type MusicPosition } from "./cues/cue.ts";
import { MENU_CUES, type MenuCue } from "./cues/menu-cues.ts";
import { MENU_MUSIC } from "./menu-music.ts";
import { MusicDirector } from "./music-director.ts";
import { TRACKS, type MusicSource } from "./music-source.ts";
import type { NotePlayer } from "./note.ts";
import { CHORDS } from "./score/chords.ts";
import { Sequencer } from "./sequencer.ts";
import { SongClock } from "./song-clock.ts";

/** The gain of the cues of the demo run behind the title screen. */
const BACKGROUND_LEVEL = 0.22;
const MENU_MUSIC_DELAY_SECONDS = 0.5;
/** A press that is up to this early for a bar line takes the new bar's chord. */
const EARLY_PRESS_MS = 187.5;

/** One frame's readings of the audio context's clock. */
export interface AudioClockReading {
  readonly now: number;
  /** The time at which the song's beat 0 must be played to be heard in time. Undefined while the run is paused. */
  readonly origin: number | undefined;
}

interface RunSounds {
  readonly runKey: string;
  readonly background: boolean;
  readonly director: MusicDirector;
  readonly collector: CueCollector;
}

/** Turns frames into timed notes, both music and cues. It uses no browser API. */
export class SoundScheduler {
  /** Where the music stood at the latest update. */
  position: MusicPosition = { grid: MENU_MUSIC.grid, step: 0, chord: CHORDS.Dm };
  private readonly clock = new SongClock();
  private readonly tracks;
  private readonly runCues: CuePlayer;
  private readonly menuCues: CuePlayer;
  private run: RunSounds | undefined;
  private menuOrigin: number | undefined;

  constructor(player: NotePlayer) {
    this.tracks = TRACKS.map((name) => ({ name, sequencer: new Sequencer(player) }));
    this.runCues = new CuePlayer(player);
    this.menuCues = new CuePlayer(player);
  }

  updateRun(frame: Frame, { now, origin }: AudioClockReading, background: boolean): void {
    if (this.run?.runKey !== frame.runKey || this.run.background !== background) {
      this.stop(now);
      const director = new MusicDirector(frame, background);
      this.run = { runKey: frame.runKey, background, director, collector: new CueCollector(frame) };
    }
    const { director, collector } = this.run;
    director.update(frame);
    if (origin === undefined) this.stop(now);
    else this.scheduleMusic(director, origin, now);
    const { grid } = director;
    const chord = director.chordAt(Math.floor(grid.stepAt(frame.pictureMs + EARLY_PRESS_MS)));
    this.position = { grid, step: grid.stepAt(frame.pictureMs), chord };
    const cues = collector.collect(frame);
    const heard = background ? cues.map((cue) => ({ ...cue, level: cue.level * BACKGROUND_LEVEL })) : cues;
    this.runCues.play(heard, this.position, now);
  }

  updateMenus(now: number): void {
    if (this.run) this.stop(now);
    this.run = undefined;
    const origin = (this.menuOrigin ??= now + MENU_MUSIC_DELAY_SECONDS);
    const { grid } = MENU_MUSIC;
    const step = Math.max(0, Math.floor(grid.stepAt((now - origin) * 1000)));
    this.position = { grid, step, chord: MENU_MUSIC.chordAt(step) };
    this.scheduleMusic(MENU_MUSIC, origin, now);
  }

  /** A menu's cue takes the music's chord, but never a run's tempo. */
  cue(name: MenuCue, now: number): void {
    this.menuCues.play([centred(MENU_CUES[name])], { ...this.position, grid: MENU_MUSIC.grid }, now);
  }

  /** Stops the music. The next update resumes it from the song's position at that time. */
  stop(now: number): void {
    for (const { sequencer } of this.tracks) sequencer.stop(now);
    this.clock.reset();
    this.menuOrigin = undefined;
  }

  private scheduleMusic(source: MusicSource, origin: number, now: number): void {
    const jumped = this.clock.update(origin, now);
    for (const { name, sequencer } of this.tracks) {
      if (jumped) sequencer.cancelPending(now);
      sequencer.update(source.grid, this.clock.origin, now, (step) => source[name](step));
    }
  }
}
