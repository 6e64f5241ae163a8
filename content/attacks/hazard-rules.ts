import { rule, type Rule } from "../../shared/rules/spec.ts";
import { windUp } from "./wave-rules.ts";

type Figure = "damage" | "height" | "windUpBeats" | "knockback";

/** The rules of an attack that a level places as a hazard. `enemyDamage` is five times `damage` unless given. */
export const hazardRules = (
  figures: Record<Figure, number> & { readonly enemyDamage?: number },
): Record<Figure | "enemyDamage", Rule> => ({
  damage: rule(figures.damage, "attack", "Damage to a hero"),
  enemyDamage: rule(figures.enemyDamage ?? 5 * figures.damage, "attack", "Damage to an enemy, where it hurts enemies"),
  height: rule(figures.height, "px", "Its height above its floor"),
  windUpBeats: windUp(figures.windUpBeats),
  knockback: rule(figures.knockback, "px", "How far it throws a hero. At 0 it does not interrupt"),
});
