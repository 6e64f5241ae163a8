import type { Level1Kind, Phase } from "../../../../shared/protocol/names.ts";
import { strengthOf } from "../../../../shared/rules/strength.ts";
import type { Palette } from "../../palette.ts";
import type { Costume } from "../rig/costume.ts";
import { BOSS_FUTURE } from "./boss-future.ts";
import { BOSS_PAST } from "./boss-past.ts";
import { MELEE_STRONG, MELEE_WEAK } from "./melee.ts";
import { RANGED_STRONG, RANGED_WEAK } from "./ranged.ts";

const MINIONS = {
  melee: { strong: MELEE_STRONG, weak: MELEE_WEAK },
  ranged: { strong: RANGED_STRONG, weak: RANGED_WEAK },
} as const;

export function costumeOf(kind: Level1Kind, phase: Phase): Costume {
  if (kind === "boss") return phase === "past" ? BOSS_PAST : BOSS_FUTURE;
  return strengthOf(kind, phase) === "strong" ? MINIONS[kind].strong : MINIONS[kind].weak;
}

/** The colour of an enemy's eyes, and of its fire or its core. */
export function lightOf(kind: Level1Kind, phase: Phase, palette: Palette): number {
  const strength = strengthOf(kind, phase);
  return strength === "boss" ? palette.danger : palette[strength];
}
