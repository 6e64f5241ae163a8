import * as definitions from "../generated/definitions.ts";
import { levels } from "../generated/levels.ts";
import { Guard, type GuardedEnemy, type GuardSetting } from "../shared/combat/guard.ts";
import type { AbilityDefinition } from "../shared/content/ability.ts";
import type { AttackDefinition, MoveType } from "../shared/content/attack.ts";
import type { Catalog } from "../shared/content/catalog.ts";
import { flightOfMove, type EnemyDefinition } from "../shared/content/enemy.ts";
import type { HeroDefinition } from "../shared/content/hero.ts";
import type { ModeDefinition } from "../shared/content/mode.ts";
import { Registry } from "../shared/content/registry.ts";
import type { SettingDefinition } from "../shared/content/setting.ts";
import type { WeaponDefinition } from "../shared/content/weapon.ts";
import { modeOfLevel } from "../shared/levels/level-mode.ts";
import type { Level } from "../shared/levels/level.ts";
import { isWindUp, type EnemyMove, type Mode, type Phase } from "../shared/protocol/names.ts";
import type { EnemyView } from "../shared/protocol/actors.ts";
import type { Flight } from "../shared/protocol/attacks.ts";
import type { Rules } from "../shared/rules/rules.ts";

// The definitions that the folders of content/ hold. Both the server and the client use this.

export const ENEMIES = new Registry<EnemyDefinition>("enemy", Object.values(definitions.enemies));
export const ATTACKS = new Registry<AttackDefinition>("attack", Object.values(definitions.attacks));
export const ABILITIES = new Registry<AbilityDefinition>("ability", Object.values(definitions.abilities));
export const HEROES = new Registry<HeroDefinition>("hero", Object.values(definitions.heroes));
export const WEAPONS = new Registry<WeaponDefinition>("weapon", Object.values(definitions.weapons));
const SETTINGS = new Registry<SettingDefinition>("setting", Object.values(definitions.settings));

/** The ids of a view's settings. A mode that has no level is drawn in the first. */
export const settingsOf = (view: Level["view"]): string[] =>
  SETTINGS.all.filter((setting) => setting.view === view).map(({ id }) => id);

/** A level as a mode, whose enemies include those that its own summon. */
function levelAsMode(level: Level): ModeDefinition {
  const mode = modeOfLevel(level);
  return { ...mode, enemies: [...new Set(mode.enemies.flatMap((id) => [id, ...(ENEMIES.find(id)?.summons ?? [])]))] };
}

/** Levels, and the modes that have directors of their own. */
export const MODES = new Registry<ModeDefinition>("mode", [
  ...levels.map(levelAsMode),
  ...Object.values(definitions.modes),
]);

/** The ids of the modes that the commands and the lobby offer, and that have boards. The first is the default. */
export const OFFERED_MODES: readonly Mode[] = MODES.all.filter(({ isPractice }) => !isPractice).map(({ id }) => id);
export const DEFAULT_MODE: Mode = OFFERED_MODES[0] ?? "";

export const CATALOG: Catalog = {
  ...{ enemies: ENEMIES, attacks: ATTACKS, abilities: ABILITIES, heroes: HEROES, weapons: WEAPONS },
  defaultLoadout: { hero: HEROES.ids[0] ?? "", weapon: WEAPONS.ids[0] ?? "" },
  attackFactor: (rules) => rules.expedition.harm,
};

/** The id of a built-in mode, or a level of the user's own. */
export type ModeOrLevel = Mode | Level;

export const modeOf = (mode: ModeOrLevel): ModeDefinition =>
  typeof mode === "string" ? MODES.get(mode) : levelAsMode(mode);

/** Every enemy move: each enemy's own, and then the shared attacks. */
export const MOVE_TYPES: ReadonlyMap<EnemyMove, MoveType> = new Map([
  ...ENEMIES.all.flatMap(({ moves = {} }) => Object.entries(moves).map(([id, { type }]) => [id, type] as const)),
  ...ATTACKS.all.map(({ id, type }) => [id, type] as const),
]);

/** The shots that an enemy's present wind-up will release, if their flight is settled already. */
export function plannedFlight(enemy: EnemyView, rules: Rules): Flight | undefined {
  const definition = isWindUp(enemy.act) ? ENEMIES.find(enemy.kind) : undefined;
  return definition && flightOfMove(definition, enemy.act, enemy, rules);
}

export const guardOf = (enemy: GuardedEnemy, phase: Phase, setting: GuardSetting): Guard | undefined =>
  Guard.of(ENEMIES.find(enemy.kind), enemy, phase, setting);
