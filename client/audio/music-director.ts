import { isOverheated } from "../../shared/hero/status.ts";
import type { Phase } from "../../shared/protocol/names.ts";
import type { HeroView } from "../../shared/protocol/actors.ts";
import { otherPhase } from "../../shared/rules/strength.ts";
import { settleBeatOf } from "../../shared/time/anchor-timing.ts";
import type { Frame } from "../frame.ts";
import { heroSoundOf, modeSoundOf, SYSTEM_THEMES } from "./content-sounds.ts";
import { anchorApproachCue, countInCue, entranceCue, FLIP_PICKUP_CUE, FLIP_PICKUP_STEPS } from "./cues/beat-cues.ts";
import { callCueAt } from "./cues/call-sounds.ts";
import { centred, notesOfCue, type MusicPosition, type SoundCue } from "./cues/cue.ts";
import { scheduledAttackCue } from "./cues/enemy-move-sounds.ts";
import { guardCue } from "./cues/guard-cues.ts";
import { linkCountdownCue } from "./cues/link-cues.ts";
import { added, NO_NOTES, type MusicSource } from "./music-source.ts";
import { arrangementOf } from "./score/arrange.ts";
import { CHORDS, type Chord } from "./score/chords.ts";
import { STEPS_PER_BEAT } from "./score/notation.ts";
import { GROOVE_LAYERS } from "./score/part.ts";
import { chordAt, notesAt, type ThemePlayback } from "./score/playback.ts";
import { lengthInBars, type Theme } from "./score/theme.ts";
import type { StepNotes } from "./sequencer.ts";
import type { ModeSound } from "./sound-definitions.ts";
import { roundUp, StepGrid } from "./step-grid.ts";

const KICK_LEVELS = { usual: 0.68, background: 0.24 };
/** The music rests for at least this long between the end of a run and its sting. */
const STING_BREAK_STEPS = STEPS_PER_BEAT;

/** Decides what one run's music plays at each step. It reads only the run's state, so a late joiner hears the same bar. */
export class MusicDirector implements MusicSource {
  readonly grid: StepGrid;
  private readonly mode: ModeSound;
  private endStep = Infinity;

  /** A `background` run is the demo behind the title screen. */
  constructor(
    private frame: Frame,
    private readonly background: boolean,
  ) {
    this.grid = new StepGrid(frame.tempo);
    this.mode = modeSoundOf(frame);
  }

  update(frame: Frame): void {
    this.frame = frame;
    if (frame.view.outcome) this.endStep = Math.min(this.endStep, this.grid.nextStep(frame.pictureMs));
  }

  kick(step: number): StepNotes {
    const countInStep = this.playStep - this.grid.firstPlayStep;
    if (step % STEPS_PER_BEAT !== 0 || step < countInStep || step >= this.endStep) return NO_NOTES;
    const level = this.background ? KICK_LEVELS.background : (this.mode.kickLevel ?? KICK_LEVELS.usual);
    return added([{ instrument: "kick", channel: "kick", level }]);
  }

  theme(step: number): StepNotes {
    const playback = this.playbackAt(step);
    const before = this.playbackAt(step - 1);
    const flips = playback && before && playback.phase !== before.phase;
    const releasesEarlier = playback?.theme !== before?.theme || flips === true;
    if (!playback) return { notes: [], releasesEarlier };
    const notes = notesAt(playback, this.grid, step, releasesEarlier);
    if (this.background) return { notes, releasesEarlier };
    if (flips) notes.push(...arrangementOf(playback.theme, playback.phase).entrance);
    if (step + FLIP_PICKUP_STEPS === this.comingFlipStep)
      notes.push(...notesOfCue(centred(FLIP_PICKUP_CUE), this.positionAt(step), "lead"));
    return { notes, releasesEarlier };
  }

  beatCues(step: number): StepNotes {
    if (step >= this.endStep || this.background) return NO_NOTES;
    const position = this.positionAt(step);
    const { view } = this.frame;
    const attacks =
      step < this.playStep ? [] : [...scheduledAttackCue(view, this.grid, step), ...callCueAt(view, step)];
    const cue = step % STEPS_PER_BEAT === 0 ? [...attacks, ...this.cueOnBeat(position)] : attacks;
    return added(notesOfCue(centred(cue), position));
  }

  chordAt(step: number): Chord {
    const playback = this.playbackAt(step);
    return playback ? chordAt(playback, this.grid, step) : CHORDS.Dm;
  }

  private positionAt(step: number): MusicPosition {
    return { grid: this.grid, step, chord: this.chordAt(step) };
  }

  private cueOnBeat(position: MusicPosition): SoundCue {
    const { frame, grid, hero, mode } = this;
    const { anchor } = frame.view;
    const beatsTo = (target: number): number => (target - position.step) / STEPS_PER_BEAT;
    if (position.step < this.playStep) return countInCue(beatsTo(this.playStep), frame.tempo.countInBeats);
    const reloadCue =
      hero && isOverheated(hero) ? heroSoundOf(hero).reloadCountdown?.[beatsTo(hero.reloadBeat * STEPS_PER_BEAT)] : [];
    return [
      ...entranceCue(beatsTo(mode.nextEntranceStep(frame, grid))),
      ...(mode.beatCueAt?.(frame, position) ?? []),
      ...(anchor ? anchorApproachCue(beatsTo(grid.stepOfTick(anchor.dueTick))) : []),
      ...(reloadCue ?? []),
      ...linkCountdownCue(frame.view, position.step / STEPS_PER_BEAT),
      ...guardCue(frame, position.step / STEPS_PER_BEAT),
    ];
  }

  /** Undefined while no theme plays. */
  private playbackAt(step: number): ThemePlayback | undefined {
    const { frame, grid } = this;
    const from = (startStep: number, theme: Theme, layers: number): ThemePlayback | undefined =>
      step < startStep ? undefined : { theme, startStep, phase: this.phaseAt(step), layers };
    if (this.background) return from(0, SYSTEM_THEMES.menu, 1);
    if (step < this.playStep) return undefined;
    if (step >= this.endStep) {
      const [sting, layers] =
        frame.view.outcome === "won" ? [SYSTEM_THEMES.won, GROOVE_LAYERS] : [SYSTEM_THEMES.lost, 0];
      const start = roundUp(this.endStep + STING_BREAK_STEPS, STEPS_PER_BEAT);
      const end = start + lengthInBars(sting) * grid.stepsPerBar;
      return step < end ? from(start, sting, layers) : from(end + grid.stepsPerBar, SYSTEM_THEMES.menu, 0);
    }
    const choice = this.mode.themeAt(frame, grid, step);
    return choice && from(choice.startStep, choice.theme, choice.theme.ignoresGroove ? 0 : this.grooveLayers);
  }

  /** The step on which play starts, or resumes after the latest pause. */
  private get playStep(): number {
    return (this.frame.playBeat ?? this.frame.tempo.countInBeats) * STEPS_PER_BEAT;
  }

  private get hero(): HeroView | undefined {
    return this.frame.view.heroes.find(({ id }) => id === this.frame.heroId);
  }

  /** A spectator hears the best Groove in the party. */
  private get grooveLayers(): number {
    const { view, rules } = this.frame;
    const groove = this.hero?.groove ?? Math.max(0, ...view.heroes.map((hero) => hero.groove));
    return Math.floor((GROOVE_LAYERS * groove) / rules.groove.max);
  }

  /** Notes are scheduled before the view shows the flip, so an anchor that nobody has held yet is assumed to be lost. */
  private get comingFlipStep(): number {
    const { anchor, outcome } = this.frame.view;
    if (!anchor || anchor.held || outcome) return Infinity;
    return settleBeatOf(anchor, this.frame.tempo) * STEPS_PER_BEAT;
  }

  private phaseAt(step: number): Phase {
    const { phase, flipTick } = this.frame.view;
    return step < this.grid.stepOfTick(flipTick) || step >= this.comingFlipStep ? otherPhase(phase) : phase;
  }
}
