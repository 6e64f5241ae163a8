import type { Rules } from "../../../shared/rules/rules.ts";
import { viewHalfWidth } from "../../../shared/space/geometry.ts";

/**
 * Scenery has coordinates of its own, in scenery px: x runs from the middle of the screen, and y down from the lane's
 * ground. Each piece has a parallax, from 0 on the horizon to 1 on the lane, which fixes both its speed and its
 * waterline.
 */
export const HORIZON_Y = -108;
/** Scenery is composed for a view this wide, and is scaled to fit any other. */
export const SCENERY_WIDTH = 921.6;
/** The sky and the water reach this far, which covers any landscape window and the camera's shake. */
export const TOP_Y = -540;
/** In a portrait window the sky goes on up to here. */
export const ZENITH_Y = -1230;
export const BOTTOM_Y = 116;
/** Opaque pieces run this far under the next, since each moves by whole pixels and a gap would show. */
export const OVERLAP = 4;
export const BACKDROP_WIDTH = SCENERY_WIDTH + 40;

/** The scenery px in one world px. */
export const worldScaleOf = (rules: Rules): number => SCENERY_WIDTH / 2 / viewHalfWidth(rules);

export const SUN = { x: 170, y: -248, radius: 66 };

export const baselineAt = (parallax: number): number => HORIZON_Y * (1 - parallax);

/** How much the ground is stretched down from the horizon when the camera has risen so many scenery px. */
export const groundStretch = (rise: number): number => 1 - rise / HORIZON_Y;

/** What tilts must reach this much further than `BACKDROP_WIDTH` and `BOTTOM_Y` to cover the screen's corners. */
export const TILT_MARGIN = 40;

/** The parallax of the ground's back and front edges. */
export const QUAY_BACK = 0.75;
export const QUAY_FRONT = 1.38;
export const QUAY_WALL_HEIGHT = 22;

/** The paving repeats after this many px of the lane. */
export const PAVING_LENGTH = 768;
/** Each stretch is painted from above, this deep, with its wall under it. */
export const PAVING_DEPTH = 120;
export const PAVING_WALL = 24;

/** From the ground's back edge to the foot of the screen, in px. */
export const PIT_VIEW_DEPTH = Math.ceil(BOTTOM_Y + TILT_MARGIN - baselineAt(QUAY_BACK));
