import { computed, effect, signal } from "@preact/signals";
import type { Frame } from "../frame.ts";
import { pauseAfter } from "../net/retry.ts";
import {
  areLoaded,
  loadModules,
  modulesOfLoadouts,
  modulesOfRun,
  type OnDemandModule,
  type Played,
} from "../on-demand.ts";
import { loadoutsIn } from "../render/fight/loadouts.ts";
import { settings } from "../settings/settings.ts";

/** A stalled download must not leave its notice up after the player has given up, so this often they are checked on. */
const WANTED_POLL_MS = 250;

/** For each wait that holds the player up, whether an attempt has failed. */
const waits = signal<ReadonlyMap<symbol, boolean>>(new Map());

/** Whether the player is waiting for a level's art and music. `retrying` means that an attempt has failed. */
export const levelLoad = computed((): "loading" | "retrying" | undefined => {
  if (waits.value.size === 0) return undefined;
  return [...waits.value.values()].includes(true) ? "retrying" : "loading";
});

/** Tries until the modules have come or are no longer wanted. */
export async function keepLoading(
  modules: readonly OnDemandModule[],
  isWanted: () => boolean,
  onFailure?: () => void,
): Promise<void> {
  const sinceMs = performance.now();
  while (!areLoaded(modules) && isWanted()) {
    try {
      await loadModules(modules);
    } catch {
      onFailure?.();
      await new Promise((resolve) => setTimeout(resolve, pauseAfter(performance.now() - sinceMs, Math.random())));
    }
  }
}

/** The same for a run that nobody waits for, such as the fight behind the title. */
export const loadQuietly = (played: Played, isWanted: () => boolean): Promise<void> =>
  keepLoading(modulesOfRun(played), isWanted);

/** The same for a run that the player is waiting for, which `levelLoad` then tells of. */
export async function awaitLevel(played: Played, isWanted: () => boolean): Promise<void> {
  const [modules, key] = [modulesOfRun(played), Symbol()];
  if (areLoaded(modules)) return;
  const mark = (hasFailed: boolean): void => void (waits.value = new Map(waits.peek()).set(key, hasFailed));
  const unmark = (): void => void (waits.value = new Map([...waits.peek()].filter(([each]) => each !== key)));
  const watch = setInterval(() => isWanted() || unmark(), WANTED_POLL_MS);
  mark(false);
  await keepLoading(modules, isWanted, () => isWanted() && mark(true));
  clearInterval(watch);
  unmark();
}

/**
 * Returns a function for each frame of one source. It withholds a run's frames until `load` has brought its art. It also
 * fetches each hero and weapon as it appears. No frame waits for those, since one may appear in the middle of a fight.
 */
export function frameGate(load: typeof awaitLevel): (frame: Frame | undefined) => Frame | undefined {
  let current:
    | { readonly played: Played; readonly modules: readonly OnDemandModule[]; readonly asked: Set<OnDemandModule> }
    | undefined;
  return (frame) => {
    if (!frame) return (current = undefined);
    const played = frame.level ?? frame.view.mode;
    if (played !== current?.played) {
      const needs = (current = { played, modules: modulesOfRun(played), asked: new Set() });
      void load(played, () => current === needs);
    }
    const { asked } = current;
    for (const module of modulesOfLoadouts(loadoutsIn(frame.view))) {
      if (!asked.has(module)) void keepLoading([module], () => current?.asked === asked);
      asked.add(module);
    }
    return areLoaded(current.modules) ? frame : undefined;
  };
}

/** Fetches the mode, hero and weapon that the player has chosen while they are still in the menus. Playing tries again. */
export function prefetchChosenMode(): void {
  const mode = computed(() => settings.value.mode);
  effect(() => void loadModules(modulesOfRun(mode.value)).catch(() => undefined));
  const [hero, weapon] = [computed(() => settings.value.hero), computed(() => settings.value.weapon)];
  effect(
    () => void loadModules(modulesOfLoadouts({ heroes: [hero.value], weapons: [weapon.value] })).catch(() => undefined),
  );
}
