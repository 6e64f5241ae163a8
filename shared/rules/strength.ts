import type { EnemyView } from "../protocol/actors.ts";
import type { Phase, Strength } from "../protocol/names.ts";
import type { Rules } from "./rules.ts";

export const otherPhase = (phase: Phase): Phase => (phase === "past" ? "future" : "past");

/** `enemy` is one in the view, a spawn warning or a definition. */
export function strengthIn(
  { born, fieldPhase }: Partial<Pick<EnemyView, "born" | "fieldPhase">>,
  phase: Phase,
): Strength {
  if (!born) return "boss";
  return born === (fieldPhase ?? phase) ? "strong" : "weak";
}

/** Drops only binary noise, so that 50 × 0.55 × 0.7 is 19.25 exactly. */
export const exactDamage = (damage: number): number => Math.round(damage * 1e6) / 1e6;

/** A hit's `excess`, given the most HP that it could take. */
export const excessOver = (damage: number, mostHp: number): number | undefined =>
  damage > mostHp ? exactDamage(damage - Math.max(0, mostHp)) : undefined;

export const damageTakenFactor = (rules: Rules, strength: Strength): number =>
  strength === "boss" ? 1 : rules.strength[strength].taken;

export const damageDealtFactor = (rules: Rules, strength: Strength): number =>
  strength === "boss" ? 1 : rules.strength[strength].dealt;
