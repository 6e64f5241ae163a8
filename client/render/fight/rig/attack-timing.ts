import type { EnemyView } from "../../../../shared/protocol/actors.ts";
import type { Frame } from "../../../frame.ts";
import { beatsSince } from "../../beats.ts";
import { progress, slowDown, smooth, speedUp } from "../easing.ts";

/** The share of a wind-up at which the strike itself begins. */
const STRIKE_STARTS = 0.88;
const FOLLOW_THROUGH_BEATS = 0.7;

export const isWalking = ({ segment }: EnemyView, tick: number): boolean =>
  segment !== undefined && tick < segment.endTick && (segment.x !== segment.toX || segment.y !== segment.toY);

/** The weight of the drawn-back pose at this share of a wind-up. It comes slowly. */
export const drawnWeight = (share: number): number => slowDown(progress(share, 0, STRIKE_STARTS));

/** The weight of the struck pose at this share of a wind-up. It comes very fast, and is whole on the beat. */
export const struckWeight = (share: number): number => speedUp(progress(share, STRIKE_STARTS, 1));

/** The weight that the struck pose of the enemy's last move still has. */
export function followThroughWeight(frame: Frame, { lastMoveTick }: EnemyView): number {
  const followed = beatsSince(frame, lastMoveTick) / FOLLOW_THROUGH_BEATS;
  return followed < 0 ? 0 : 1 - smooth(progress(followed, 0.3, 1));
}
