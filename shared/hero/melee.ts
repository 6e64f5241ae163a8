import type { HeroInput } from "../protocol/input.ts";
import type { HeroView } from "../protocol/actors.ts";
import type { Terrain } from "../protocol/space.ts";
import { lengthOf, nearestTo } from "../space/geometry.ts";
import { REACH_BEHIND } from "../space/hitbox.ts";
import { isCoverBetween } from "../space/terrain.ts";
import { msToTicks } from "../time/ticks.ts";
import type { AttackTiming, EnemyBody, HeroContext, HeroState, Target } from "./context.ts";
import { face } from "./movement.ts";
import { strikeReach } from "./stats.ts";

const CHAIN = ["strike1", "strike2", "strike3"] as const;
const CHAIN_RULES = { strike1: "first", strike2: "second", strike3: "third" } as const;

export type Swing = (typeof CHAIN)[number] | "slam";

/** How much further out than its kind's an enlarged enemy's body reaches, in px. */
export const extraRadius = ({ radius, size }: EnemyBody): number => radius * (size - 1);

/** Measured from centre to centre, as an enemy's own reach is. */
export const reachAgainst = (enemy: EnemyBody, reach: number): number => reach + (enemy.bulk + extraRadius(enemy));

function isWithinReach(hero: HeroView, target: Target, reach: number, terrain: Terrain): boolean {
  return (
    lengthOf(hero.x - target.x, hero.y - target.y) <= reachAgainst(target, reach) &&
    target.z <= hero.z + reach &&
    hero.z <= target.z + target.height + reach / 2 &&
    !isCoverBetween(hero, target, terrain)
  );
}

const isInFront = (hero: HeroView, target: Target): boolean =>
  (target.x - hero.x) * hero.faceX + (target.y - hero.y) * hero.faceY >= -REACH_BEHIND;

/** A strike hits everything in front of the hero, and a Slam everything round it, but neither through cover. */
export function isSwungAt(hero: HeroView, target: Target, move: Swing, terrain: Terrain): boolean {
  if (move === "slam") return isWithinReach(hero, target, hero.stats.slam.reach, terrain);
  return (
    isWithinReach(hero, target, strikeReach(hero), terrain) &&
    (hero.modifiers.strikesAllRound || isInFront(hero, target))
  );
}

/** A swing's damage, as a share of the hero's attack. */
export const swingShare = (move: Swing, { stats }: HeroView): number =>
  move === "slam" ? stats.slam.damage : stats.strike[CHAIN_RULES[move]];

/** With no reticle, a strike that would meet only air turns to an enemy at the hero's back, as after a dash through it. */
function turnToStrike(hero: HeroState, input: HeroInput, context: HeroContext): void {
  if (face(hero, input.aimX, input.aimY, context)) return;
  face(hero, input.moveX, input.moveY, context);
  const near = context
    .targets(hero)
    .filter((target) => isWithinReach(hero, target, strikeReach(hero), context.terrain));
  if (near.some((target) => isInFront(hero, target))) return;
  const behind = nearestTo(hero, near, () => true);
  if (behind) face(hero, behind.x - hero.x, behind.y - hero.y, context);
}

function swing(hero: HeroState, attack: Swing, timing: AttackTiming, context: HeroContext): void {
  hero.attack = attack;
  hero.attackTick = hero.tick;
  context.acted(hero, attack);
  context.swung(hero, attack, timing);
}

export function strike(hero: HeroState, input: HeroInput, timing: AttackTiming, context: HeroContext): void {
  if (hero.tick - hero.attackTick > msToTicks(hero.stats.strike.chainMs)) hero.chain = 0;
  turnToStrike(hero, input, context);
  const attack = CHAIN[hero.chain] ?? CHAIN[0];
  hero.chain = (hero.chain + 1) % CHAIN.length;
  swing(hero, attack, timing, context);
}

/** Returns false if the hero lacks the energy. */
export function trySlam(hero: HeroState, timing: AttackTiming, context: HeroContext): boolean {
  const { cost } = hero.stats.slam;
  if (hero.energy < cost) return false;
  hero.energy -= cost;
  swing(hero, "slam", timing, context);
  return true;
}

export function gainEnergy(hero: HeroState, energy: number): void {
  hero.energy = Math.min(hero.stats.maxEnergy, hero.energy + energy);
}
