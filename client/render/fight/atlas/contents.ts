import { LEVEL1_KINDS, PHASES, type Mode } from "../../../../shared/protocol/names.ts";
import { DESIGNS } from "../beasts/designs.ts";
import type { Skin } from "../rig/skin.ts";
import { ATTACK_MARKS, ATTACK_SIGNS } from "../art/attack-marks.ts";
import { CHASER_MARKS } from "../../../../content/enemies/chaser/affix-art.ts";
import { CHASERS } from "../../../../content/enemies/chaser/art.ts";
import { COVER } from "../art/cover.ts";
import { ENEMY_GHOSTS, HERO_GHOST } from "../art/ghosts.ts";
import { anchor, HERO, HERO_FROM_BEHIND } from "../../../../content/heroes/wanderer/art.ts";
import { BADGES, SHAPES, SHOTS } from "../art/shapes.ts";
import { core, flame } from "../art/strength-art.ts";
import { EMBLEMS, EFFECT_SHAPES } from "../art/effect-shapes.ts";
import type { Shape } from "../art/shape.ts";
import { costumeOf } from "../art/wardrobe.ts";

const partsOf = (costumes: readonly Skin[]): Shape[] =>
  costumes.flatMap(({ attachments: pieces }) => pieces.flatMap(({ part }) => [part, part.silhouette]));

/** All would not fit one texture, so an Expedition has an atlas of its own. */
export type Troupe = "harbour" | "expedition";

export const troupeOf = (mode: Mode): Troupe => (mode === "expedition" ? mode : "harbour");

const OWN_SHAPES: Readonly<Record<Troupe, () => Shape[]>> = {
  harbour: () => [
    ...partsOf(LEVEL1_KINDS.flatMap((kind) => PHASES.map((phase) => costumeOf(kind, phase)))),
    ...Object.values(ENEMY_GHOSTS).flatMap(({ past, future }) => [past, future]),
    ...Object.values(CHASERS)
      .flatMap(({ strong, weak }) => [strong, weak])
      .flatMap(({ body, weapon, leg, grand }) => [body, body.silhouette, weapon, leg, grand.body, grand.weapon]),
  ],
  expedition: () => [
    ...Object.values(DESIGNS).flatMap(({ shapes }) => shapes),
    ...Object.values(ATTACK_SIGNS),
    ...Object.values(ATTACK_MARKS),
    ...PHASES.flatMap((phase) => Object.values(COVER[phase])),
  ],
};

/** Everything that can be stamped in a fight with this troupe, for its atlas. */
export const everyShape = (troupe: Troupe = "harbour"): Shape[] => [
  ...new Set([
    ...partsOf([HERO, HERO_FROM_BEHIND]),
    ...[anchor, anchor.silhouette, flame, core, HERO_GHOST, ...BADGES],
    ...Object.values(SHAPES),
    ...Object.values(SHOTS).flatMap(({ body, heart, outline }) => [body, heart, outline]),
    ...Object.values(CHASER_MARKS),
    ...Object.values(EFFECT_SHAPES),
    ...Object.values(EMBLEMS),
    ...OWN_SHAPES[troupe](),
  ]),
];
