import type { Level } from "../../../shared/levels/level.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import { NEVER } from "../../../shared/time/ticks.ts";
import { newSpawnerState, type SpawnerState } from "./spawner-state.ts";

export interface LevelState {
  /** An index into the level's stages. It is past the last once the level is won. */
  stage: number;
  stageBeat: number;
  nextStageBeat: number;
  /** How far the party has run in this stage, in px, and where its centre was on the tick before. */
  distanceRun: number;
  lastCentre: Point;
  /** On this beat, heroes who are far behind are brought to the place that the party last reached. */
  gatherBeat: number;
  /** The ids of the hazards' hitboxes that will hurt enemies as they land. */
  crushing: number[];
  readonly spawner: SpawnerState;
}

/** A new run starts at the stage whose goal is `startGoal`, or else at the first. */
export const newLevelState = (level: Level, startGoal: string | undefined): LevelState => ({
  stage: Math.max(
    0,
    level.stages.findIndex(({ goal }) => goal === startGoal),
  ),
  stageBeat: 0,
  nextStageBeat: NEVER,
  distanceRun: 0,
  lastCentre: { x: 0, y: 0 },
  gatherBeat: NEVER,
  crushing: [],
  spawner: newSpawnerState(),
});
