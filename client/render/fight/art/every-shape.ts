import { LEVEL1_KINDS, PHASES } from "../../../../shared/protocol/names.ts";
import { CHASER_MARKS } from "./chaser-marks.ts";
import { CHASERS } from "./chasers.ts";
import { ENEMY_GHOSTS, HERO_GHOST } from "./ghosts.ts";
import { anchor, HERO, HERO_FROM_BEHIND } from "./hero.ts";
import { BADGES, MARKS, SHOTS } from "./marks.ts";
import { EMBLEMS, PLANE_MARKS } from "./plane-marks.ts";
import type { Shape } from "./shape.ts";
import { costumeOf } from "./wardrobe.ts";

/** Everything that can be stamped, for the atlas. */
export function everyShape(): Shape[] {
  const costumes = [
    HERO,
    HERO_FROM_BEHIND,
    ...LEVEL1_KINDS.flatMap((kind) => PHASES.map((phase) => costumeOf(kind, phase))),
  ];
  const parts = new Set([anchor, ...costumes.flatMap(({ pieces }) => pieces.map(({ part }) => part))]);
  return [
    ...[...parts].flatMap((part) => [part, part.silhouette]),
    ...Object.values(MARKS),
    ...Object.values(SHOTS).flatMap(({ body, heart, outline }) => [body, heart, outline]),
    ...Object.values(ENEMY_GHOSTS).flatMap(({ past, future }) => [past, future]),
    ...Object.values(CHASERS)
      .flatMap(({ strong, weak }) => [strong, weak])
      .flatMap(({ body, weapon, leg, grand }) => [body, body.silhouette, weapon, leg, grand.body, grand.weapon]),
    ...Object.values(CHASER_MARKS),
    ...Object.values(PLANE_MARKS),
    ...Object.values(EMBLEMS),
    HERO_GHOST,
    ...BADGES,
  ];
}
