import { isDown } from "../../../shared/hero/status.ts";
import type { Level1Kind, Phase } from "../../../shared/protocol/names.ts";
import type { Point, WorldView } from "../../../shared/protocol/view.ts";

/** Something beyond the screen's edge, on the lane, that a player needs to find. `side` is -1 for left and 1 for right. */
export type Bearing = { readonly side: number } & (
  | { readonly kind: "enemy"; readonly enemy: Level1Kind }
  | { readonly kind: "ally"; readonly id: number }
  | { readonly kind: "gate" }
);

export function findOutOfSight(view: WorldView, cameraX: number, halfWidth: number): Bearing[] {
  const sideOf = (x: number): number => (Math.abs(x - cameraX) > halfWidth ? Math.sign(x - cameraX) : 0);
  const bearings: Bearing[] = [];
  if (view.gate?.state === "open") bearings.push({ kind: "gate", side: sideOf(view.gate.x) });
  for (const hero of view.heroes) if (isDown(hero)) bearings.push({ kind: "ally", id: hero.id, side: sideOf(hero.x) });
  for (const enemy of view.enemies)
    if (enemy.state !== "dormant" && enemy.kind !== "chaser")
      bearings.push({ kind: "enemy", enemy: enemy.kind, side: sideOf(enemy.x) });
  return bearings.filter(({ side }) => side !== 0);
}

/** The same on the plane, with its offset from the camera. The horde is left out: it comes to the player. */
export type Sighting = Point &
  (
    | { readonly kind: "ally"; readonly id: number; readonly isDown: boolean }
    | { readonly kind: "champion" | "warning"; readonly born: Phase | undefined }
  );

/** `half` is how far the camera sees to each side, and up and down. The most urgent come last, to be drawn on top. */
export function findOffPlane(view: WorldView, camera: Point, half: Point): Sighting[] {
  const offsetOf = ({ x, y }: Point): Point => ({ x: x - camera.x, y: y - camera.y });
  const champions = view.enemies.filter(({ size }) => size > 1);
  const sightings: Sighting[] = [
    ...view.warnings.map((each) => ({ kind: "warning" as const, born: each.born, ...offsetOf(each) })),
    ...champions.map((each) => ({ kind: "champion" as const, born: each.born, ...offsetOf(each) })),
    ...view.heroes.map((each) => ({ kind: "ally" as const, id: each.id, isDown: isDown(each), ...offsetOf(each) })),
  ];
  return sightings.filter(({ x, y }) => Math.abs(x) > half.x || Math.abs(y) > half.y);
}

/** The HUD's size, and how far down its two upper corners are taken. */
export interface Screen {
  readonly width: number;
  readonly height: number;
  readonly leftCorner: number;
  readonly rightCorner: number;
}

export const POINTER_INSET = 40;
/** Clear of the phase above, of the beat track below, and of the corners' plates, in the HUD's px. */
const [TOP_INSET, BOTTOM_INSET, CORNER_INSET, CORNER_GAP] = [104, 98, 312, 26];

/** Where the pointer toward an offset goes, from the middle of the screen: on that line, unless a plate is in the way. */
export function pinToEdge(offset: Point, { width, height, leftCorner, rightCorner }: Screen): Point {
  const across = (width / 2 - POINTER_INSET) / Math.abs(offset.x);
  const deep = (height / 2 - (offset.y < 0 ? TOP_INSET : BOTTOM_INSET)) / Math.abs(offset.y);
  const [x, y] = [offset.x * Math.min(across, deep), offset.y * Math.min(across, deep)];
  const clearY = (x < 0 ? leftCorner : rightCorner) + CORNER_GAP - height / 2;
  return { x, y: Math.abs(x) > width / 2 - CORNER_INSET ? Math.max(y, clearY) : y };
}
