import { CATALOG } from "../../../../content/catalog.ts";
import { heroLook, LOOKS, weaponLook } from "../../looks.ts";
import { COVER, RUBBLE, type CoverArt } from "../art/cover.ts";
import { BOLLARD, SILL } from "../art/gate.ts";
import { EFFECT_SHAPES } from "../art/effect-shapes.ts";
import type { Part, Shape } from "../art/shape.ts";
import { BADGES, SHAPES } from "../art/shapes.ts";
import { core, flame } from "../art/strength-art.ts";
import { TERRAIN_SIGNS } from "../art/terrain-signs.ts";
import { DEFAULT_SHOT, type AttackLook } from "../attacks/attack-look.ts";
import type { EnemyLook } from "../enemies/enemy-look.ts";
import type { PartyLooks } from "../heroes/hero-look.ts";

const DEFAULT_PARTY: PartyLooks = {
  heroes: [heroLook(CATALOG.defaultLoadout.hero)],
  weapons: [weaponLook(CATALOG.defaultLoadout.weapon)],
};

const isShape = (value: object): value is Shape & Partial<Part> => "steps" in value;

/** Every shape in any nesting of lists and objects, with the silhouettes of parts. */
export function shapesIn(root: unknown): Shape[] {
  const [shapes, seen] = [new Set<Shape>(), new Set<unknown>()];
  const visit = (value: unknown): void => {
    if (typeof value !== "object" || value === null || seen.has(value)) return;
    seen.add(value);
    if (!isShape(value)) return Object.values(value).forEach(visit);
    shapes.add(value);
    visit(value.silhouette);
  };
  visit(root);
  return [...shapes];
}

/** Everything that can be drawn in a fight with these enemies, attacks, heroes and weapons. One texture would not hold the art of all. */
export function atlasShapes(
  enemies: readonly EnemyLook[],
  cover: CoverArt = COVER,
  attacks: Iterable<AttackLook> = LOOKS.attacks.values(),
  { heroes, weapons }: PartyLooks = DEFAULT_PARTY,
): Shape[] {
  return shapesIn([
    [SHAPES, EFFECT_SHAPES, BADGES, TERRAIN_SIGNS, cover, RUBBLE, SILL, BOLLARD, DEFAULT_SHOT, flame, core],
    // A gun is one part, which any skin can hold. So one skin of each hero has all the rest.
    [heroes, weapons, weapons.slice(0, 1).map(({ gun }) => heroes.map((hero) => hero.skins(gun)))],
    [...LOOKS.abilities.values(), ...attacks, ...enemies],
  ]);
}
