import type { Frame } from "../frame.ts";
import { Conductor, INTERLUDE, type Programme } from "./music-director.ts";
import { CuePlayer } from "./cues/cue-player.ts";
import { centred } from "./cues/cue.ts";
import { CueCollector } from "./cues/cue-collector.ts";
import { MENU_CUES, type MenuCue } from "./cues/world-cues.ts";
import type { NotePlayer } from "./note.ts";
import { CHORDS } from "./score/chords.ts";
import { STEP_MS, STEP_SECONDS } from "./score/notation.ts";
import { Sequencer } from "./sequencer.ts";
import { SongClock } from "./song-clock.ts";

const LANES = ["pulse", "band", "calls"] as const;
/** The fight behind the title is heard this softly. */
const BACKGROUND_LEVEL = 0.22;
const INTERLUDE_DELAY_SECONDS = 0.5;

/** One frame's clocks. */
export interface Moment {
  /** The audio context's time. */
  readonly now: number;
  /** The context's time at which the song's beat 0 must be played to be heard in time. Undefined in a pause. */
  readonly origin: number | undefined;
}

interface Run {
  readonly key: string;
  readonly background: boolean;
  readonly conductor: Conductor;
  readonly collector: CueCollector;
}

/** All that is heard, frame by frame, with no browser in it: frames go in and timed notes come out. */
export class SoundScheduler {
  private readonly clock = new SongClock();
  private readonly lanes;
  private readonly fightCues: CuePlayer;
  private readonly menuCues: CuePlayer;
  private run: Run | undefined;
  private interludeOrigin: number | undefined;
  private chord = CHORDS.Dm;

  constructor(player: NotePlayer) {
    this.lanes = LANES.map((name) => ({ name, sequencer: new Sequencer(player) }));
    this.fightCues = new CuePlayer(player, "effects");
    this.menuCues = new CuePlayer(player, "effects");
  }

  followRun(frame: Frame, { now, origin }: Moment, background: boolean): void {
    if (this.run?.key !== frame.runKey || this.run.background !== background) {
      this.stop(now);
      const conductor = new Conductor(frame, background);
      this.run = { key: frame.runKey, background, conductor, collector: new CueCollector(frame) };
    }
    const { conductor, collector } = this.run;
    conductor.follow(frame);
    if (origin === undefined) this.stop(now);
    else this.play(conductor, origin, now);
    // A press that is a little early for a bar line belongs to the new bar's chord.
    this.chord = conductor.chordAt(Math.round(frame.pictureMs / STEP_MS) + 1);
    const cues = collector.collect(frame);
    const heard = background ? cues.map((cue) => ({ ...cue, level: cue.level * BACKGROUND_LEVEL })) : cues;
    this.fightCues.play(heard, this.chord, now);
  }

  followMenus(now: number): void {
    if (this.run) this.stop(now);
    this.run = undefined;
    const origin = (this.interludeOrigin ??= now + INTERLUDE_DELAY_SECONDS);
    this.chord = INTERLUDE.chordAt(Math.max(0, Math.floor((now - origin) / STEP_SECONDS)));
    this.play(INTERLUDE, origin, now);
  }

  cue(name: MenuCue, now: number): void {
    this.menuCues.play([centred(MENU_CUES[name])], this.chord, now);
  }

  /** The music stops, and takes up the song wherever it stands at the next frame. */
  stop(now: number): void {
    for (const { sequencer } of this.lanes) sequencer.stop(now);
    this.clock.reset();
    this.interludeOrigin = undefined;
  }

  private play(programme: Programme, origin: number, now: number): void {
    const jumped = this.clock.follow(origin, now);
    for (const { name, sequencer } of this.lanes) {
      if (jumped) sequencer.unbook(now);
      sequencer.run(this.clock.origin, now, (step) => programme[name](step));
    }
  }
}
