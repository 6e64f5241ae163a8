import { groupOf } from "../content/mode.ts";
import type { Point, Position, Rect, Terrain } from "../protocol/space.ts";
import type { Rules } from "../rules/rules.ts";
import { terrainOf } from "../space/terrain.ts";
import { featuresOfLevel } from "./level-features.ts";
import type { Level, LevelPlace, Quantity } from "./level.ts";

/** How far above the ground the camera of a side view looks, unless the level says. In px. */
const CAMERA_HEIGHT = 165;

/** How far inside the boss room a hero is set down, in px. */
export const INSIDE_GATE = 80;

/** A level's places, in px, with the named numbers that are in force. */
export interface LevelLayout {
  readonly terrain: Terrain;
  /** The part of the terrain that enemies keep to until the gate locks. */
  readonly arena: Terrain;
  /** The middle of the fight. An enemy with no `y` of its own appears at this one. */
  readonly centre: Point;
  readonly entrance: Position;
  /** Works out a place that the level file gives. */
  readonly placeOf: (place: LevelPlace) => Position;
  /** Where the camera starts, before it pans to the hero. */
  readonly camera: Point;
  readonly gateX: number | undefined;
  /** The height of the boss room's floor. */
  readonly gateZ: number;
  /** The enemies that are placed asleep. */
  readonly sleepers: readonly (Position & { readonly kind: string })[];
}

export function valueOf(quantity: Quantity, level: Level, rules: Rules): number {
  const value = typeof quantity === "number" ? quantity : groupOf(rules, level.id)[quantity];
  if (typeof value !== "number") throw new Error(`The rules have no ${level.id}.${quantity}`);
  return value;
}

export const rectOf = (rect: Record<keyof Rect, Quantity>, level: Level, rules: Rules): Rect => ({
  left: valueOf(rect.left, level, rules),
  right: valueOf(rect.right, level, rules),
  top: valueOf(rect.top, level, rules),
  bottom: valueOf(rect.bottom, level, rules),
});

export function layoutOfLevel(level: Level, rules: Rules): LevelLayout {
  const px = (quantity: Quantity): number => valueOf(quantity, level, rules);
  const cover = (level.terrain.cover ?? []).map((rect) => rectOf(rect, level, rules));
  const terrain = terrainOf(rectOf(level.terrain, level, rules), cover, featuresOfLevel(level, px));
  const gateX = level.gate && px(level.gate.x);
  const left = px(level.arena?.left ?? terrain.left);
  const right = px(level.arena?.right ?? gateX ?? terrain.right);
  const centre = { x: px(level.arena?.centre ?? (left + right) / 2), y: (terrain.top + terrain.bottom) / 2 };
  const pointOf = ({ x, y }: LevelPlace): Point => ({ x: px(x), y: px(y ?? centre.y) });
  const placeOf = (place: LevelPlace): Position => {
    const { x, y } = pointOf(place);
    const z = px(place.z ?? 0);
    // A place inside a block that is always there means its top.
    const tops = (terrain.features?.platforms ?? []).filter(
      (each) => each.solid && !each.era && x >= each.left && x <= each.right,
    );
    return { x, y, z: Math.max(z, ...tops.map((each) => each.z)) };
  };
  const actions = level.stages.flatMap((stage) => stage.actions ?? []);
  return {
    terrain,
    arena: terrainOf({ left, right, top: terrain.top, bottom: terrain.bottom }, terrain.cover),
    centre,
    entrance: placeOf(level.entrance),
    placeOf,
    camera: pointOf(level.camera ?? { x: centre.x, y: centre.y - (level.view === "side" ? CAMERA_HEIGHT : 0) }),
    gateX,
    gateZ: placeOf({ x: (gateX ?? terrain.left) + INSIDE_GATE, z: level.gate?.z }).z,
    sleepers: actions.flatMap((each) =>
      each.do === "spawn" && each.asleep ? { kind: each.enemy, ...placeOf(each) } : [],
    ),
  };
}
