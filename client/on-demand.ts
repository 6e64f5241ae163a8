import { modeOf, MODES, settingsOf } from "../content/catalog.ts";
import { modules } from "../generated/on-demand.ts";
import type { Level } from "../shared/levels/level.ts";
import { addEnemySound, addLoadoutSound, addModeSound, addTheme } from "./audio/content-sounds.ts";
import type { Theme } from "./audio/score/theme.ts";
import type { EnemySound, HeroSound, ModeSound, WeaponSound } from "./audio/sound-definitions.ts";
import type { EnemyLook } from "./render/fight/enemies/enemy-look.ts";
import type { HeroLook, WeaponLook } from "./render/fight/heroes/hero-look.ts";
import type { LoadoutIds } from "./render/fight/loadouts.ts";
import { addEnemyLook, addHeroLook, addSettingLook, addWeaponLook } from "./render/looks.ts";
import type { SettingLook } from "./render/setting-look.ts";

/** A file that has not come in this long is asked for again. */
const TIMEOUT_MS = 30_000;

interface Loadable<Type, Role, Value> {
  readonly type: Type;
  readonly role: Role;
  readonly id: string;
  /** The names of the chunks that `load` imports, with spaces between. Only a build fills them in. */
  readonly files: string;
  load(): Promise<{ readonly default: Value }>;
}

/** A look or a sound that is left out of the first visit. */
export type OnDemandModule =
  | Loadable<"enemies", "look", EnemyLook>
  | Loadable<"enemies", "sound", EnemySound>
  | Loadable<"heroes", "look", HeroLook>
  | Loadable<"heroes", "sound", HeroSound>
  | Loadable<"weapons", "look", WeaponLook>
  | Loadable<"weapons", "sound", WeaponSound>
  | Loadable<"settings", "look", SettingLook>
  | Loadable<"modes", "sound", ModeSound>
  | Loadable<"music", "sound", Theme>;

const loaded = new Set<OnDemandModule>();
const underWay = new Map<OnDemandModule, Promise<void>>();

export const ALL_MODULES = modules;

export const modulesOfEnemy = (kind: string): OnDemandModule[] =>
  modules.filter(({ type, id }) => type === "enemies" && id === kind);

export const modulesOfLoadouts = (ids: LoadoutIds): OnDemandModule[] =>
  modules.filter(({ type, id }) => (type === "heroes" || type === "weapons") && ids[type].includes(id));

/** A run's level, or the id of a mode. */
export type Played = Level | string;

/** What a run needs, whoever plays it. An unknown id needs nothing. */
export function modulesOfRun(played: Played): OnDemandModule[] {
  const mode = typeof played === "string" ? MODES.find(played) : modeOf(played);
  if (!mode) return [];
  const { enemies, level, view } = mode;
  const settings = mode.settings?.ids ?? [level?.setting ?? settingsOf(view)[0]];
  const ids = { enemies, settings, modes: [mode.id], music: [level?.music, level?.bossMusic] };
  return modules.filter(({ type, id }) => type !== "heroes" && type !== "weapons" && ids[type].includes(id));
}

export const areLoaded = (wanted: readonly OnDemandModule[]): boolean => wanted.every((each) => loaded.has(each));

/** Brings a module's files into the browser's cache, since a fetch that fails can be tried again and an import cannot. */
async function fetchFiles({ files }: OnDemandModule): Promise<void> {
  const names = files.split(" ").filter((name) => name.endsWith(".js"));
  await Promise.all(
    names.map(async (name) => {
      const response = await fetch(new URL(name, import.meta.url), { signal: AbortSignal.timeout(TIMEOUT_MS) });
      if (!response.ok) throw new Error(`${name} could not be fetched: ${response.status}`);
      await response.arrayBuffer();
    }),
  );
}

async function add(module: OnDemandModule): Promise<void> {
  await fetchFiles(module);
  if (module.type === "settings") addSettingLook(module.id, (await module.load()).default);
  else if (module.type === "music") addTheme(module.id, (await module.load()).default);
  else if (module.type === "modes") addModeSound(module.id, (await module.load()).default);
  else if (module.role === "look") {
    if (module.type === "heroes") addHeroLook(module.id, (await module.load()).default);
    else if (module.type === "weapons") addWeaponLook(module.id, (await module.load()).default);
    else addEnemyLook(module.id, (await module.load()).default);
  } else if (module.type === "enemies") addEnemySound(module.id, (await module.load()).default);
  else addLoadoutSound(module.type, module.id, (await module.load()).default);
  loaded.add(module);
}

/** Makes one attempt at those that are missing. It rejects if any fails, and keeps the rest. */
export async function loadModules(wanted: readonly OnDemandModule[]): Promise<void> {
  const loadOnce = (module: OnDemandModule): Promise<void> => {
    const loading = underWay.get(module) ?? add(module).finally(() => underWay.delete(module));
    underWay.set(module, loading);
    return loading;
  };
  await Promise.all(wanted.filter((each) => !loaded.has(each)).map(loadOnce));
}
