import { msToTicks } from "../time/ticks.ts";
import type { HeroInput } from "../protocol/input.ts";
import type { HeroView } from "../protocol/view.ts";
import type { Rules } from "../rules/rules.ts";
import { REACH_BEHIND } from "../space/hitbox.ts";
import { distanceBetween, nearestTo } from "../space/geometry.ts";
import { isCoverBetween } from "../space/terrain.ts";
import type { AttackTiming, HeroContext, HeroState, Target } from "./context.ts";
import { face } from "./movement.ts";
import { hasTrait, strikeReach, TRAITS } from "./traits.ts";

const CHAIN = ["strike1", "strike2", "strike3"] as const;
const CHAIN_RULES = { strike1: "first", strike2: "second", strike3: "third" } as const;

export type Swing = (typeof CHAIN)[number] | "slam";

/** Centre to centre: the same measure as a melee minion's stop distance and hitbox. */
export const reachAgainst = (target: Target, reach: number, rules: Rules): number => reach + bulkOf(target, rules);

function bulkOf(target: Target, rules: Rules): number {
  if (target.kind === "boss") return rules.enemies.boss.bulk;
  return target.kind === "warden" ? rules.enemies.warden.radius : extraRadius(target, rules);
}

/** How much further out than its kind's a champion's body reaches, in px. */
export const extraRadius = ({ kind, size }: Pick<Target, "kind" | "size">, rules: Rules): number =>
  size === 1 ? 0 : rules.enemies[kind].radius * (size - 1);

type Ground = Pick<HeroContext, "rules" | "terrain">;

function isWithinReach(hero: HeroView, target: Target, reach: number, { rules, terrain }: Ground): boolean {
  return (
    distanceBetween(hero, target) <= reachAgainst(target, reach, rules) &&
    target.z <= hero.z + reach &&
    hero.z <= target.z + rules.enemies[target.kind].height + reach / 2 &&
    !isCoverBetween(hero, target, terrain)
  );
}

const isInFront = (hero: HeroView, target: Target): boolean =>
  (target.x - hero.x) * hero.faceX + (target.y - hero.y) * hero.faceY >= -REACH_BEHIND;

/** A strike hits everything in front of the hero, and a Slam everything round it, but neither through cover. */
export function isSwungAt(hero: HeroView, target: Target, move: Swing, ground: Ground): boolean {
  const { rules } = ground;
  if (move === "slam") return isWithinReach(hero, target, rules.hero.slam.reach, ground);
  return (
    isWithinReach(hero, target, strikeReach(hero, rules), ground) &&
    (hasTrait(hero, TRAITS.wideArc) || isInFront(hero, target))
  );
}

/** Of the hero's attack. */
export const swingShare = (move: Swing, { hero }: Rules): number =>
  move === "slam" ? hero.slam.damage : hero.strike[CHAIN_RULES[move]];

/** With no reticle, a strike that would meet only air turns to an enemy at the hero's back, as after a dash through it. */
function turnToStrike(hero: HeroState, input: HeroInput, context: HeroContext): void {
  if (face(hero, input.aimX, input.aimY, context)) return;
  face(hero, input.moveX, input.moveY, context);
  const { rules } = context;
  const near = context.targets(hero).filter((target) => isWithinReach(hero, target, strikeReach(hero, rules), context));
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
  if (hero.tick - hero.attackTick > msToTicks(context.rules.hero.strike.chainMs)) hero.chain = 0;
  turnToStrike(hero, input, context);
  const attack = CHAIN[hero.chain] ?? CHAIN[0];
  hero.chain = (hero.chain + 1) % CHAIN.length;
  swing(hero, attack, timing, context);
}

/** Returns false without the energy. */
export function trySlam(hero: HeroState, timing: AttackTiming, context: HeroContext): boolean {
  const { cost } = context.rules.hero.slam;
  if (hero.energy < cost) return false;
  hero.energy -= cost;
  swing(hero, "slam", timing, context);
  return true;
}
