import { BEAT_MS, COUNT_IN_BEATS } from "../../shared/time/ticks.ts";
import { isOverheated } from "../../shared/hero/status.ts";
import type { Phase } from "../../shared/protocol/names.ts";
import type { HeroView } from "../../shared/protocol/view.ts";
import { otherPhase } from "../../shared/rules/strength.ts";
import type { Frame } from "../frame.ts";
import type { Note } from "./note.ts";
import { expeditionThemeAt, stageStep, wardenCall } from "./rooms.ts";
import { comingRoundStep, survivalThemeAt } from "./rounds.ts";
import { ARRANGEMENTS, barAt, lengthInBars, notesAt, type Passage } from "./score/arrange.ts";
import { BOSS_THEME } from "./score/boss-theme.ts";
import {
  anchorCall,
  closingCall,
  countCall,
  entranceCall,
  FLIP_PICKUP,
  KICKS,
  RELOAD_CALLS,
} from "./cues/beat-cues.ts";
import { CHORDS, type Chord } from "./score/chords.ts";
import { STILL_ROOMS_THEME } from "./score/expedition-themes.ts";
import { LEVEL1_THEME } from "./score/level1-theme.ts";
import { roundUp, STEP_MS, stepOfTick, STEPS_PER_BAR, STEPS_PER_BEAT } from "./score/notation.ts";
import { LAYERS } from "./score/part.ts";
import { CALM_THEME, DEFEAT_THEME, VICTORY_THEME } from "./score/short-themes.ts";
import { UPGRADE_THEME } from "./score/survival-themes.ts";
import type { Theme } from "./score/theme.ts";
import type { Plan } from "./sequencer.ts";

const SILENCE: Plan = { notes: [], cuts: false };
const FIRST_STEP = COUNT_IN_BEATS * STEPS_PER_BEAT;
const THEMES = { level1: LEVEL1_THEME, tutorial: CALM_THEME };
/** Groove adds nothing between fights. */
const UNLAYERED = [UPGRADE_THEME, STILL_ROOMS_THEME];
/** The band holds its breath for at least this long before the boss's theme, and before a sting. */
const BOSS_BREAK_STEPS = 2 * STEPS_PER_BEAT;
const STING_BREAK_STEPS = STEPS_PER_BEAT;
/** A flip's pickup takes the half beat before it. */
const PICKUP_STEPS = 2;
const ROUNDING_BEATS = 1e-6;

const ringing = (notes: readonly Note[]): Plan => ({ notes, cuts: false });

/** Three lanes, so that a change of plan in one never disturbs the others. */
export interface Programme {
  pulse(step: number): Plan;
  band(step: number): Plan;
  /** Cues that must fall on the beat: the count-in, an anchor's approach, the marked reload, the Warden's attacks. */
  calls(step: number): Plan;
  chordAt(step: number): Chord;
}

/** For menus and the lobby, where there is no beat to keep. */
export const INTERLUDE: Programme = {
  pulse: () => SILENCE,
  calls: () => SILENCE,
  band: (step) => (step < 0 ? SILENCE : ringing(notesAt({ theme: CALM_THEME, step, phase: "past", layers: 0 }, false))),
  chordAt: (step) => barAt(CALM_THEME, Math.floor(step / STEPS_PER_BAR)).chord,
};

/** Decides what one run sounds like at each step, from its state alone, so a late joiner hears the same bar. */
export class Conductor implements Programme {
  private countedInStep = FIRST_STEP;
  private endStep = Infinity;

  /** A `background` run is the fight behind the title. */
  constructor(
    private frame: Frame,
    private readonly background: boolean,
  ) {}

  follow(frame: Frame): void {
    this.frame = frame;
    // Rounded up, because `countIn` waits at 4 until the count's first beat.
    const countedInBeat = Math.ceil(frame.pictureMs / BEAT_MS + frame.countIn - ROUNDING_BEATS);
    if (frame.countIn > 0) this.countedInStep = countedInBeat * STEPS_PER_BEAT;
    if (frame.view.outcome) this.endStep = Math.min(this.endStep, Math.ceil(frame.pictureMs / STEP_MS));
  }

  pulse(step: number): Plan {
    if (step % STEPS_PER_BEAT !== 0 || step < this.countedInStep - FIRST_STEP || step >= this.endStep) return SILENCE;
    return ringing([KICKS[this.background ? "background" : this.frame.view.mode]]);
  }

  band(step: number): Plan {
    const passage = this.passageAt(step);
    const before = this.passageAt(step - 1);
    const flips = passage && before && passage.phase !== before.phase;
    const cuts = passage?.theme !== before?.theme || flips === true;
    if (!passage) return { notes: [], cuts };
    const notes = notesAt(passage, cuts);
    if (this.background) return { notes, cuts };
    if (flips) notes.push(...ARRANGEMENTS[passage.phase].entrance);
    if (step + PICKUP_STEPS === this.comingFlipStep) notes.push(FLIP_PICKUP);
    return { notes, cuts };
  }

  calls(step: number): Plan {
    if (step >= this.endStep || this.background) return SILENCE;
    const { view } = this.frame;
    const notes = wardenCall(view, step, this.chordAt(step));
    if (step % STEPS_PER_BEAT !== 0) return ringing(notes);
    const { anchor, round } = view;
    const { hero } = this;
    const beatsTo = (target: number): number => (target - step) / STEPS_PER_BEAT;
    if (step < this.countedInStep) return ringing(countCall(beatsTo(this.countedInStep)));
    notes.push(...entranceCall(beatsTo(Math.min(this.bossSteps.start, comingRoundStep(view), stageStep(view)))));
    if (round) notes.push(...closingCall(beatsTo(stepOfTick(round.endTick)), this.chordAt(step)));
    if (anchor) notes.push(...anchorCall(beatsTo(stepOfTick(anchor.dueTick)), this.chordAt(step)));
    if (hero && isOverheated(hero)) notes.push(...(RELOAD_CALLS[hero.reloadBeat - step / STEPS_PER_BEAT] ?? []));
    return ringing(notes);
  }

  chordAt(step: number): Chord {
    const passage = this.passageAt(step);
    return passage ? barAt(passage.theme, Math.floor(passage.step / STEPS_PER_BAR)).chord : CHORDS.Dm;
  }

  /** Undefined while the band rests. */
  private passageAt(step: number): Passage | undefined {
    if (step < this.countedInStep && !this.background) return undefined;
    const { mode, outcome } = this.frame.view;
    const from = (start: number, theme: Theme, layers: number): Passage | undefined =>
      step < start ? undefined : { theme, step: step - start, phase: this.phaseAt(step), layers };
    if (this.background) return from(0, CALM_THEME, 1);
    if (step >= this.endStep) {
      const [sting, layers] = outcome === "won" ? [VICTORY_THEME, LAYERS] : [DEFEAT_THEME, 0];
      const start = roundUp(this.endStep + STING_BREAK_STEPS, STEPS_PER_BEAT);
      const end = start + lengthInBars(sting) * STEPS_PER_BAR;
      return step < end ? from(start, sting, layers) : from(end + STEPS_PER_BAR, CALM_THEME, 0);
    }
    if (mode === "survival" || mode === "expedition") {
      const playing =
        mode === "survival" ? survivalThemeAt(this.frame, step) : expeditionThemeAt(this.frame.view, step);
      return playing && from(playing.start, playing.theme, UNLAYERED.includes(playing.theme) ? 0 : this.layers);
    }
    const boss = this.bossSteps;
    return step >= boss.locked
      ? from(boss.start, BOSS_THEME, this.layers)
      : from(FIRST_STEP, THEMES[mode], this.layers);
  }

  private get hero(): HeroView | undefined {
    return this.frame.view.heroes.find(({ id }) => id === this.frame.heroId);
  }

  /** A spectator hears the best Groove in the party. */
  private get layers(): number {
    const { view, rules } = this.frame;
    const groove = this.hero?.groove ?? Math.max(0, ...view.heroes.map((hero) => hero.groove));
    return Math.floor((LAYERS * groove) / rules.groove.max);
  }

  private get bossSteps(): { locked: number; start: number } {
    const { gate } = this.frame.view;
    const locked = gate?.state === "locked" ? stepOfTick(gate.stateTick) : Infinity;
    return { locked, start: roundUp(locked + BOSS_BREAK_STEPS, STEPS_PER_BAR) };
  }

  /** Music is booked before the flip is news, so an anchor that nobody has held yet is taken as lost. */
  private get comingFlipStep(): number {
    const { anchor, outcome } = this.frame.view;
    return anchor && !anchor.held && !outcome ? stepOfTick(anchor.dueTick) + STEPS_PER_BEAT : Infinity;
  }

  private phaseAt(step: number): Phase {
    const { phase, flipTick } = this.frame.view;
    return step < stepOfTick(flipTick) || step >= this.comingFlipStep ? otherPhase(phase) : phase;
  }
}
