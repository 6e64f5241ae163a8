import type { Impact } from "../content/ability.ts";
import type { AttackTiming, HeroContext, HeroState } from "../hero/context.ts";
import type { HeroAttack } from "../protocol/names.ts";
import { abilityRules } from "../rules/rules.ts";

// A client runs the effects that abilities' definitions hold through these. The server runs the same definitions in
// its `AbilitySet`, between the effects that only it knows.

type Lookup = Pick<HeroContext, "rules" | "tempo" | "catalog">;

export function predictPower(hero: HeroState, move: HeroAttack, timing: AttackTiming, lookup: Lookup): AttackTiming {
  const { rules, tempo, catalog } = lookup;
  let { power } = timing;
  for (const id of hero.build?.abilities ?? [])
    power *= catalog.abilities.get(id).empower?.({ move, timing, tempo }, abilityRules(rules, id)) ?? 1;
  return { power, judgement: timing.judgement };
}

export function predictGuard(hero: HeroState, impact: Impact, isMoving: boolean, lookup: Lookup): void {
  const { rules, tempo, catalog } = lookup;
  for (const id of hero.build?.abilities ?? [])
    catalog.abilities.get(id).guard?.({ impact, hero, isMoving, tempo }, abilityRules(rules, id));
}
