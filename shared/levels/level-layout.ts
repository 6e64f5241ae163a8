import { groupOf } from "../content/mode.ts";
import type { Point, Terrain } from "../protocol/view.ts";
import type { Rules } from "../rules/rules.ts";
import { terrainOf } from "../space/terrain.ts";
import type { Level, Quantity } from "./level.ts";

/** How far above the ground the camera of a side view looks, unless the level says. In px. */
const CAMERA_HEIGHT = 165;

/** A level's places, in px, with the named numbers that are in force. */
export interface LevelLayout {
  readonly terrain: Terrain;
  /** The part of the terrain that enemies keep to until the gate locks. */
  readonly arena: Terrain;
  /** The middle of the fight. An enemy with no `y` of its own appears at this one. */
  readonly centre: Point;
  readonly entrance: Point;
  /** Where the camera starts, before it pans to the hero. */
  readonly camera: Point;
  readonly gateX: number | undefined;
  /** The enemies that are placed asleep. */
  readonly sleepers: readonly (Point & { readonly kind: string })[];
}

export function valueOf(quantity: Quantity, level: Level, rules: Rules): number {
  const value = typeof quantity === "number" ? quantity : groupOf(rules, level.id)[quantity];
  if (typeof value !== "number") throw new Error(`The rules have no ${level.id}.${quantity}`);
  return value;
}

export function layoutOfLevel(level: Level, rules: Rules): LevelLayout {
  const px = (quantity: Quantity): number => valueOf(quantity, level, rules);
  const rectOf = ({ left, right, top, bottom }: Omit<Level["terrain"], "cover">): Omit<Terrain, "cover"> => ({
    left: px(left),
    right: px(right),
    top: px(top),
    bottom: px(bottom),
  });
  const terrain = terrainOf(rectOf(level.terrain), (level.terrain.cover ?? []).map(rectOf));
  const gateX = level.gate && px(level.gate.x);
  const left = px(level.arena?.left ?? terrain.left);
  const right = px(level.arena?.right ?? gateX ?? terrain.right);
  const centre = { x: px(level.arena?.centre ?? (left + right) / 2), y: (terrain.top + terrain.bottom) / 2 };
  const pointOf = ({ x, y }: Level["entrance"]): Point => ({ x: px(x), y: px(y ?? centre.y) });
  const actions = level.stages.flatMap((stage) => stage.actions ?? []);
  return {
    terrain,
    arena: terrainOf({ left, right, top: terrain.top, bottom: terrain.bottom }, terrain.cover),
    centre,
    entrance: pointOf(level.entrance),
    camera: pointOf(level.camera ?? { x: centre.x, y: centre.y - (level.view === "side" ? CAMERA_HEIGHT : 0) }),
    gateX,
    sleepers: actions.flatMap((each) =>
      each.do === "spawn" && each.asleep ? { kind: each.enemy, ...pointOf(each) } : [],
    ),
  };
}
