import type { AttackTiming } from "../../../shared/hero/context.ts";
import { extraRadius, isSwungAt, swingShare, type Swing } from "../../../shared/hero/melee.ts";
import { blankShot, isSpent, placeShot, shotTouches } from "../../../shared/space/flight.ts";
import { isCoverBetween } from "../../../shared/space/terrain.ts";
import { isTouchableAt, placeAt, targetAt } from "../enemies/enemy.ts";
import type { Enemy, Hero, Run, Volley } from "../world.ts";
import type { CombatResolver } from "./combat-resolver.ts";
import { spendShot } from "./volleys.ts";

export function landSwing(run: Run, combat: CombatResolver, hero: Hero, move: Swing, timing: AttackTiming): void {
  const { world, rules } = run;
  const share = swingShare(move, rules) * timing.power;
  const ground = { rules, terrain: world.terrain };
  let landed = false;
  for (const enemy of world.enemies) {
    if (!isTouchableAt(enemy, hero.tick) || !isSwungAt(hero, targetAt(enemy, hero.tick), move, ground)) continue;
    combat.hitEnemy(hero, enemy, { move, share, timing, volley: undefined, isFirstOnEnemy: true, isFirst: !landed });
    landed = true;
  }
  if (landed && move !== "slam" && timing.judgement?.grade !== "miss") {
    hero.energy = Math.min(rules.hero.maxEnergy, hero.energy + rules.hero.strike.energy);
  }
}

const shot = blankShot();
const place = { x: 0, y: 0, z: 0 };

/** The enemy that the shot just placed touches, of those that it has not passed through already. */
function enemyInTheWay({ crowd, rules }: Run, volley: Volley, index: number, tick: number): Enemy | undefined {
  return crowd.find(shot.x, shot.y, tick, (enemy) => {
    placeAt(enemy, tick, place);
    const margin = rules.hero.gun.assistRadius + extraRadius(enemy, rules);
    if (!shotTouches(volley, shot, place, rules.enemies[enemy.kind], margin)) return false;
    return isTouchableAt(enemy, tick) && !isSpent(volley.met[enemy.id] ?? 0, index);
  });
}

export function flyHeroShots(run: Run, combat: CombatResolver, hero: Hero, volley: Volley, timing: AttackTiming): void {
  const { met, pierces, ability } = volley;
  for (let index = 0; index < volley.count; index++) {
    if (isSpent(volley.spent, index) || !placeShot(volley, index, hero.tick, shot)) continue;
    const enemy = enemyInTheWay(run, volley, index, hero.tick);
    if (!enemy || isCoverBetween(volley, shot, run.world.terrain)) continue;
    const isFirst = volley.hits++ === 0;
    const isFirstOnEnemy = met[enemy.id] === undefined;
    met[enemy.id] = (met[enemy.id] ?? 0) | (1 << index);
    const piercesLeft = pierces?.[index] ?? 0;
    if (pierces && piercesLeft > 0) pierces[index] = piercesLeft - 1;
    else spendShot(volley, index, hero.tick);
    const share = run.rules.hero.gun.damage * timing.power;
    if (ability) combat.harmEnemy(hero, enemy, ability, share);
    else combat.hitEnemy(hero, enemy, { move: "shoot", share, timing, volley, isFirstOnEnemy, isFirst });
  }
}
