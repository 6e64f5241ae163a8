import { arpeggio } from "../../../client/audio/cues/cue.ts";
import { STEPS_PER_BEAT } from "../../../client/audio/score/notation.ts";
import type { ModeSound } from "../../../client/audio/sound-definitions.ts";
import type { StepGrid } from "../../../client/audio/step-grid.ts";
import { stepAfterUpgrades } from "../../../client/audio/upgrade-step-end.ts";
import type { Frame } from "../../../client/frame.ts";
import warden1 from "../../music/warden1/sound.ts";
import warden2 from "../../music/warden2/sound.ts";
import warden3 from "../../music/warden3/sound.ts";
import waterlineStill from "../../music/waterline-still/sound.ts";
import waterline from "../../music/waterline/sound.ts";

const STAGE_THEMES = [warden1, warden2, warden3];

/** The bar line on which the Warden's latest stage starts. The view shows it a bar ahead. */
const stageStep = ({ view: { visit } }: Frame, grid: StepGrid): number =>
  visit?.stage ? grid.stepOfTick(visit.stageTick) : Infinity;

export default {
  gold: arpeggio("glass", 0.13, "D6", [0, 3], 0.125),
  nextEntranceStep: (frame, grid) => Math.min(stageStep(frame, grid), stepAfterUpgrades(frame, grid)),

  themeAt(frame, grid, step) {
    const { visit, room } = frame.view;
    if (!visit) return undefined;
    const stageTheme = STAGE_THEMES[visit.stage - 1];
    if (stageTheme) return { theme: stageTheme, startStep: stageStep(frame, grid) };
    // Notes are scheduled before the view shows that a fight has started or ended, so the theme changes one beat later.
    const hasChanged = step >= grid.stepOfTick(visit.stateTick) + STEPS_PER_BEAT;
    const isFighting = room?.kind !== "boss" && visit.state === (hasChanged ? "fight" : "loot");
    return { theme: isFighting ? waterline : waterlineStill, startStep: grid.firstPlayStep };
  },
} satisfies ModeSound;
