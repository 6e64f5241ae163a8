import type { Point, Terrain } from "../../../shared/protocol/view.ts";
import type { Enemy, Run } from "../world.ts";
import { addEnemy } from "./enemy.ts";
import { MeleeMinion } from "./melee-minion.ts";
import { RangedMinion } from "./ranged-minion.ts";

const MINIONS = {
  melee: { Behavior: MeleeMinion, atPost: "patrol" },
  ranged: { Behavior: RangedMinion, atPost: "hold" },
} as const;

export type MinionKind = keyof typeof MINIONS;

/** With a `post` it walks in to there. Without one it starts at rest where it stands. */
export function spawnMinion(run: Run, kind: MinionKind, at: Point, ground: Terrain, post?: Point): Enemy {
  const { Behavior, atPost } = MINIONS[kind];
  const enemy = addEnemy(run, kind, at, post ? "entry" : atPost);
  enemy.behavior = new Behavior(run, enemy, ground, post ?? at);
  return enemy;
}
