import { connectDelay } from "../../../shared/time/grading.ts";
import { beatToTick, LONG_AGO, tickToMs } from "../../../shared/time/ticks.ts";
import { isDashing, isDown } from "../../../shared/hero/status.ts";
import type { Point } from "../../../shared/protocol/view.ts";
import { isSeekerOver, seekerTouches, stepSeeker } from "../../../shared/space/seeker.ts";
import { nextId, type DamageSpec, type Hero, type Run, type Seeker } from "../world.ts";
import type { CombatResolver } from "./combat-resolver.ts";
import { canBeHit } from "./enemy-attacks.ts";

/** On a beat. Like any shot, it leaves as the Good window closes. */
export function launchSeeker(
  { world, rules }: Run,
  from: Point,
  heading: Point,
  target: Hero,
  damageSpec: DamageSpec,
): void {
  const launchTick = world.tick + connectDelay(rules);
  world.seekers.push({
    id: nextId(world),
    source: damageSpec.source,
    target: target.id,
    strength: damageSpec.strength,
    damageSpec,
    x: from.x,
    y: from.y,
    dirX: heading.x,
    dirY: heading.y,
    launchTick,
    endTick: launchTick + beatToTick(rules.attacks.seeker.beats),
    dodgedTick: LONG_AGO,
  });
}

/** Returns whether it is gone. One that is dashed through turns and comes again. */
function hunt(run: Run, combat: CombatResolver, hero: Hero, seeker: Seeker): boolean {
  const { world, rules } = run;
  stepSeeker(seeker, hero, rules);
  if (isDown(hero) || isSeekerOver(seeker, hero.tick, world.terrain)) return true;
  if (!canBeHit(hero) || !seekerTouches(seeker, hero, rules)) return false;
  if (!isDashing(hero, rules)) {
    combat.hitHero(hero, seeker.damageSpec, seeker.dirX, seeker.dirY);
    return true;
  }
  if (seeker.dodgedTick !== hero.dashTick) {
    seeker.dodgedTick = hero.dashTick;
    run.emit({ type: "dodge", t: tickToMs(hero.tick), id: hero.id, move: "seeker" });
  }
  return false;
}

/** After the hero's step, so that each homes on the hero where its player saw it. */
export function meetSeekers(run: Run, combat: CombatResolver, hero: Hero): void {
  const { world } = run;
  for (const seeker of world.seekers) {
    if (seeker.target !== hero.id || hero.tick <= seeker.launchTick || !hunt(run, combat, hero, seeker)) continue;
    world.seekers = world.seekers.filter((other) => other !== seeker);
  }
}
