import { arpeggio, type SoundCue } from "../../../client/audio/cues/cue.ts";
import { STEPS_PER_BEAT } from "../../../client/audio/score/notation.ts";
import type { Theme } from "../../../client/audio/score/theme.ts";
import type { ModeSound } from "../../../client/audio/sound-definitions.ts";
import { stepAfterUpgrades } from "../../../client/audio/upgrade-step-end.ts";
import lowTide from "../../music/low-tide/sound.ts";
import tides1 from "../../music/tides1/sound.ts";
import tides2 from "../../music/tides2/sound.ts";
import tides3 from "../../music/tides3/sound.ts";
import tides4 from "../../music/tides4/sound.ts";
import tides5 from "../../music/tides5/sound.ts";
import { hasChampions, isFinalRound } from "./rounds.ts";

/** The rounds before the last are shared evenly among these. Each starts further into the tune, and is played harder. */
const ROUND_THEMES = [tides1, tides2, tides3, tides4];

const LAST_ROUND_CUE: SoundCue = [["gong", 0.34, { pitch: "D3" }], ...arpeggio("horn", 0.17, "D3", [0, 2, 3], 0.25)];

const themeOfRound = (number: number, rounds: number): Theme =>
  ROUND_THEMES[Math.floor((ROUND_THEMES.length * (number - 1)) / (rounds - 1))] ?? tides5;

export default {
  kickLevel: 0.72,
  nextEntranceStep: stepAfterUpgrades,

  themeAt(frame, grid, step) {
    const { round } = frame.view;
    const { rounds } = frame.rules.survival;
    if (!round) return undefined;
    const [endStep, nextStep] = [grid.stepOfTick(round.endTick), stepAfterUpgrades(frame, grid)];
    if (step < endStep)
      return { theme: themeOfRound(round.number, rounds), startStep: grid.stepOfTick(round.startTick) };
    if (step >= nextStep) return { theme: themeOfRound(round.number + 1, rounds), startStep: nextStep };
    return isFinalRound(round.number, frame.rules) ? undefined : { theme: lowTide, startStep: endStep };
  },

  /** A round's last bar is counted down the chord. */
  beatCueAt({ view: { round } }, { grid, step }) {
    const beatsLeft = round ? (grid.stepOfTick(round.endTick) - step) / STEPS_PER_BEAT : 0;
    return beatsLeft >= 1 && beatsLeft <= grid.beatsPerBar ? [["glass", 0.2, { pitch: "A5", tone: beatsLeft }]] : [];
  },

  cueOfEvent: (event, { rules }) =>
    event.type === "round" && hasChampions(event.round, rules) ? LAST_ROUND_CUE : undefined,
} satisfies ModeSound;
