import type { AbilityId } from "../../shared/protocol/growth.ts";
import type { EnemyView, HeroView, WorldView } from "../../shared/protocol/view.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { strengthIn } from "../../shared/rules/strength.ts";
import type { Restriction } from "../../shared/protocol/names.ts";

/** The state of a bot's mind for one beat. */
export interface BeatRolls {
  readonly beat: number;
  /** When its presses for this beat fall, error included. */
  readonly pressMs: number;
  /** The error of a press that has no beat to go by. */
  readonly uncuedErrorMs: number;
  readonly lapsed: boolean;
  /** It answers blows and shots. */
  readonly noticesDanger: boolean;
  /** It thinks of phases and energy. */
  readonly choosesWell: boolean;
  /** How far it misjudges its target's place, in px. */
  readonly aimErrorX: number;
  readonly aimErrorY: number;
  /** Even odds, for a choice that it makes blindly. */
  readonly coinFlip: boolean;
}

/** Everything that a bot's tactics may go by at one moment. */
export interface BotPerception {
  readonly view: WorldView;
  readonly hero: HeroView;
  readonly tick: number;
  /** When the hands can carry out what is decided now. */
  readonly actTick: number;
  readonly rules: Rules;
  readonly rolls: BeatRolls;
  readonly restriction: Restriction | undefined;
  readonly isStandIn: boolean;
}

/** How to play on one kind of ground. Both methods answer by giving orders to the bot's hands. */
export interface Tactics {
  /** Footwork, ten times a second. */
  planMovement(perception: BotPerception): void;
  /** The presses for `focus.beat`. */
  planBeat(perception: BotPerception): void;
}

/** Ten looks at the screen each second. */
export const THINK_TICKS = 6;

export const considersPhase = ({ restriction }: BotPerception): boolean => restriction !== "phase-blind";

export const owns = ({ hero }: BotPerception, ability: AbilityId): boolean =>
  hero.build?.abilities.includes(ability) ?? false;

export const isStrong = (enemy: EnemyView, { view }: BotPerception): boolean =>
  strengthIn(enemy, view.phase) === "strong";
