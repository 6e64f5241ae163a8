import type { Platform, Span, TerrainFeatures } from "../../../shared/protocol/features.ts";
import type { Phase } from "../../../shared/protocol/names.ts";
import { otherPhase } from "../../../shared/rules/strength.ts";
import { floorsOf, isLift, STEP_HEIGHT } from "../../../shared/space/floors.ts";

/** A stretch on which a hero can stand: part of a floor that no block covers, or one end of a lift's travel. */
export interface Ledge extends Span {
  readonly z: number;
  readonly floor: Platform;
  /** It can be stood on only in this era. */
  readonly era: Phase | undefined;
}

/** What is left of a ledge beside a block, and under it while the block is absent. */
function cutBy(ledge: Ledge, wall: Platform, radius: number): Ledge[] {
  const [left, right] = [wall.left - radius, wall.right + radius];
  if (wall.z <= ledge.z + STEP_HEIGHT || left >= ledge.right || right <= ledge.left) return [ledge];
  const era = wall.era && otherPhase(wall.era);
  const isEverClear = era !== undefined && (ledge.era ?? era) === era;
  const under = { ...ledge, left: Math.max(left, ledge.left), right: Math.min(right, ledge.right), era };
  return [{ ...ledge, right: left }, ...(isEverClear ? [under] : []), { ...ledge, left: right }].filter(
    (piece) => piece.right > piece.left,
  );
}

export function ledgesOf(features: TerrainFeatures, radius: number): Ledge[] {
  const walls = features.platforms.filter(({ solid }) => solid);
  return floorsOf(features).flatMap((floor) => {
    const { left, right, z, rise, era } = floor;
    if (isLift(floor)) return [z, z + rise].map((end) => ({ left, right, z: end, floor, era: undefined }));
    return walls.reduce<Ledge[]>(
      (pieces, wall) => pieces.flatMap((piece) => cutBy(piece, wall, radius)),
      [{ left, right, z, floor, era }],
    );
  });
}

/** How far a place is from a stretch, or 0 within it. */
export const gapTo = ({ left, right }: Span, x: number): number => Math.max(left - x, x - right, 0);
