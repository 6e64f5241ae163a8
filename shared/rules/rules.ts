import type { AbilityTerm } from "../content/ability.ts";
import type { EnemyStat } from "../content/enemy.ts";
import { anchor, beat, camera, campaign, coop, groove, strength, threat } from "./common.ts";
import type { growth } from "./growth.ts";
import { hero } from "./hero.ts";
import type { RuleGroup, ValuesOf } from "./spec.ts";

/** The rules of every mode. content/rules.ts adds each piece of content's own. */
export const COMMON_RULES = { beat, groove, anchor, strength, threat, coop, campaign, camera, hero };

/** The figures that every enemy has, and those that the engine and the modes use if an enemy has them. */
export type EnemyRules = Readonly<
  Record<EnemyStat, number> &
    Partial<Record<"restBeats" | "altitude" | "stopDistance" | "shards" | "lastStageAttack", number>>
>;
export type AttackRules = Readonly<
  { damage: number } & Partial<Record<"windUpBeats" | "height" | "knockback" | "enemyDamage", number>>
>;
export type AbilityRules = Readonly<Record<AbilityTerm, number>>;

/**
 * The value of every rule in force. Its keys are the paths of a tuning file. A piece of content reads its own with its
 * definition's `rulesIn`, and a mode adds its group to this interface.
 */
export interface Rules extends ValuesOf<typeof COMMON_RULES> {
  readonly growth: ValuesOf<typeof growth>;
  readonly enemies: Readonly<Record<string, EnemyRules>>;
  readonly attacks: Readonly<Record<string, AttackRules>>;
  readonly abilities: Readonly<Record<string, AbilityRules>>;
  /** These two are there only if some hero or weapon has rules of its own. */
  readonly heroes?: Readonly<Record<string, object>>;
  readonly weapons?: Readonly<Record<string, object>>;
}

/** New values for some of the rules, in the shape of a tuning file. */
export interface Overlay {
  readonly [key: string]: number | string | Overlay | undefined;
}

/** Two rules, by dotted path, that make sense in one order only, and what goes wrong in the other. */
export type RuleOrder = readonly [low: string, relation: "at most" | "less than", high: string, otherwise: string];

function rulesOf<Values>(group: Readonly<Record<string, Values>>, id: string): Values {
  const values = group[id];
  if (!values) throw new Error(`The rules have no figures for ${id}`);
  return values;
}

export const enemyRules = (rules: Rules, kind: string): EnemyRules => rulesOf(rules.enemies, kind);
export const abilityRules = (rules: Rules, id: string): AbilityRules => rulesOf(rules.abilities, id);
const NO_RULES = {};
/** A weapon with no rules of its own has no group. */
export const weaponRules = (rules: Rules, id: string): ValuesOf<RuleGroup> => rules.weapons?.[id] ?? NO_RULES;
export const attackRules = (rules: Rules, id: string): AttackRules => rulesOf(rules.attacks, id);
