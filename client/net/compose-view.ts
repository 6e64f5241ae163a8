import { isHeroId } from "../../shared/protocol/names.ts";
import type { HeroView, WorldView } from "../../shared/protocol/view.ts";
import { byId } from "./by-id.ts";
import type { Foresight } from "./foresight.ts";
import type { HeroMoment, Snapshots } from "./snapshots.ts";
import type { Trails } from "./trails.ts";

interface Sources {
  readonly snapshots: Snapshots;
  readonly trails: Trails;
  /** Those whose deaths have been shown, on timelines that can be ahead of the snapshot. */
  readonly slain: ReadonlySet<number>;
  /** On a link too slow for patches to come in time, enemies are drawn this much earlier, to keep them smooth. */
  readonly shortTicks: number;
}

/** The world at `tick`, with each hero and its shots on its own timeline, and the own hero as predicted. */
export function composeView(
  { snapshots, trails, slain, shortTicks }: Sources,
  tick: number,
  own: { readonly hero: HeroView; readonly foresight: Foresight } | undefined,
): WorldView {
  const { newest } = snapshots;
  const world = snapshots.before(tick);
  const { anchor } = world;
  const moments = world.heroes.map((hero): HeroMoment =>
    hero.id === own?.hero.id
      ? { hero: own.hero, volleys: own.foresight.volleys }
      : snapshots.heroAt(hero, trails.tickOf(hero.id, tick)),
  );
  // What a player's own hits have done is shown as soon as it is known.
  const latest = <Item extends { readonly id: number }>(item: Item, items: readonly Item[]): Item =>
    (own && byId(items, item.id)) ?? item;
  const enemyVolleys = world.volleys
    .filter(({ source }) => !isHeroId(source))
    .map((volley) => {
      const spent = latest(volley, newest.volleys).spent | (own?.foresight.perils.stopped(volley.id) ?? 0);
      return spent === volley.spent ? volley : { ...volley, spent };
    });
  return {
    ...world,
    tick: newest.outcome ? Math.min(tick, newest.tick) : tick,
    anchor: anchor && anchor.dueTick === own?.foresight.heldTick ? { ...anchor, held: true } : anchor,
    heroes: moments.map(({ hero }) => hero),
    enemies: snapshots.enemiesAt(tick - shortTicks, (enemy, { x, y, z }) => {
      const { hp, maxHp } = latest(enemy, newest.enemies);
      return slain.has(enemy.id) ? undefined : { ...enemy, x, y, z, hp, maxHp };
    }),
    pickups: world.pickups.filter(({ id, endTick }) => !own || endTick < newest.tick || byId(newest.pickups, id)),
    blows: world.blows.map((blow) => latest(blow, newest.blows)),
    volleys: [...enemyVolleys, ...moments.flatMap(({ volleys }) => volleys)],
  };
}
