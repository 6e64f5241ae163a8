import { arpeggio } from "../../../client/audio/cues/cue.ts";
import { STEPS_PER_BEAT } from "../../../client/audio/score/notation.ts";
import type { ModeSound } from "../../../client/audio/sound-definitions.ts";
import type { StepGrid } from "../../../client/audio/step-grid.ts";
import { stepAfterUpgrades } from "../../../client/audio/upgrade-step-end.ts";
import type { Frame } from "../../../client/frame.ts";
import { chapterOf } from "../../../shared/protocol/expedition.ts";
import ascentStill from "../../music/ascent-still/sound.ts";
import ascent from "../../music/ascent/sound.ts";
import summit1 from "../../music/summit1/sound.ts";
import summit2 from "../../music/summit2/sound.ts";
import summit3 from "../../music/summit3/sound.ts";
import warden1 from "../../music/warden1/sound.ts";
import warden2 from "../../music/warden2/sound.ts";
import warden3 from "../../music/warden3/sound.ts";
import waterlineStill from "../../music/waterline-still/sound.ts";
import waterline from "../../music/waterline/sound.ts";

const HARBOUR = { still: waterlineStill, fight: waterline, stages: [warden1, warden2, warden3] };
const CHAPTER_THEMES = [HARBOUR, { still: ascentStill, fight: ascent, stages: [summit1, summit2, summit3] }];

/** The bar line on which the boss's latest stage starts. The view shows it a bar ahead. */
const stageStep = ({ view: { visit } }: Frame, grid: StepGrid): number =>
  visit?.stage ? grid.stepOfTick(visit.stageTick) : Infinity;

export default {
  themes: () => CHAPTER_THEMES.flatMap(({ still, fight, stages }) => [still, fight, ...stages]),
  gold: arpeggio("glass", 0.13, "D6", [0, 3], 0.125),
  nextEntranceStep: (frame, grid) => Math.min(stageStep(frame, grid), stepAfterUpgrades(frame, grid)),

  themeAt(frame, grid, step) {
    const { visit, room } = frame.view;
    if (!visit) return undefined;
    const { still, fight, stages } = (room && CHAPTER_THEMES[chapterOf(room) - 1]) ?? HARBOUR;
    const stageTheme = stages[visit.stage - 1];
    if (stageTheme) return { theme: stageTheme, startStep: stageStep(frame, grid) };
    // Notes are scheduled before the view shows that a fight has started or ended, so the theme changes one beat later.
    const hasChanged = step >= grid.stepOfTick(visit.stateTick) + STEPS_PER_BEAT;
    const isFighting = room?.kind !== "boss" && visit.state === (hasChanged ? "fight" : "loot");
    return { theme: isFighting ? fight : still, startStep: grid.firstPlayStep };
  },
} satisfies ModeSound;
