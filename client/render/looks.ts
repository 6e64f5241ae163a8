import { DEFAULT_ABILITY_LOOK, type AbilityLook } from "./fight/abilities/ability-look.ts";
import type { AttackLook } from "./fight/attacks/attack-look.ts";
import { DEFAULT_ENEMY_LOOK } from "./fight/enemies/default-look.ts";
import type { EnemyLook } from "./fight/enemies/enemy-look.ts";
import type { HeroLook, WeaponLook } from "./fight/heroes/hero-look.ts";
import type { Frame } from "../frame.ts";
import { COVER, type CoverArt } from "./fight/art/cover.ts";
import { settingOf } from "./level-info.ts";
import type { SettingLook } from "./setting-look.ts";
import * as listed from "../../generated/looks.ts";

const mapOf = <Look>(looks: Readonly<Record<string, Look>>): Map<string, Look> => new Map(Object.entries(looks));

/** The looks in content/, by id. Those that are left out of the first visit are added as on-demand.ts loads them. */
export const LOOKS = {
  enemies: mapOf<EnemyLook>(listed.enemies),
  attacks: mapOf<AttackLook>(listed.attacks),
  abilities: mapOf<AbilityLook>(listed.abilities),
  heroes: mapOf<HeroLook>(listed.heroes),
  weapons: mapOf<WeaponLook>(listed.weapons),
  settings: mapOf<SettingLook>(listed.settings),
};

export const addEnemyLook = (id: string, look: EnemyLook): void => void LOOKS.enemies.set(id, look);
export const addHeroLook = (id: string, look: HeroLook): void => void LOOKS.heroes.set(id, look);
export const addWeaponLook = (id: string, look: WeaponLook): void => void LOOKS.weapons.set(id, look);
export const addSettingLook = (id: string, look: SettingLook): void => void LOOKS.settings.set(id, look);

function lookOrFirst<Look>(looks: ReadonlyMap<string, Look>, id: string): Look {
  const look = looks.get(id) ?? [...looks.values()][0];
  if (!look) throw new Error(`content/ has no look for ${id}, and none to draw in its place`);
  return look;
}

// Content that has no look of its own is still drawn, with a default.
export const enemyLook = (id: string): EnemyLook => LOOKS.enemies.get(id) ?? DEFAULT_ENEMY_LOOK;
export const abilityLook = (id: string): AbilityLook => LOOKS.abilities.get(id) ?? DEFAULT_ABILITY_LOOK;
export const heroLook = (id: string): HeroLook => lookOrFirst(LOOKS.heroes, id);
export const weaponLook = (id: string): WeaponLook => lookOrFirst(LOOKS.weapons, id);
export const settingLook = (frame: Pick<Frame, "level" | "rules" | "view">): SettingLook =>
  lookOrFirst(LOOKS.settings, settingOf(frame));

export function coverArtOf(frame: Pick<Frame, "level" | "rules" | "view">): CoverArt {
  const look = settingLook(frame);
  return (look.view === "top" ? look.cover : undefined) ?? COVER;
}

/** SVG path data on a 24 px grid, to be stroked 2 px wide with round joins. The menus and the HUD share it. */
export const abilityIcon = (id: string): string => abilityLook(id).icon;

/** `path` is on a 24 px grid, to be filled by the even-odd rule. `colour` is undefined for the colour of danger. */
export function attackIcon(id: string): { readonly path: string; readonly colour: number | undefined } {
  const { icon = "M12 2l10 10-10 10L2 12z", colour } = LOOKS.attacks.get(id) ?? {};
  return { path: icon, colour };
}
