import type { DamageSpec, MeleeHitboxView, SeekerView, VolleyView } from "../attacks.ts";
import type { Point } from "../space.ts";
import type { FieldView, PickupView, WarningView } from "../view.ts";
import { arrayOf, bool, float, intDelta, interned, optional, point, struct } from "./codecs.ts";
import { enemyList } from "./enemy-list.ts";
import { ListDelta } from "./list-delta.ts";

const lifetime = { startTick: intDelta, endTick: intDelta };
const origin = { id: intDelta, source: intDelta, ...point, dirX: float, dirY: float };
const damageSpec = struct<DamageSpec>({ damage: float, share: float, interrupts: bool, knockback: float });

const hitboxes = new ListDelta<MeleeHitboxView>(
  {
    cancelTick: intDelta,
    ...origin,
    damageSpec,
    move: interned(),
    strength: interned(),
    reach: float,
    startTick: intDelta,
    landTick: intDelta,
    shape: interned(),
    halfWidth: float,
    height: float,
    z: float,
  },
  { keys: ["cancelTick"] },
);

const volleys = new ListDelta<VolleyView>(
  {
    spent: intDelta,
    ...origin,
    damageSpec: optional(damageSpec),
    launchTick: intDelta,
    strength: interned(),
    ability: interned(),
    count: intDelta,
    gapTicks: float,
    climb: float,
    z: float,
    move: interned(),
    speed: float,
    range: float,
    lingerTicks: intDelta,
    radius: float,
    halfHeight: float,
    turnCos: float,
    turnSin: float,
    shape: interned(),
    pierces: intDelta,
  },
  { keys: ["spent"] },
);

/** The lists of the view that can hold hundreds of short-lived items. As schema they cost several times as much. */
export const PACKED_LISTS = {
  enemies: enemyList,
  hitboxes,
  volleys,
  seekers: new ListDelta<SeekerView>({
    ...origin,
    dodgedTick: intDelta,
    target: intDelta,
    move: interned(),
    speed: float,
    radius: float,
    turnRate: float,
    launchTick: intDelta,
    endTick: intDelta,
    strength: interned(),
    damageSpec,
  }),
  warnings: new ListDelta<WarningView>({
    id: intDelta,
    ...point,
    born: interned(),
    startTick: intDelta,
    spawnTick: intDelta,
    kind: interned(),
    radius: float,
    z: float,
  }),
  pickups: new ListDelta<PickupView>({ id: intDelta, ...point, ...lifetime, kind: interned(), value: float }),
  fields: new ListDelta<FieldView>({
    id: intDelta,
    source: intDelta,
    outline: arrayOf(struct<Point>(point)),
    ...lifetime,
  }),
};

export type PackedKey = keyof typeof PACKED_LISTS;
