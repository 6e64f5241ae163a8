import type { Frame } from "../../client/frame.ts";
import { beatToTick, COUNT_IN_BEATS } from "../../shared/time/ticks.ts";
import { PHASES } from "../../shared/protocol/names.ts";
import {
  repeatedView,
  inRound,
  inVisit,
  LATE_ROUND,
  pileUp,
  playedRun,
  stillWorld,
  WARDENS_FIGHT,
  withGateLocked,
} from "./scenes.ts";

/** These play each theme once through, after its count-in. */
const LEVEL1_SECONDS = 82;
const BOSS_SECONDS = 66;
const PILE_UP_SECONDS = 20;
/** Between them, these play every section of Survival's music. A round of no bars is all upgrade step. */
const SURVIVAL_SCENES = [
  { name: "round-1", round: 1, bars: 16, seconds: 34 },
  { name: "round-8", round: 8, bars: 24, seconds: 50 },
  { name: "round-13", round: 13, bars: 32, seconds: 66 },
  { name: "upgrade", round: 1, bars: 0, seconds: 34 },
];
const EXPEDITION_SCENES = [
  { name: "still", visit: { state: "survey" }, seconds: 66 },
  { name: "fight", visit: { state: "fight" }, seconds: 66 },
  ...[1, 2, 3].map((stage) => ({
    name: `warden-${stage}`,
    visit: { stage, stageTick: beatToTick(COUNT_IN_BEATS) },
    seconds: 34,
  })),
] as const;
const FULL_GROOVE = 12;

export interface AudioScene {
  readonly name: string;
  readonly kind: "music" | "fight" | "horde" | "barrage" | "pileUp";
  readonly frames: () => Frame[];
}

export const SCENES: readonly AudioScene[] = [
  ...PHASES.flatMap((phase): AudioScene[] => {
    const world = (): Frame["view"] => stillWorld("level1", phase, FULL_GROOVE);
    const bossWorld = (): Frame["view"] => withGateLocked(world(), 0);
    return [
      { name: `level1-${phase}`, kind: "music", frames: () => repeatedView(world(), LEVEL1_SECONDS) },
      { name: `boss-${phase}`, kind: "music", frames: () => repeatedView(bossWorld(), BOSS_SECONDS) },
      { name: `pile-up-${phase}`, kind: "pileUp", frames: () => pileUp(bossWorld(), PILE_UP_SECONDS) },
      ...SURVIVAL_SCENES.map(({ name, round, bars, seconds }): AudioScene => ({
        name: `survival-${name}-${phase}`,
        kind: "music",
        frames: () => repeatedView(inRound(stillWorld("survival", phase, FULL_GROOVE), round, bars), seconds),
      })),
      ...EXPEDITION_SCENES.map(({ name, visit, seconds }): AudioScene => ({
        name: `expedition-${name}-${phase}`,
        kind: "music",
        frames: () => repeatedView(inVisit(stillWorld("expedition", phase, FULL_GROOVE), visit), seconds),
      })),
    ];
  }),
  { name: "four-heroes", kind: "fight", frames: () => playedRun("level1", "average", 4) },
  { name: "survival-horde", kind: "horde", frames: () => playedRun("survival", "average", 4, LATE_ROUND) },
  { name: "expedition-barrage", kind: "barrage", frames: () => playedRun("expedition", "average", 4, WARDENS_FIGHT) },
];
