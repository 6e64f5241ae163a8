import type { Point } from "../../../shared/protocol/space.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import { lengthOf, nearestTo } from "../../../shared/space/geometry.ts";

/** The door or altar that a hero stands at. Where two are close together, it is the nearer. */
export const padUnder = <Pad extends Point>(hero: Point, pads: readonly Pad[], rules: Rules): Pad | undefined =>
  nearestTo(hero, pads, (pad) => lengthOf(hero.x - pad.x, hero.y - pad.y) <= rules.expedition.padRadius);
