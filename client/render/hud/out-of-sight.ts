import { isDown } from "../../../shared/hero/status.ts";
import type { WorldView } from "../../../shared/protocol/view.ts";

/** Something beyond the screen's edge that a player needs to find. `side` is -1 for left and 1 for right. */
export type Bearing = { readonly side: number } & (
  | { readonly kind: "enemy"; readonly enemy: WorldView["enemies"][number]["kind"] }
  | { readonly kind: "ally"; readonly id: number }
  | { readonly kind: "gate" }
);

export function findOutOfSight(view: WorldView, cameraX: number, halfWidth: number): Bearing[] {
  const sideOf = (x: number): number => (Math.abs(x - cameraX) > halfWidth ? Math.sign(x - cameraX) : 0);
  const bearings: Bearing[] = [];
  if (view.gate?.state === "open") bearings.push({ kind: "gate", side: sideOf(view.gate.x) });
  for (const hero of view.heroes) if (isDown(hero)) bearings.push({ kind: "ally", id: hero.id, side: sideOf(hero.x) });
  for (const enemy of view.enemies)
    if (enemy.state !== "dormant") bearings.push({ kind: "enemy", enemy: enemy.kind, side: sideOf(enemy.x) });
  return bearings.filter(({ side }) => side !== 0);
}
