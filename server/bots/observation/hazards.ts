import type * as Seen from "../../../shared/bot-api.d.ts";
import { hazardsOf, stateOfHazard, strikeTimesOf } from "../../../shared/levels/hazards.ts";
import type { Level } from "../../../shared/levels/level.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import { rubbleAt } from "../../../shared/space/breakables.ts";
import type { TempoMap } from "../../../shared/time/tempo-map.ts";
import { whole, type Screen } from "./screen.ts";

/** The hazards that are running, in a level that has any. */
export function hazardsOn(
  screen: Screen,
  level: Level | undefined,
  rules: Rules,
  tempo: TempoMap,
): Pick<Seen.Observation, "hazards"> {
  if (!level?.hazards) return {};
  const beat = tempo.beatOf(screen.tick);
  const running = hazardsOf(level, rules).filter((hazard) => stateOfHazard(hazard, screen.view) === "running");
  const hazards = running.flatMap((hazard) =>
    screen.rectsOf([hazard]).map((rect) => ({
      move: hazard.attack,
      z: whole(hazard.z),
      inMs: screen.msUntil(tempo.tickOf(beat + strikeTimesOf(hazard, beat).untilBeats)),
      ...rect,
    })),
  );
  return { hazards };
}

export function breakablesOn(
  screen: Screen,
  level: Level | undefined,
): Pick<Seen.Observation, "breakableIds" | "rubble"> {
  const { terrain, enemies } = screen.view;
  if (!level?.breakables || !terrain.features) return {};
  const isShown = (enemyId: number): boolean => enemies.some((enemy) => enemy.id === enemyId && screen.shows(enemy));
  return {
    breakableIds: terrain.features.breakables.map(({ enemyId }) => enemyId).filter(isShown),
    rubble: screen.rectsOf(rubbleAt(terrain.features, screen.tick)),
  };
}
