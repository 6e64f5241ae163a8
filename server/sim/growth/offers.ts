import type { AbilityId, Build, Offer } from "../../../shared/protocol/growth.ts";
import { Random } from "../../../shared/random.ts";
import { abilityRules } from "../../../shared/rules/rules.ts";
import type { Run } from "../state/run.ts";

/**
 * Every ability draws a lot, whether or not it can be offered, from a stream of this hero, step and reroll. So banning
 * or forcing one leaves the others' offers as they were, and a paired experiment measures that one alone.
 */
export function drawOffers(run: Run, heroId: number, build: Build, step: number, rerolls: number): Offer[] {
  const { rules, seed, content } = run;
  const random = new Random(seed, `offers ${heroId} ${step} ${rerolls}`);
  const kept = build.offers.filter(({ locked }) => locked);
  const weightOf = (id: AbilityId): number => abilityRules(rules, id).weight;
  const wasShown = (id: AbilityId): number => Number(rerolls > 0 && build.offers.some(({ ability }) => ability === id));
  const isOpen = (id: AbilityId): boolean =>
    weightOf(id) > 0 && !build.abilities.includes(id) && !kept.some(({ ability }) => ability === id);
  const fresh = content.abilities.ids
    .map((ability) => ({ ability, lot: random.next() / weightOf(ability) }))
    .filter(({ ability }) => isOpen(ability))
    .sort((a, b) => wasShown(a.ability) - wasShown(b.ability) || a.lot - b.lot)
    .map(({ ability }) => ({ ability, locked: false }));
  return [...kept, ...fresh].slice(0, rules.growth.offers);
}
