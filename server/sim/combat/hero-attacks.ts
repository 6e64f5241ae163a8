import type { Effort } from "../../../shared/hero/context.ts";
import { isInFront, isWithinReach } from "../../../shared/hero/melee.ts";
import type { HeroAttack } from "../../../shared/protocol/names.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import { blankShot, isSpent, placeShot, shotTouches } from "../../../shared/space/flight.ts";
import { isCoverBetween } from "../../../shared/space/terrain.ts";
import { isTouchableAt, targetAt } from "../enemies/enemy.ts";
import type { Hero, Run, Volley } from "../world.ts";
import type { CombatResolver } from "./combat-resolver.ts";
import { spendShot } from "./volleys.ts";

type Swing = Exclude<HeroAttack, "shoot">;

const CHAIN_RULES = { strike1: "first", strike2: "second", strike3: "third" } as const;

const coefficientOf = (move: Swing, { hero }: Rules): number =>
  move === "slam" ? hero.slam.damage : hero.strike[CHAIN_RULES[move]];

/** A strike hits everything in front of the hero, and a Slam everything round it. */
export function landSwing(run: Run, combat: CombatResolver, hero: Hero, move: Swing, effort: Effort): void {
  const { world, rules } = run;
  const { reach } = move === "slam" ? rules.hero.slam : rules.hero.strike;
  let landed = false;
  for (const enemy of world.enemies) {
    if (!isTouchableAt(enemy, hero.tick)) continue;
    const target = targetAt(enemy, hero.tick);
    if (!isWithinReach(hero, target, reach, rules) || (move !== "slam" && !isInFront(hero, target))) continue;
    combat.hitEnemy(hero, enemy, { move, coefficient: coefficientOf(move, rules), effort, isFirstOfPress: true });
    landed = true;
  }
  if (landed && move !== "slam" && effort.judgement?.grade !== "miss") {
    hero.energy = Math.min(rules.hero.maxEnergy, hero.energy + rules.hero.strike.energy);
  }
}

const shot = blankShot();

export function flyHeroShots(run: Run, combat: CombatResolver, hero: Hero, volley: Volley, effort: Effort): void {
  const { world, rules } = run;
  const { damage, assistRadius } = rules.hero.gun;
  for (let index = 0; index < volley.count; index++) {
    if (isSpent(volley.spent, index) || !placeShot(volley, index, hero.tick, shot)) continue;
    for (const enemy of world.enemies) {
      if (!isTouchableAt(enemy, hero.tick)) continue;
      if (!shotTouches(volley, shot, targetAt(enemy, hero.tick), rules.enemies[enemy.kind], assistRadius)) continue;
      if (isCoverBetween(volley, shot, world.terrain)) break;
      const isFirstOfPress = volley.met[enemy.id] === undefined;
      volley.met[enemy.id] = 1;
      spendShot(volley, index, hero.tick);
      combat.hitEnemy(hero, enemy, { move: "shoot", coefficient: damage, effort, isFirstOfPress });
      break;
    }
  }
}
