import { isHeroId } from "../../shared/protocol/names.ts";
import type { HeroView } from "../../shared/protocol/actors.ts";
import type { PickupView, WorldView } from "../../shared/protocol/view.ts";

import { byId } from "./by-id.ts";
import type { Tombstones } from "./tombstones.ts";
import type { Prediction } from "./prediction.ts";
import { seekerAhead, seekerWithin } from "./seekers.ts";
import type { SnapshotBuffer } from "./snapshot-buffer.ts";
import type { HeroDelays } from "./hero-delays.ts";

interface Sources {
  readonly snapshots: SnapshotBuffer;
  readonly heroDelays: HeroDelays;
  readonly tombstones: Tombstones;
  /** On a link too slow for patches to come in time, enemies are drawn this much earlier, to keep them smooth. */
  readonly shortTicks: number;
}

interface Local {
  readonly hero: HeroView;
  readonly prediction: Prediction;
}

/** A hero, with the shots and seekers that move on its timeline. */
type HeroWithShots = Pick<WorldView, "volleys" | "seekers"> & { readonly hero: HeroView };

function localHero({ snapshots }: Sources, world: WorldView, { hero, prediction }: Local): HeroWithShots {
  // A patch arrives a little before it is shown, so the prediction enters the next room before the picture does.
  if (world.room !== snapshots.newest.room) return { hero: { ...hero, ...prediction.exit }, volleys: [], seekers: [] };
  const { volleys, seekers: stepped } = prediction.predicted.combat;
  const seekers = stepped.map((seeker) => seekerWithin(seeker, prediction.hero.tick, hero.tick));
  return { hero, volleys, seekers };
}

function remoteHero(
  { snapshots, heroDelays }: Sources,
  world: WorldView,
  known: HeroView,
  tick: number,
): HeroWithShots {
  const { hero, volleys, seekers, seekersTick } = snapshots.heroAt(
    known,
    heroDelays.tickOf(known.id, tick),
    world.room,
  );
  return { hero, volleys, seekers: seekers.map((seeker) => seekerAhead(seeker, seekersTick, hero)) };
}

/** The world at `tick`, with each hero and its shots on its own timeline, and the local hero as predicted. */
export function composeView(sources: Sources, tick: number, local: Local | undefined): WorldView {
  const { snapshots, tombstones, shortTicks } = sources;
  const { newest } = snapshots;
  const world = snapshots.before(tick);
  const { anchor } = world;
  const predicted = local?.prediction.predicted;
  const heroes = world.heroes.map((hero) =>
    hero.id === local?.hero.id ? localHero(sources, world, local) : remoteHero(sources, world, hero, tick),
  );
  // A player sees the results of their own hits as soon as a patch brings them, ahead of the playback time.
  const latest = <Item extends { readonly id: number }>(item: Item, items: readonly Item[]): Item =>
    (local && byId(items, item.id)) ?? item;
  const enemyVolleys = world.volleys
    .filter(({ source }) => !isHeroId(source))
    .map((volley) => {
      const spent = latest(volley, newest.volleys).spent | (predicted?.combat.contacts.stopped(volley.id) ?? 0);
      return spent === volley.spent ? volley : { ...volley, spent };
    });
  const isTaken = (pickup: PickupView): boolean =>
    predicted
      ? predicted.taken.has(pickup.id) || (pickup.endTick >= newest.tick && !byId(newest.pickups, pickup.id))
      : tombstones.hasShard(pickup);
  return {
    ...world,
    tick: newest.outcome ? Math.min(tick, newest.tick) : tick,
    anchor: anchor && anchor.dueTick === predicted?.heldTick ? { ...anchor, held: true } : anchor,
    heroes: heroes.map(({ hero }) => hero),
    enemies: snapshots.enemiesAt(tick - shortTicks, (enemy, { x, y, z }) => {
      const { hp, maxHp } = latest(enemy, newest.enemies);
      return tombstones.hasEnemy(enemy) ? undefined : { ...enemy, x, y, z, hp, maxHp };
    }),
    pickups: world.pickups.filter((pickup) => !isTaken(pickup)),
    hitboxes: world.hitboxes.map((hitbox) => latest(hitbox, newest.hitboxes)),
    volleys: [...enemyVolleys, ...heroes.flatMap(({ volleys }) => volleys)],
    seekers: heroes.flatMap(({ seekers }) => seekers),
  };
}
