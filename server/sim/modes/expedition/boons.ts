import { tickToMs } from "../../../../shared/time/ticks.ts";
import type { AltarView, Boon } from "../../../../shared/protocol/expedition.ts";
import { ABILITIES, type AbilityId, type Attribute } from "../../../../shared/protocol/growth.ts";
import { Random } from "../../../../shared/random.ts";
import type { Hero, Run } from "../../world.ts";

/** An ability that nobody in the party has. Each draws a lot, so another build changes the relic only if it holds it. */
function drawRelic({ world, rules, seed }: Run, template: string): AbilityId | undefined {
  const random = new Random(seed, `relic ${template}`);
  const isOpen = (id: AbilityId): boolean =>
    rules.abilities[id].weight > 0 && !world.heroes.some(({ build }) => build?.abilities.includes(id));
  return ABILITIES.map((id) => ({ id, lot: random.next() }))
    .filter(({ id }) => isOpen(id))
    .sort((a, b) => a.lot - b.lot)[0]?.id;
}

/** What an altar holds for this party. With no ability left for it to give, a relic's mends instead. */
export function stockAltar(run: Run, template: string, boon: Boon): Pick<AltarView, "boon" | "ability"> {
  const ability = boon === "relic" ? drawRelic(run, template) : undefined;
  return { boon: boon === "relic" && !ability ? "mend" : boon, ability };
}

function bleed(hero: Hero, share: number): void {
  hero.hp = Math.max(Math.min(1, hero.hp), hero.hp - share * hero.maxHp);
}

function raise({ kit }: Hero, attribute: Attribute, levels: number): void {
  kit?.rebuild({ levels: { ...kit.build.levels, [attribute]: kit.build.levels[attribute] + levels } });
}

type Gift = (hero: Hero, boons: Run["rules"]["expedition"]["boons"], altar: AltarView, run: Run) => void;

const GIFTS: Record<Boon, Gift> = {
  mend(hero, { mend }) {
    hero.hp = Math.min(hero.maxHp, hero.hp + mend.heal * hero.maxHp);
  },
  hoard(hero, { hoard }) {
    bleed(hero, hoard.price);
    hero.gold += hoard.gold;
  },
  relic(hero, { relic }, { ability }, run) {
    if (!ability || !hero.kit) return;
    const { abilities, offers } = hero.kit.build;
    bleed(hero, relic.price);
    hero.kit.rebuild({ abilities: [...abilities, ability], offers: offers.filter((each) => each.ability !== ability) });
    run.emit({ type: "pick", t: tickToMs(run.world.tick), id: hero.id, ability });
  },
  whet: (hero, { whet }) => raise(hero, "damage", whet.levels),
  brace: (hero, { brace }) => raise(hero, "maxHp", brace.levels),
  stride: (hero, { stride }) => raise(hero, "speed", stride.levels),
};

export function giveBoon(run: Run, hero: Hero, altar: AltarView): void {
  GIFTS[altar.boon](hero, run.rules.expedition.boons, altar, run);
  run.emit({ type: "boon", t: tickToMs(run.world.tick), id: hero.id, boon: altar.boon });
}
