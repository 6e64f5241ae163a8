import type { Point } from "../../shared/protocol/space.ts";

export const CENTRE: Point = { x: 0, y: 0 };

/**
 * The deflections, from 0 to 1, below which a stick is at rest (`dead`) and above which it is at its maximum (`full`).
 */
export interface DeadZones {
  readonly dead: number;
  readonly full: number;
}

export const MOVE_DEAD_ZONES: DeadZones = { dead: 0.22, full: 0.75 };
/** The dead zone is wider here, because a worn right stick would otherwise override the automatic aim. */
export const AIM_DEAD_ZONES: DeadZones = { dead: 0.35, full: 0.75 };
export const TOUCH_DEAD_ZONES: DeadZones = { dead: 0.16, full: 0.55 };

/** Keeps a stick's direction, and stretches its length so that it runs from 0 at the dead zone's edge to 1. */
export function applyDeadZones(x: number, y: number, { dead, full }: DeadZones): Point {
  const length = Math.hypot(x, y);
  if (!(length > dead)) return CENTRE;
  const scale = Math.min(1, (length - dead) / (full - dead)) / length;
  return { x: x * scale, y: y * scale };
}

/**
 * Drags a touch stick's centre after a thumb that goes beyond its reach, so that reversing always takes one short move.
 */
export function dragCentre(centre: Point, thumb: Point, reach: number): Point {
  const distance = Math.hypot(thumb.x - centre.x, thumb.y - centre.y);
  if (distance <= reach) return centre;
  const share = 1 - reach / distance;
  return { x: centre.x + (thumb.x - centre.x) * share, y: centre.y + (thumb.y - centre.y) * share };
}
