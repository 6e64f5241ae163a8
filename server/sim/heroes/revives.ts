import { isDown } from "../../../shared/hero/status.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import { msToTicks, tickToMs } from "../../../shared/time/ticks.ts";
import type { Run } from "../state/run.ts";
import type { Hero } from "../state/world.ts";
import { nearestHero } from "../world/party.ts";

/** The time that an ally has spent beside a downed hero drains again while nobody is there. */
function tendDownedHero(run: Run, hero: Hero): void {
  const { world, rules, tempo } = run;
  const ally = nearestHero(world, hero);
  const isTended = ally !== undefined && distanceBetween(ally, hero) <= rules.coop.reviveRange;
  hero.reviveTicks = Math.max(0, hero.reviveTicks + (isTended ? 1 : -1));
  if (!isTended || hero.reviveTicks < tempo.ticksIn(rules.coop.reviveBeats, world.tick)) return;
  restoreHp(run, hero, hero.maxHp * rules.coop.reviveHp);
  hero.graceTick = world.tick + msToTicks(rules.coop.graceMs);
}

/** Called on each tick on which a hero is down. */
export function reviveDownedHeroes(run: Run): void {
  for (const hero of run.world.heroes) if (isDown(hero)) tendDownedHero(run, hero);
}

/** Gives a hero this much HP, and revives it if it is down. */
export function restoreHp(run: Run, hero: Hero, hp: number): void {
  const wasDown = isDown(hero);
  hero.hp = Math.min(hero.maxHp, hero.hp + hp);
  hero.reviveTicks = 0;
  if (wasDown) run.emit({ type: "revive", t: tickToMs(run.world.tick), id: hero.id });
}
