import * as codexes from "../../../generated/codexes.ts";
import type { AbilityCodex } from "./ability-codex.ts";
import type { EnemyCodex, ModeCodex } from "./entry.ts";

/** A piece of content with no codex.ts gets an empty one. */
function lookUpIn<Codex extends object>(modules: Record<string, Codex>): (id: string) => Partial<Codex> {
  const byId = new Map(Object.entries(modules));
  return (id) => byId.get(id) ?? {};
}

export const abilityCodex = lookUpIn<AbilityCodex>(codexes.abilities);
export const enemyCodex = lookUpIn<EnemyCodex>(codexes.enemies);
export const modeCodex = lookUpIn<ModeCodex>(codexes.modes);
