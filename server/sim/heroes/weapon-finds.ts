import { isStanding } from "../../../shared/hero/status.ts";
import type { HeroInput } from "../../../shared/protocol/input.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import { FIND_BEATS, FIND_REACH } from "../../../shared/protocol/weapon-find.ts";
import { Random } from "../../../shared/random.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import { tickToMs } from "../../../shared/time/ticks.ts";
import type { Run } from "../state/run.ts";
import type { Hero } from "../state/world.ts";
import { heroStatsOf } from "./new-hero.ts";

/**
 * Lays down a weapon that nobody in the party carries, in place of any earlier find. `label` names the occasion, and
 * with the seed it settles which weapon, so that a find changes no other draw.
 */
export function dropFind({ world, content, rules, seed }: Run, { x, y }: Point, label: string): void {
  const others = content.weapons.ids.filter((id) => world.heroes.every(({ weapon }) => weapon !== id));
  const weapon = others[Math.floor(new Random(seed, `find ${label}`).between(0, others.length))];
  if (weapon === undefined || rules.growth.finds === 0) return;
  const blockedIds = world.heroes.map(({ id }) => id);
  world.weaponFind = { x: Math.round(x), y: Math.round(y), weapon, takerId: 0, sinceTick: 0, blockedIds };
}

/** The hero keeps its build and the share of its magazine that is left, so a swap is no way to reload. */
function equip(run: Run, hero: Hero, weapon: string): void {
  const share = hero.ammo / hero.magazine;
  hero.weapon = weapon;
  hero.weaponState = undefined;
  hero.stats = heroStatsOf(run, { hero: hero.kind, weapon });
  run.abilitiesOf(hero).refit();
  hero.ammo = Math.ceil(share * hero.magazine);
  run.emit({ type: "act", t: tickToMs(hero.tick), id: hero.id, act: "equip" });
}

const isIdle = ({ moveX, moveY, firing, jump, presses }: HeroInput): boolean =>
  moveX === 0 && moveY === 0 && !firing && !jump && presses.length === 0;

/** A hero takes a find by resting on it, which nobody does by chance in a fight. Its own weapon is left there instead. */
export function tendFind(run: Run, hero: Hero, input: HeroInput): void {
  const { world, tempo } = run;
  const find = world.weaponFind;
  if (!find) return;
  const { takerId, blockedIds } = find;
  const isOnIt = distanceBetween(hero, find) <= FIND_REACH;
  if (blockedIds.includes(hero.id)) {
    if (!isOnIt) world.weaponFind = { ...find, blockedIds: blockedIds.filter((id) => id !== hero.id) };
    return;
  }
  const isResting = isOnIt && isIdle(input) && isStanding(hero) && !world.upgradeStep && hero.weapon !== find.weapon;
  if (takerId !== hero.id) {
    if (isResting && !world.heroes.some(({ id }) => id === takerId))
      world.weaponFind = { ...find, takerId: hero.id, sinceTick: hero.tick };
  } else if (!isResting) {
    world.weaponFind = { ...find, takerId: 0 };
  } else if (hero.tick >= tempo.tickAfter(find.sinceTick, FIND_BEATS)) {
    world.weaponFind = { ...find, weapon: hero.weapon, takerId: 0, blockedIds: world.heroes.map(({ id }) => id) };
    equip(run, hero, find.weapon);
  }
}
