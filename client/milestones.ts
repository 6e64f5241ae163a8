import type { Level } from "../shared/levels/level.ts";
import { isResumePoint } from "../shared/levels/stage-start.ts";

/** What the start of a stage is worth telling the player, in picture and in sound. */
export interface Milestones {
  readonly isCheckpoint: boolean;
  readonly opensBarrier: boolean;
}

export function milestonesOf(level: Level | undefined, goal: string): Milestones {
  const index = level?.stages.findIndex((stage) => stage.goal === goal) ?? -1;
  const met = level?.stages[index - 1];
  if (!level || !met) return { isCheckpoint: false, opensBarrier: false };
  return {
    // The gate has a sound and a picture of its own.
    isCheckpoint: isResumePoint(level, index) && met.until.type !== "gate",
    opensBarrier: level.terrain.barriers?.some(({ until }) => until === met.goal) ?? false,
  };
}
