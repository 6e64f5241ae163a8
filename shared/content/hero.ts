import type { HeroModifiers, HeroStats } from "../hero/stats.ts";
import type { RuleGroup, ValuesOf } from "../rules/spec.ts";
import type { Mutable } from "../space/geometry.ts";
import { withRules, type Definition, type HasRules } from "./definition.ts";

/** What a bot does differently with a hero. It needs no hint for what shows in `HeroStats`. */
export interface HeroHints {
  /** It follows each strike with another on the half-beat. */
  readonly strikesOnHalfBeats?: boolean;
  /** In a side view it does not jump a shot that it can parry, and so return. */
  readonly parriesShots?: boolean;
  /** It drops a field once that would weaken so many more enemies than it strengthens, in a horde and elsewhere. */
  readonly dropsFieldOn?: { readonly horde: number; readonly few: number };
}

/**
 * Every hero starts from the `hero` group of the rules, so a mode, a difficulty or a tuning file reaches them all. A
 * definition says how this one differs.
 */
export interface HeroDefinition<Book extends RuleGroup = RuleGroup> extends Definition {
  readonly rules: Book;
  readonly botHints?: HeroHints;
  stats?(base: HeroStats, rules: ValuesOf<Book>): HeroStats;
  modify?(modifiers: Mutable<HeroModifiers>, rules: ValuesOf<Book>): void;
}

export const defineHero = <Book extends RuleGroup>(hero: HeroDefinition<Book>): HeroDefinition<Book> & HasRules<Book> =>
  withRules("heroes", hero);
