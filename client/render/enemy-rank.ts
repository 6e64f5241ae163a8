import { ENEMIES } from "../../content/catalog.ts";
import { stageByHp, type EnemyDefinition } from "../../shared/content/enemy.ts";
import type { Phase } from "../../shared/protocol/names.ts";
import type { EnemyView } from "../../shared/protocol/actors.ts";
import type { WorldView } from "../../shared/protocol/view.ts";
import { clamp } from "../../shared/space/geometry.ts";

// What an enemy's definition says of it. These need no look, so a look may import them.

export const rankOf = (kind: string): EnemyDefinition["rank"] => ENEMIES.find(kind)?.rank ?? "minion";
export const bornOf = (kind: string): Phase | undefined => ENEMIES.find(kind)?.born;
export const stagesOf = (kind: string): number => ENEMIES.find(kind)?.stages ?? 1;

/** The stage that a boss is in, from 1. A room keeps count. Elsewhere it follows from the boss's HP. */
export const stageOf = ({ visit }: WorldView, enemy: EnemyView): number =>
  clamp(visit?.stage ?? stageByHp(enemy, stagesOf(enemy.kind)), 1, stagesOf(enemy.kind));
