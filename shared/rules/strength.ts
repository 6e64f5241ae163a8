import type { Level1Kind, Level1Move, LesserKind, Phase, Strength } from "../protocol/names.ts";
import type { EnemyView } from "../protocol/view.ts";
import type { Rules } from "./rules.ts";

export const otherPhase = (phase: Phase): Phase => (phase === "past" ? "future" : "past");

/** The phase in which each of Level 1's enemies is strong. */
export const BORN: Record<Level1Kind, Phase | undefined> = { melee: "past", ranged: "future", boss: undefined };

/** The same for Expedition's lesser enemies. */
export const LESSER_BORN: Record<LesserKind, Phase> = {
  hound: "past",
  flyer: "future",
  turret: "future",
  bell: "past",
  stalker: "past",
  herald: "future",
};

export function strengthIn({ born }: Pick<EnemyView, "born">, phase: Phase): Strength {
  if (!born) return "boss";
  return born === phase ? "strong" : "weak";
}

export const strengthOf = (kind: Level1Kind, phase: Phase): Strength => strengthIn({ born: BORN[kind] }, phase);

/** Drops only binary noise, so that 50 × 0.55 × 0.7 is 19.25 exactly. */
export const exactDamage = (damage: number): number => Math.round(damage * 1e6) / 1e6;

/** What one of Level 1's moves deals when it is snapshotted in this phase. */
export function enemyDamage(rules: Rules, move: Level1Move, phase: Phase): number {
  if (move !== "swing" && move !== "bolt")
    return exactDamage(rules.enemies.boss.attack * rules.enemies.boss[move].damage);
  const kind = move === "swing" ? "melee" : "ranged";
  const { dealt } = strengthOf(kind, phase) === "strong" ? rules.strength.strong : rules.strength.weak;
  return exactDamage(rules.enemies[kind].attack * rules.enemies[kind][phase] * dealt);
}

/** One of Expedition's damage figures, on the difficulty in force. */
export const expeditionDamage = (rules: Rules, damage: number): number => exactDamage(damage * rules.expedition.harm);

export const damageTakenFactor = (rules: Rules, strength: Strength): number =>
  strength === "boss" ? 1 : rules.strength[strength].taken;

export const damageDealtFactor = (rules: Rules, strength: Strength): number =>
  strength === "boss" ? 1 : rules.strength[strength].dealt;
