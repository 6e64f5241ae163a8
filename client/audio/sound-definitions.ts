/** The types of the default exports of the sound.ts files in content/. A piece may leave out any optional field. */
import type { GameEvent } from "../../shared/protocol/events.ts";
import type { HeroAct } from "../../shared/protocol/names.ts";
import type { Frame } from "../frame.ts";
import type { MusicPosition, SoundCue } from "./cues/cue.ts";
import type { Theme } from "./score/theme.ts";
import type { StepGrid } from "./step-grid.ts";

/** An attack in content/attacks, or one of an enemy's own moves. */
export interface AttackSound {
  /** Plays as the wind-up begins. */
  readonly telegraph?: SoundCue;
  /** Plays as the attack lands or is launched, whether or not it hits. */
  readonly release?: SoundCue;
}

export interface EnemySound {
  /** Plays as the place where it will spawn is marked. */
  readonly warning?: SoundCue;
  readonly spawn?: SoundCue;
  readonly death?: SoundCue;
  /** Each plays as the enemy enters that state. */
  readonly states?: Readonly<Partial<Record<string, SoundCue>>>;
  /** By the id of a move, or of the `tell` before one or the `breather` after. An empty cue is silent. */
  readonly moves?: Readonly<Partial<Record<string, AttackSound>>>;
  /** It comes in hordes, so its death never takes a voice from another cue. */
  readonly isSwarm?: boolean;
  /** Its attacks are a part of the music: they are scheduled ahead on the grid, centred, and never thinned out. */
  readonly playsWithMusic?: boolean;
}

export interface AbilitySound {
  /** Plays as the ability fires or hits. */
  readonly trigger: SoundCue;
}

type ActCues = Readonly<Partial<Record<HeroAct, SoundCue>>>;

export interface HeroSound {
  /** Its strikes, slam, dash and jump, its `parry` or `field` if it has one, and the `fizzle` of a press whose action was not ready. */
  readonly acts?: ActCues;
  readonly spawn?: SoundCue;
  /** Plays when a hit does not interrupt the hero. */
  readonly hurt?: SoundCue;
  readonly interrupted?: SoundCue;
  readonly dodge?: SoundCue;
  readonly down?: SoundCue;
  readonly revive?: SoundCue;
}

export interface WeaponSound {
  /** `shoot`, `overheat`, `reload`, `jam`, `equip`, and those of `WEAPON_ACTS`. */
  readonly acts?: ActCues;
  /** While the weapon is overheated, entry n plays n beats before the beat that is marked for the reload. */
  readonly reloadCountdown?: readonly SoundCue[];
}

export interface ThemeChoice {
  readonly theme: Theme;
  /** The step of the theme's first bar. Until then only the kick plays. */
  readonly startStep: number;
}

/**
 * How a mode chooses its music. Notes are scheduled ahead of the view, so each function works out from the present view
 * what will be true at `step`.
 */
export interface ModeSound {
  readonly kickLevel?: number;
  /** For a mode that loads on demand: the themes that come with it, whose samples are then rendered ahead. */
  themes?(): readonly Theme[];
  /** Undefined while only the kick plays. */
  themeAt(frame: Frame, grid: StepGrid, step: number): ThemeChoice | undefined;
  /** The step at which the next theme enters, so that a riser can lead into it. Infinity if none is coming. */
  nextEntranceStep(frame: Frame, grid: StepGrid): number;
  /** A cue of the mode's own, for the beat at `position`. */
  beatCueAt?(frame: Frame, position: MusicPosition): SoundCue | undefined;
  /** Replaces the usual cue of an event that has no place, such as `round`. */
  cueOfEvent?(event: GameEvent, frame: Frame): SoundCue | undefined;
  /** Plays as the player's gold rises. */
  readonly gold?: SoundCue;
}
