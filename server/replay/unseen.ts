import type { BlowView, EnemyView, HeroView, VolleyView, WorldView } from "../../shared/protocol/view.ts";
import type { Omitter } from "../../shared/replay/delta.ts";
import type { Blow, Enemy, Hero, Volley, World } from "../sim/world.ts";

const beyond = <State, View>(...keys: Exclude<keyof State, keyof View>[]): ReadonlySet<unknown> => new Set(keys);

/** What the simulation keeps beside the view. Anything not listed is recorded, which at worst wastes bytes. */
const PRIVATE: Readonly<Record<string, ReadonlySet<unknown>>> = {
  "": beyond<World, WorldView>("lastId", "launchTicks", "restedTicks"),
  heroes: beyond<Hero, HeroView>("floorHp", "blowBeat", "besetBeat", "besetBy", "kit"),
  enemies: beyond<Enemy, EnemyView>(
    "floorHp",
    "spawnTick",
    "untouchableFromTick",
    "trail",
    "perfects",
    "behavior",
    "lastLeg",
    "shoveX",
    "shoveY",
  ),
  volleys: beyond<Volley, VolleyView>("endTick", "effort", "spentTicks", "met", "hits", "pierces"),
  harm: beyond<Blow["harm"], BlowView["harm"]>("source", "move", "strength"),
};

/** Also leaves out the place of whatever walks a leg, which playback works out from that. */
export const isUnseen: Omitter = (place, key, owner) =>
  key === "x" || key === "y" ? owner.leg !== undefined : (PRIVATE[place]?.has(key) ?? false);
