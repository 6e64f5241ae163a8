import type { Level1Kind, Phase } from "../../../../shared/protocol/names.ts";
import { strengthOf } from "../../../../shared/rules/strength.ts";
import type { Palette } from "../../palette.ts";
import type { Skin } from "../rig/skin.ts";
import { BOSS_FUTURE } from "../../../../content/enemies/boss/future-art.ts";
import { BOSS_PAST } from "../../../../content/enemies/boss/past-art.ts";
import { MELEE_STRONG, MELEE_WEAK } from "../../../../content/enemies/melee/art.ts";
import { RANGED_STRONG, RANGED_WEAK } from "../../../../content/enemies/ranged/art.ts";

const MINIONS = {
  melee: { strong: MELEE_STRONG, weak: MELEE_WEAK },
  ranged: { strong: RANGED_STRONG, weak: RANGED_WEAK },
} as const;

export function costumeOf(kind: Level1Kind, phase: Phase): Skin {
  if (kind === "boss") return phase === "past" ? BOSS_PAST : BOSS_FUTURE;
  return strengthOf(kind, phase) === "strong" ? MINIONS[kind].strong : MINIONS[kind].weak;
}

/** The colour of an enemy's eyes, and of its fire or its core. */
export function lightOf(kind: Level1Kind, phase: Phase, palette: Palette): number {
  const strength = strengthOf(kind, phase);
  return strength === "boss" ? palette.danger : palette[strength];
}
