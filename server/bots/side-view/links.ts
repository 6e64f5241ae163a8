import { damageToEnemy } from "../../../shared/combat/hits-on-enemies.ts";
import { reachAgainst } from "../../../shared/hero/melee.ts";
import { isStanding } from "../../../shared/hero/status.ts";
import { linkOf, partnerIdOf } from "../../../shared/protocol/links.ts";
import type { Action, Phase } from "../../../shared/protocol/names.ts";
import type { EnemyView } from "../../../shared/protocol/actors.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import { otherPhase, strengthIn } from "../../../shared/rules/strength.ts";
import { distanceBetween, nearestTo } from "../../../shared/space/geometry.ts";
import { REACH_BEHIND } from "../../../shared/space/hitbox.ts";
import { isStrong, isTarget, type BotPerception } from "../perception.ts";

// Against a linked pair a bot wears down the one that is weak, and spares it. It then lets the phase flip, wears down the
// other, and brings one down only when it can finish the other within the bar.

const considersLinks = ({ view, restrictions }: BotPerception): boolean =>
  view.links !== undefined && !restrictions.includes("link-blind");

function partnerOf(enemy: EnemyView, { view }: BotPerception): EnemyView | undefined {
  const link = linkOf(view, enemy.id);
  return link && view.enemies.find(({ id }) => id === partnerIdOf(link, enemy.id));
}

/** What this share of the attack takes from an enemy, if every hero who stands deals it. */
function partyDamage(share: number, enemy: EnemyView, phase: Phase, { view, hero, rules }: BotPerception): number {
  const power = 1 + (rules.groove.bonus * hero.groove) / rules.groove.max;
  return view.heroes.filter(isStanding).length * damageToEnemy(hero, share * power, strengthIn(enemy, phase), rules);
}

/** Whether an enemy would last less than a bar in this phase. One beat of the bar is allowed for reaching it. */
function canFinish(enemy: EnemyView, phase: Phase, perception: BotPerception): boolean {
  const share = perception.hero.stats.strike.second * (perception.tempo.beatsPerBar - 1);
  return enemy.hp <= partyDamage(share, enemy, phase, perception);
}

/** Whether a hit for this share would bring an enemy down too soon. With no flip to wait for, none is too soon. */
function wouldWaste(share: number, enemy: EnemyView, perception: BotPerception): boolean {
  const { view, stage, rolls } = perception;
  const partner = partnerOf(enemy, perception);
  if (!partner || !stage?.anchors || isStrong(enemy, perception) || !isStrong(partner, perception)) return false;
  if (enemy.hp > partyDamage(share, enemy, view.phase, perception)) return false;
  const flipsNext = view.anchor !== undefined && !view.anchor.held && view.anchor.dueTick <= rolls.beatTick;
  return !canFinish(partner, flipsNext ? otherPhase(view.phase) : view.phase, perception);
}

/** Whether the bot leaves this enemy alone for now, because one more strike would bring it down too soon. */
export const isSpared = (enemy: EnemyView, perception: BotPerception): boolean =>
  considersLinks(perception) && wouldWaste(perception.hero.stats.strike.second, enemy, perception);

/** Whether an enemy's partner is down, so that it comes before any other. */
export const isUrgent = (enemy: EnemyView, perception: BotPerception): boolean =>
  considersLinks(perception) && (linkOf(perception.view, enemy.id)?.downId ?? 0) !== 0;

/** The attack, or a lighter one, or none: whichever brings no enemy down too soon from this place. */
export function temperAttack(action: Action, place: Point, aim: Point, perception: BotPerception): Action | undefined {
  if (!considersLinks(perception) || !perception.rolls.choosesWell) return action;
  const { strike, slam } = perception.hero.stats;
  const wastes = (share: number, reach: number, behind: number): boolean =>
    perception.view.enemies.some(
      (enemy) =>
        distanceBetween(place, enemy) <= reachAgainst(enemy, reach) &&
        (enemy.x - place.x) * Math.sign(aim.x - place.x) >= -behind &&
        wouldWaste(share, enemy, perception),
    );
  if (action === "slam" && !wastes(slam.damage, slam.reach, Infinity)) return action;
  if (wastes(strike.second, strike.reach, REACH_BEHIND)) return undefined;
  return action === "slam" ? "strike" : action;
}

/** Whether the nearest linked pair is better fought in this phase than in the other. Undefined if there is none. */
export function holdsForLink(perception: BotPerception): boolean | undefined {
  if (!considersLinks(perception)) return undefined;
  const { view, hero } = perception;
  const enemy = nearestTo(hero, view.enemies, (each) => isTarget(each, perception) && !!partnerOf(each, perception));
  const partner = enemy && partnerOf(enemy, perception);
  if (!enemy || !partner) return undefined;
  const weak = [enemy, partner].find((each) => isTarget(each, perception) && !isStrong(each, perception));
  return weak !== undefined && (isUrgent(weak, perception) || !canFinish(weak, view.phase, perception));
}
