import type { MeleeHitboxView, EnemyView, HeroView, VolleyView, WorldView } from "../../shared/protocol/view.ts";
import type { Omitter } from "../../shared/replay/delta.ts";
import type { MeleeHitbox, Enemy, Hero, Volley, World } from "../sim/world.ts";

const beyond = <State, View>(...keys: Exclude<keyof State, keyof View>[]): ReadonlySet<unknown> => new Set(keys);

/** What the simulation keeps beside the view. Anything not listed is recorded, which at worst wastes bytes. */
const PRIVATE: Readonly<Record<string, ReadonlySet<unknown>>> = {
  "": beyond<World, WorldView>("lastId", "launchTicks", "restedTicks"),
  heroes: beyond<Hero, HeroView>("minHp", "blowBeat", "besetBeat", "besetBy", "kit"),
  enemies: beyond<Enemy, EnemyView>(
    "minHp",
    "spawnTick",
    "invulnerableFromTick",
    "trail",
    "perfects",
    "behavior",
    "lastSegment",
    "shoveX",
    "shoveY",
  ),
  volleys: beyond<Volley, VolleyView>("endTick", "timing", "spentTicks", "met", "hits", "pierces"),
  damageSpec: beyond<MeleeHitbox["damageSpec"], MeleeHitboxView["damageSpec"]>("source", "move", "strength"),
};

/** Also leaves out the place of whatever walks a leg, which playback works out from that. */
export const isUnseen: Omitter = (place, key, owner) =>
  key === "x" || key === "y" ? owner.segment !== undefined : (PRIVATE[place]?.has(key) ?? false);
