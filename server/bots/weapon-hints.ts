import { WEAPONS } from "../../content/catalog.ts";
import type { WeaponHints } from "../../shared/content/weapon.ts";
import { fieldPhaseAt } from "../../shared/hero/era-field.ts";
import { weaponRules } from "../../shared/rules/rules.ts";
import type { BotPerception } from "./perception.ts";

const NO_HINTS: WeaponHints = {};

/** What the hero's weapon says about the beat that the bot is planning. */
export function weaponHintsOf({ hero, view, rolls, rules, tempo }: BotPerception): WeaponHints {
  const hints = WEAPONS.find(hero.weapon)?.botHints?.(
    {
      hero,
      state: hero.weaponState,
      beat: rolls.beat,
      phase: fieldPhaseAt(view.heroes, hero, hero.floorZ, rolls.beatTick) ?? view.phase,
      tempo,
    },
    weaponRules(rules, hero.weapon),
  );
  return hints ?? NO_HINTS;
}

/** How far the weapon reaches just now, in px. */
export const gunRange = (perception: BotPerception): number =>
  weaponHintsOf(perception).range ?? perception.hero.stats.gun.range;

/** What this beat's press of Shoot is worth, as a share of the hero's attack. */
export const shotWorth = ({ hero }: BotPerception, { worth = 1 }: WeaponHints): number =>
  hero.shots * hero.stats.gun.damage * worth;

/** 1 if the weapon gains by holding the next anchor, -1 if it gains by losing it, and otherwise 0. */
export function weaponAnchorBias(perception: BotPerception): number {
  const { anchors } = weaponHintsOf(perception);
  return Number(anchors === "hold") - Number(anchors === "lose");
}
