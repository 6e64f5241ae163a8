import { beatToTick, NEVER, tickToMs } from "../../../../shared/beat/time.ts";
import type { AltarView, Boon } from "../../../../shared/protocol/expedition.ts";
import { ABILITIES, type AbilityId, type Attribute } from "../../../../shared/protocol/growth.ts";
import { Random } from "../../../../shared/random.ts";
import { distanceBetween } from "../../../../shared/space/geometry.ts";
import type { Hero, Run } from "../../world.ts";
import { updateVisit } from "./visit.ts";

/** An ability that nobody in the party has. Each draws a lot, so another build changes the relic only if it holds it. */
export function drawRelic({ world, rules, seed }: Run, template: string): AbilityId | undefined {
  const random = new Random(seed, `relic ${template}`);
  const isOpen = (id: AbilityId): boolean =>
    rules.abilities[id].weight > 0 && !world.heroes.some(({ build }) => build?.abilities.includes(id));
  return ABILITIES.map((id) => ({ id, lot: random.next() }))
    .filter(({ id }) => isOpen(id))
    .sort((a, b) => a.lot - b.lot)[0]?.id;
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

/** On each tick of an open room. An altar charges while a hero who has had no boon here stands at it. */
export function tendAltars(run: Run): void {
  const { world, rules } = run;
  const { padRadius, padBeats, boons } = rules.expedition;
  world.room?.altars.forEach((altar, index) => {
    const { altarTicks = [], blessed = [] } = world.visit ?? {};
    const takers = world.heroes.filter((hero) => !blessed.includes(hero.id) && distanceBetween(hero, altar) <= padRadius);
    const dueTick = altarTicks[index] ?? NEVER;
    const isDue = world.tick >= dueTick;
    const nextTick = takers.length === 0 || isDue ? NEVER : Math.min(dueTick, world.tick + beatToTick(padBeats));
    if (nextTick !== dueTick) updateVisit(world, { altarTicks: altarTicks.with(index, nextTick) });
    if (!isDue) return;
    updateVisit(world, { blessed: [...blessed, ...takers.map(({ id }) => id)] });
    for (const hero of takers) {
      GIFTS[altar.boon](hero, boons, altar, run);
      run.emit({ type: "boon", t: tickToMs(world.tick), id: hero.id, boon: altar.boon });
    }
  });
}
