import type { Level } from "../levels/level.ts";
import type { OptionValue } from "../protocol/runs.ts";
import type { WorldView } from "../protocol/view.ts";
import type { Ladder } from "../rules/ladder.ts";
import type { Overlay, Rules } from "../rules/rules.ts";
import type { RuleGroup, ValuesOf } from "../rules/spec.ts";
import type { Tempo } from "../time/tempo-map.ts";
import type { Definition, HasRules } from "./definition.ts";

/** Something that can be played: a level, or a mode with a director of its own. Its rules stand under its id. */
export interface ModeDefinition extends Definition {
  readonly view: "side" | "top";
  readonly tempo: Tempo;
  /** The ids of the enemies that can appear in it. */
  readonly enemies: readonly string[];
  /** The ids of the attacks that it makes with no enemy. */
  readonly hazards: readonly string[];
  /** Heroes earn gold and buy abilities in it. */
  readonly hasGrowth: boolean;
  /** A practice mode has no boards, and the lobby and the commands do not offer it. */
  readonly isPractice: boolean;
  /** Its boards rank won and lost runs by rounds survived, which its goal counts. Otherwise they rank wins by time. */
  readonly ranksByRounds?: boolean;
  /**
   * What a player may choose for a ranked run, by name: the values, with the default first. Each needs a rule of the same
   * name, which holds a number as itself and any other value as its place in the list.
   */
  readonly options?: Readonly<Record<string, readonly OptionValue[]>>;
  /** The settings that a mode with no level is drawn in, and which one a run has. Without this it has its view's first. */
  readonly settings?: { readonly ids: readonly string[]; of(rules: Rules, view: WorldView): string };
  /** How it changes the defaults of the rules, and then how the steps of difficulty do. */
  readonly overlays: readonly Overlay[];
  readonly difficulties: Ladder;
  /** Rules of the common groups that have no effect in it, and so do not name its boards. */
  readonly unusedRules: readonly string[];
  readonly level?: Level;
}

export const defineMode = <Book extends RuleGroup>(
  mode: ModeDefinition & { readonly rules: Book },
): ModeDefinition & { readonly rules: Book } & HasRules<Book> => ({
  ...mode,
  rulesIn: (rules) => groupOf(rules, mode.id) as ValuesOf<Book>,
});

/** The numbers that stand under a mode's id, such as a level's named numbers. */
export const groupOf = (rules: Rules, id: string): Readonly<Record<string, unknown>> =>
  (rules as unknown as Record<string, Record<string, unknown> | undefined>)[id] ?? {};
