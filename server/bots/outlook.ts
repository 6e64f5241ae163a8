import type { AbilityId } from "../../shared/protocol/growth.ts";
import type { EnemyView, HeroView, WorldView } from "../../shared/protocol/view.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { strengthIn } from "../../shared/rules/strength.ts";
import type { Restriction } from "../../shared/protocol/names.ts";

/** The state of a bot's mind for one beat. */
export interface Focus {
  readonly beat: number;
  /** When its presses for this beat fall, error included. */
  readonly pressMs: number;
  /** The error of a press that has no beat to go by. */
  readonly uncuedErrorMs: number;
  readonly lapsed: boolean;
  /** It answers blows and shots. */
  readonly wary: boolean;
  /** It thinks of phases and energy. */
  readonly wise: boolean;
  /** How far it misjudges its target's place, in px. */
  readonly slipX: number;
  readonly slipY: number;
  /** Even odds, for a choice that it makes blindly. */
  readonly whim: boolean;
}

/** Everything that a bot's tactics may go by at one moment. */
export interface Outlook {
  readonly view: WorldView;
  readonly hero: HeroView;
  readonly tick: number;
  /** When the hands can carry out what is decided now. */
  readonly actTick: number;
  readonly rules: Rules;
  readonly focus: Focus;
  readonly restriction: Restriction | undefined;
  readonly isStandIn: boolean;
}

/** How to play on one kind of ground. Both methods answer by giving orders to the bot's hands. */
export interface Tactics {
  /** Footwork, ten times a second. */
  glance(outlook: Outlook): void;
  /** The presses for `focus.beat`. */
  planBeat(outlook: Outlook): void;
}

/** Ten looks at the screen each second. */
export const GLANCE_TICKS = 6;

export const heedsPhase = ({ restriction }: Outlook): boolean => restriction !== "phase-blind";

export const owns = ({ hero }: Outlook, ability: AbilityId): boolean =>
  hero.build?.abilities.includes(ability) ?? false;

export const isStrong = (enemy: EnemyView, { view }: Outlook): boolean => strengthIn(enemy, view.phase) === "strong";
