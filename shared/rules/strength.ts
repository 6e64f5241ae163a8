import type { EnemyKind, EnemyMove, Phase, Strength } from "../protocol/names.ts";
import type { Rules } from "./rules.ts";

export const otherPhase = (phase: Phase): Phase => (phase === "past" ? "future" : "past");

export function strengthOf(kind: EnemyKind, phase: Phase): Strength {
  if (kind === "boss") return "boss";
  return (kind === "melee") === (phase === "past") ? "strong" : "weak";
}

/** Drops only binary noise, so that 50 × 0.55 × 0.7 is 19.25 exactly. */
export const exactDamage = (damage: number): number => Math.round(damage * 1e6) / 1e6;

/** What a move deals when it is snapshotted in this phase. */
export function enemyDamage(rules: Rules, move: EnemyMove, phase: Phase): number {
  if (move !== "swing" && move !== "bolt")
    return exactDamage(rules.enemies.boss.attack * rules.enemies.boss[move].damage);
  const kind = move === "swing" ? "melee" : "ranged";
  const { dealt } = strengthOf(kind, phase) === "strong" ? rules.strength.strong : rules.strength.weak;
  return exactDamage(rules.enemies[kind].attack * rules.enemies[kind][phase] * dealt);
}

export const damageTakenFactor = (rules: Rules, strength: Strength): number =>
  strength === "boss" ? 1 : rules.strength[strength].taken;
