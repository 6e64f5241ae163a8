import { beatOf, BEATS_PER_BAR, beatToTick, msToTicks } from "../../shared/time/ticks.ts";
import type { AttackTiming, HeroState } from "../../shared/hero/context.ts";
import type { GameEvent } from "../../shared/protocol/events.ts";
import type { AbilityId } from "../../shared/protocol/growth.ts";
import type { HeroAttack } from "../../shared/protocol/names.ts";
import type { DamageSpecView, HeroView } from "../../shared/protocol/view.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { exactDamage } from "../../shared/rules/strength.ts";

/** What abilities do to a hit, as far as the view tells. A test holds these to the server's own figures. */

const owns = (hero: HeroView, ability: AbilityId): boolean => hero.build?.abilities.includes(ability) ?? false;

/** An attack's power with what abilities add to it. */
export function empowered(
  hero: HeroView,
  move: HeroAttack,
  { power, judgement }: AttackTiming,
  { abilities }: Rules,
): number {
  const isDownbeat = judgement && judgement.grade !== "miss" && judgement.beat % BEATS_PER_BAR === 0;
  const downbeat = isDownbeat && owns(hero, "downbeat") ? abilities.downbeat.damage : 0;
  const wideArc = move !== "shoot" && move !== "slam" && owns(hero, "wideArc") ? abilities.wideArc.damage : 0;
  return power * (1 + downbeat) * (1 + wideArc);
}

/** How many enemies a shot passes through. */
export const piercesOf = (hero: HeroView, { abilities }: Rules): number =>
  owns(hero, "pierce") ? abilities.pierce.enemies : 0;

/** If these events spend the hero's Barrier, the tick on which it is charged again. The view says only whether it is. */
export function barrierTickAfter(
  events: readonly GameEvent[],
  heroId: number,
  { abilities }: Rules,
): number | undefined {
  const spent = events.findLast(
    (event) => event.type === "ability" && event.ability === "barrier" && event.id === heroId,
  );
  return spent && beatToTick(beatOf(msToTicks(spent.t)) + abilities.barrier.everyBeats);
}

/** What is left of an enemy's attack after the hero's defences. It spends a charged Barrier. */
export function guarded(
  hero: HeroState,
  damageSpec: DamageSpecView,
  isStill: boolean,
  { abilities }: Rules,
): Omit<DamageSpecView, "share"> {
  if (hero.counters?.barrier) {
    hero.counters = { ...hero.counters, barrier: 0 };
    return { damage: 0, interrupts: false, knockback: 0 };
  }
  const isBraced = isStill && owns(hero, "steadfast");
  const kept =
    (owns(hero, "plating") ? 1 - abilities.plating.share : 1) * (isBraced ? 1 - abilities.steadfast.share : 1);
  const interrupts = damageSpec.interrupts && !isBraced;
  const damage = exactDamage((damageSpec.damage + damageSpec.share * hero.maxHp) * kept);
  return { damage, interrupts, knockback: interrupts ? damageSpec.knockback : 0 };
}
