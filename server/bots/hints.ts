import { ABILITIES, ATTACKS, CATALOG, ENEMIES } from "../../content/catalog.ts";
import type { EnemyHints } from "../../shared/content/enemy.ts";
import type { HeroHints } from "../../shared/content/hero.ts";
import type { AbilityId } from "../../shared/protocol/growth.ts";
import type { EnemyView, HeroView } from "../../shared/protocol/actors.ts";
import type { MeleeHitboxView } from "../../shared/protocol/attacks.ts";
import { abilityRules, type Rules } from "../../shared/rules/rules.ts";

// Bots name no piece of content. What they cannot see in the view, they read from its definition here.

/** The `AbilityHints` of all of a hero's abilities, combined. */
export interface BuildHints {
  /** 1 if the build pays for holding anchors, -1 if it pays for losing them, and 0 for both or neither. */
  readonly anchorBias: number;
  readonly runsLoops: boolean;
  readonly standingDamage: number;
  /** It is 0 if a landing hurts nobody. */
  readonly landingRadius: number;
}

export function buildHintsOf(abilities: readonly AbilityId[], rules: Rules): BuildHints {
  const all = abilities.flatMap((id) => ABILITIES.find(id)?.botHints?.(abilityRules(rules, id)) ?? []);
  const wants = (choice: "hold" | "lose"): number => Number(all.some(({ anchors }) => anchors === choice));
  return {
    anchorBias: wants("hold") - wants("lose"),
    runsLoops: all.some(({ runsLoops }) => runsLoops),
    standingDamage: all.reduce((factor, { standingDamage = 1 }) => factor * standingDamage, 1),
    landingRadius: Math.max(0, ...all.map(({ landingRadius = 0 }) => landingRadius)),
  };
}

const NO_HINTS: HeroHints = {};

export const heroHintsOf = ({ kind }: HeroView): HeroHints => CATALOG.heroes.find(kind)?.botHints ?? NO_HINTS;

export const enemyHintsOf = ({ kind }: EnemyView): EnemyHints | undefined => ENEMIES.find(kind)?.botHints;

export const needsDash = ({ move }: MeleeHitboxView): boolean => ATTACKS.find(move)?.isDashedThrough === true;

/** Whether an enemy is winding up shots that cover would stop. */
export function isAiming({ act }: EnemyView): boolean {
  const attack = ATTACKS.find(act);
  return attack?.type === "shot" && !attack.ignoresCover;
}
