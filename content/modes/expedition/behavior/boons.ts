import type { Run } from "../../../../server/sim/state/run.ts";
import type { Hero } from "../../../../server/sim/state/world.ts";
import type { AltarView, Boon } from "../../../../shared/protocol/expedition.ts";
import type { AbilityId, Attribute } from "../../../../shared/protocol/growth.ts";
import { Random } from "../../../../shared/random.ts";
import { abilityRules } from "../../../../shared/rules/rules.ts";
import { tickToMs } from "../../../../shared/time/ticks.ts";

/** An ability that nobody in the party has. Each draws a lot, so another build changes the relic only if it holds it. */
function drawRelic({ world, rules, seed, content }: Run, template: string): AbilityId | undefined {
  const random = new Random(seed, `relic ${template}`);
  const isOpen = (id: AbilityId): boolean =>
    abilityRules(rules, id).weight > 0 && !world.heroes.some(({ build }) => build?.abilities.includes(id));
  return content.abilities.ids
    .map((id) => ({ id, lot: random.next() }))
    .filter(({ id }) => isOpen(id))
    .sort((a, b) => a.lot - b.lot)[0]?.id;
}

/** What an altar holds for this party. With no ability left for it to give, a relic's altar mends instead. */
export function stockAltar(run: Run, template: string, boon: Boon): Pick<AltarView, "boon" | "ability"> {
  const ability = boon === "relic" ? drawRelic(run, template) : undefined;
  return { boon: boon === "relic" && !ability ? "mend" : boon, ability };
}

function payHp(hero: Hero, share: number): void {
  hero.hp = Math.max(Math.min(1, hero.hp), hero.hp - share * hero.maxHp);
}

function raise(run: Run, hero: Hero, attribute: Attribute, by: number): void {
  const levels = hero.build?.levels;
  if (levels) run.abilitiesOf(hero).updateBuild({ levels: { ...levels, [attribute]: levels[attribute] + by } });
}

type Gift = (hero: Hero, boons: Run["rules"]["expedition"]["boons"], altar: AltarView, run: Run) => void;

const GIFTS: Record<Boon, Gift> = {
  mend(hero, { mend }) {
    hero.hp = Math.min(hero.maxHp, hero.hp + mend.heal * hero.maxHp);
  },
  hoard(hero, { hoard }) {
    payHp(hero, hoard.price);
    hero.gold += hoard.gold;
  },
  relic(hero, { relic }, { ability }, run) {
    if (!ability || !hero.build) return;
    const { abilities, offers } = hero.build;
    payHp(hero, relic.price);
    run
      .abilitiesOf(hero)
      .updateBuild({ abilities: [...abilities, ability], offers: offers.filter((each) => each.ability !== ability) });
    run.emit({ type: "pick", t: tickToMs(run.world.tick), id: hero.id, ability });
  },
  whet: (hero, { whet }, _, run) => raise(run, hero, "damage", whet.levels),
  brace: (hero, { brace }, _, run) => raise(run, hero, "maxHp", brace.levels),
  stride: (hero, { stride }, _, run) => raise(run, hero, "speed", stride.levels),
  quicken: (hero, { quicken }, _, run) => raise(run, hero, "fireRate", quicken.levels),
  pact(hero, { pact }, _, run) {
    raise(run, hero, "damage", pact.levels);
    raise(run, hero, "maxHp", -Math.min(pact.lost, hero.build?.levels.maxHp ?? 0));
  },
};

export function giveBoon(run: Run, hero: Hero, altar: AltarView): void {
  GIFTS[altar.boon](hero, run.rules.expedition.boons, altar, run);
  run.emit({ type: "boon", t: tickToMs(run.world.tick), id: hero.id, boon: altar.boon });
}
