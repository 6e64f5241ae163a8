import type { Frame } from "../frame.ts";
import { STEPS_PER_BEAT } from "./score/notation.ts";
import type { Theme } from "./score/theme.ts";
import type { ModeSound } from "./sound-definitions.ts";
import { roundUp, type StepGrid } from "./step-grid.ts";

/** Only the kick plays for at least this long before the boss's theme. */
const BOSS_BREAK_STEPS = 2 * STEPS_PER_BEAT;

const gateLockStep = ({ view: { gate } }: Frame, grid: StepGrid): number =>
  gate?.state === "locked" ? grid.stepOfTick(gate.stateTick) : Infinity;

/** The music of a level file: its `music`, and then its `bossMusic`, if it has one, once the gate is locked. */
export function levelSound(theme: Theme, bossTheme: Theme | undefined): ModeSound {
  const nextEntranceStep = (frame: Frame, grid: StepGrid): number =>
    bossTheme ? roundUp(gateLockStep(frame, grid) + BOSS_BREAK_STEPS, grid.stepsPerBar) : Infinity;
  return {
    kickLevel: theme.kickLevel,
    nextEntranceStep,
    themeAt: (frame, grid, step) =>
      bossTheme && step >= gateLockStep(frame, grid)
        ? { theme: bossTheme, startStep: nextEntranceStep(frame, grid) }
        : { theme, startStep: grid.firstPlayStep },
  };
}
