import { exactDamage } from "../../../shared/rules/strength.ts";
import { tickToMs } from "../../../shared/time/ticks.ts";
import type { Run } from "../state/run.ts";
import type { Hero } from "../state/world.ts";
import { partyHpFactor } from "../world/party.ts";

/** Enemies keep their share of health when the party grows or shrinks. */
function setParty(run: Run, heroes: Hero[]): void {
  const before = run.world.enemies.map(({ kind }) => partyHpFactor(run, kind));
  run.world.heroes = heroes.toSorted((a, b) => a.id - b.id);
  run.world.enemies.forEach((enemy, index) => {
    const change = partyHpFactor(run, enemy.kind) / (before[index] ?? 1);
    enemy.hp *= change;
    enemy.minHp *= change;
    enemy.maxHp = exactDamage(enemy.maxHp * change);
  });
}

export function addHero(run: Run, hero: Hero): void {
  const { id, x, y } = hero;
  setParty(run, [...run.world.heroes, hero]);
  run.emit({ type: "spawn", t: tickToMs(run.world.tick), id, kind: "hero", x, y });
}

/** The hero leaves a vacancy with its share of HP, so that leaving and coming back is no cure. */
export function removeHero(run: Run, hero: Hero): void {
  const { world, rules, tempo, content } = run;
  const { id } = hero;
  world.vacancies.push({
    untilTick: tempo.tickAfter(world.tick, rules.coop.woundBeats),
    hpShare: hero.hp / hero.maxHp,
  });
  setParty(run, world.heroes.toSpliced(world.heroes.indexOf(hero), 1));
  world.volleys = world.volleys.filter((volley) => volley.source !== id);
  world.fields = world.fields.filter((field) => field.source !== id);
  world.seekers = world.seekers.filter((seeker) => seeker.target !== id);
  for (const enemy of world.enemies) if (!enemy.isInert) content.enemyBehavior(enemy.kind).heroLeft?.(enemy, hero);
}

/** Gives a newcomer the share of HP of the last hero to leave, but never less than a revive would. */
export function inheritLeaverHp({ world, rules }: Run, hero: Hero): void {
  world.vacancies = world.vacancies.filter(({ untilTick }) => untilTick > world.tick);
  const vacancy = world.vacancies.pop();
  if (vacancy) hero.hp = hero.maxHp * Math.max(vacancy.hpShare, rules.coop.reviveHp);
}
