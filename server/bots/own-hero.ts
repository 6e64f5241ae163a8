import { CATALOG } from "../../content/catalog.ts";
import type { HeroContext } from "../../shared/hero/context.ts";
import { stepHero } from "../../shared/hero/step.ts";
import { IDLE_INPUT, type Press } from "../../shared/protocol/input.ts";
import type { HeroView } from "../../shared/protocol/actors.ts";
import type { WorldView } from "../../shared/protocol/view.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import type { TempoMap } from "../../shared/time/tempo-map.ts";
import { tickAt } from "../../shared/time/ticks.ts";

const ignore = (): void => undefined;

/** A context in which a copy of a hero can be stepped with no effect on anything else. */
export const silentContext = (view: WorldView, rules: Rules, tempo: TempoMap): HeroContext => ({
  rules,
  tempo,
  catalog: CATALOG,
  terrain: view.terrain,
  targets: () => view.enemies,
  phaseOf: () => view.phase,
  judged: ignore,
  acted: ignore,
  swung: ignore,
  fired: ignore,
});

/** The hero where it stands now, with the ammunition, energy and dash cooldown that these presses will leave it. */
export function afterPresses(hero: HeroView, presses: readonly Press[], context: HeroContext): HeroView {
  const later = { ...hero };
  for (const press of presses) {
    later.tick = Math.max(later.tick, tickAt(press.atMs) - 1);
    stepHero(later, { ...IDLE_INPUT, presses: [press] }, context);
  }
  const { ammo, coolBeat, reloadBeat, weaponState, energy, dashBeat, priorDashBeat } = later;
  return { ...hero, ammo, coolBeat, reloadBeat, weaponState, energy, dashBeat, priorDashBeat };
}
