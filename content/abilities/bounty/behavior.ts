import { defineAbilityBehavior } from "../../../server/sim/abilities/ability-context.ts";
import { accumulate } from "../../../server/sim/growth/gold-accumulator.ts";
import { partyFactor } from "../../../server/sim/world/party.ts";
import type { EnemyKind } from "../../../shared/protocol/names.ts";
import { enemyRules, type Rules } from "../../../shared/rules/rules.ts";
import definition from "./definition.ts";

/** What killing such an enemy pays a solo hero. */
function goldFor(kind: EnemyKind, rules: Rules): number {
  const { shards } = enemyRules(rules, kind);
  return shards === undefined ? rules.survival.killGold : shards * rules.expedition.shard.gold;
}

export default defineAbilityBehavior(definition, {
  memory: { earned: 0 },
  onKill(ability, { kind, strength }) {
    const { hero, run, rules, memory } = ability;
    if (strength !== "weak") return;
    // Each hero of a party makes only its share of the kills.
    const kills = partyFactor(run, run.rules.coop.numbersPerHero) / run.world.heroes.length;
    hero.gold += accumulate(memory, (goldFor(kind, run.rules) * rules.share) / kills);
    ability.showSparingly();
  },
});
