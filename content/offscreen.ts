import { isDown } from "../shared/hero/status.ts";
import type { StopView } from "../shared/protocol/expedition.ts";
import type { Phase } from "../shared/protocol/names.ts";
import type { Point } from "../shared/protocol/space.ts";
import type { WorldView } from "../shared/protocol/view.ts";
import { ENEMIES } from "./catalog.ts";

// What the pointers at the screen's edge show. The HUD draws them, and a user's bot is told of the same ones.

/** Something beyond the screen's edge, on the lane, that a player needs to find. `side` is -1 for left and 1 for right. */
export type LaneTarget = { readonly side: number } & (
  | { readonly kind: "enemy"; readonly born: Phase | undefined }
  | { readonly kind: "ally"; readonly id: number }
  | { readonly kind: "gate" }
);

export function findOffscreenOnLane(view: WorldView, cameraX: number, halfWidth: number): LaneTarget[] {
  const sideOf = (x: number): number => (Math.abs(x - cameraX) > halfWidth ? Math.sign(x - cameraX) : 0);
  const targets: LaneTarget[] = [];
  if (view.gate?.state === "open") targets.push({ kind: "gate", side: sideOf(view.gate.x) });
  for (const hero of view.heroes) if (isDown(hero)) targets.push({ kind: "ally", id: hero.id, side: sideOf(hero.x) });
  for (const { born, state, x } of view.enemies)
    if (state !== "dormant") targets.push({ kind: "enemy", born, side: sideOf(x) });
  return targets.filter(({ side }) => side !== 0);
}

/** The same in the top view, with its offset from the camera. A crowd is left out, because it comes to the player. */
export type PlaneTarget = Point &
  (
    | { readonly kind: "ally"; readonly id: number; readonly isDown: boolean }
    | { readonly kind: "champion" | "warning"; readonly born: Phase | undefined }
    | { readonly kind: "enemy"; readonly enemy: string; readonly born: Phase | undefined }
    | { readonly kind: "door"; readonly stop: StopView }
  );

/** `half` is how far the camera sees to each side, and up and down. The most urgent come last, to be drawn on top. */
export function findOffscreenOnPlane(view: WorldView, camera: Point, half: Point): PlaneTarget[] {
  const offsetOf = ({ x, y }: Point): Point => ({ x: x - camera.x, y: y - camera.y });
  const champions = view.enemies.filter(({ size }) => size > 1);
  const { room, visit } = view;
  const doors = (visit?.state === "open" ? (room?.doors ?? []) : []).flatMap((door) => {
    const stop = room?.stops[door.stop];
    return stop ? [{ kind: "door" as const, stop, ...offsetOf(door) }] : [];
  });
  const enemies = view.enemies.filter(({ kind, size }) => size <= 1 && !ENEMIES.find(kind)?.hasNoPointer);
  const targets: PlaneTarget[] = [
    ...view.warnings.map((each) => ({ kind: "warning" as const, born: each.born, ...offsetOf(each) })),
    ...doors,
    ...enemies.map((each) => ({ kind: "enemy" as const, enemy: each.kind, born: each.born, ...offsetOf(each) })),
    ...champions.map((each) => ({ kind: "champion" as const, born: each.born, ...offsetOf(each) })),
    ...view.heroes.map((each) => ({ kind: "ally" as const, id: each.id, isDown: isDown(each), ...offsetOf(each) })),
  ];
  return targets.filter(({ x, y }) => Math.abs(x) > half.x || Math.abs(y) > half.y);
}
