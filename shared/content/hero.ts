import type { HeroModifiers, HeroStats } from "../hero/stats.ts";
import type { RuleGroup, ValuesOf } from "../rules/spec.ts";
import type { Mutable } from "../space/geometry.ts";
import { withRules, type Definition, type HasRules } from "./definition.ts";

/**
 * Every hero starts from the `hero` group of the rules, so a mode, a difficulty or a tuning file reaches them all. A
 * definition says how this one differs.
 */
export interface HeroDefinition<Book extends RuleGroup = RuleGroup> extends Definition {
  readonly rules: Book;
  stats?(base: HeroStats, rules: ValuesOf<Book>): HeroStats;
  modify?(modifiers: Mutable<HeroModifiers>, rules: ValuesOf<Book>): void;
}

export const defineHero = <Book extends RuleGroup>(hero: HeroDefinition<Book>): HeroDefinition<Book> & HasRules<Book> =>
  withRules("heroes", hero);
