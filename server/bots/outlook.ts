import type { HeroView, WorldView } from "../../shared/protocol/view.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import type { Restriction } from "../../shared/protocol/names.ts";

/** The state of a bot's mind for one beat. */
export interface Focus {
  readonly beat: number;
  /** When its presses for this beat fall, error included. */
  readonly pressMs: number;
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
  readonly rules: Rules;
  readonly focus: Focus;
  readonly restriction: Restriction | undefined;
}
