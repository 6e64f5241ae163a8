import type { Phase } from "../../../shared/protocol/names.ts";
import type { Point, Rect } from "../../../shared/protocol/space.ts";
import type { WorldView } from "../../../shared/protocol/view.ts";

/** An enemy that is further than this above or below the picture is not pointed to, in px. */
const REACH = 500;
/** A body is out of sight once its feet are this near the picture's top, behind the panels, or this far under it. In px. */
const [BEHIND_PANELS, SUNK] = [130, 60];

/** Something on a lane that is over or under the picture. Its place is in the picture's px. */
export type HeightTarget = Point &
  ({ readonly kind: "enemy"; readonly born: Phase | undefined } | { readonly kind: "ally"; readonly id: number });

/** Whether a body with its feet at this y in the picture is above or below what is seen. */
export const isAboveOrBelow = (y: number, seen: Rect): boolean =>
  y < seen.top + BEHIND_PANELS || y > seen.bottom + SUNK;

export function findAboveAndBelow({ enemies, heroes }: WorldView, seen: Rect): HeightTarget[] {
  const awake = enemies.filter(({ state }) => state !== "dormant");
  const targets: HeightTarget[] = [
    ...awake.map(({ x, y, floorZ, born }) => ({ kind: "enemy" as const, born, x, y: y - floorZ })),
    ...heroes.map(({ x, y, floorZ, id }) => ({ kind: "ally" as const, id, x, y: y - floorZ })),
  ];
  return targets.filter(
    ({ kind, x, y }) =>
      x > seen.left &&
      x < seen.right &&
      isAboveOrBelow(y, seen) &&
      (kind === "ally" || (y > seen.top - REACH && y < seen.bottom + REACH)),
  );
}
