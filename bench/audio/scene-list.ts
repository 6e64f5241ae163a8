import type { Frame } from "../../client/frame.ts";
import { PHASES, type Phase } from "../../shared/protocol/names.ts";
import type { WorldView } from "../../shared/protocol/view.ts";
import {
  AT_120_BPM,
  FRAME_MS,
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
import { INTERRUPTIONS, TEMPOS, timelineOf, wholeRun, type AudioTimeline } from "./timelines.ts";

/** These play each theme once through, after its count-in. */
const LEVEL1_SECONDS = 82;
const BOSS_SECONDS = 66;
const PILE_UP_SECONDS = 20;
/** A fight at another tempo is rendered for its first minute. */
const TEMPO_FRAMES = 60_000 / FRAME_MS;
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
    visit: { stage, stageTick: AT_120_BPM.tickOf(AT_120_BPM.countInBeats) },
    seconds: 34,
  })),
] as const;
const FULL_GROOVE = 12;

export interface AudioScene {
  readonly name: string;
  readonly kind: "music" | "fight" | "horde" | "barrage" | "pileUp" | "tempo" | "interrupted";
  readonly timeline: () => AudioTimeline;
}

const runScene = (name: string, kind: AudioScene["kind"], frames: () => Frame[]): AudioScene => ({
  name,
  kind,
  timeline: () => wholeRun(frames()),
});

const levelWorld = (phase: Phase): WorldView => stillWorld("level1", phase, FULL_GROOVE);
const bossWorld = (phase: Phase): WorldView => withGateLocked(levelWorld(phase), 0);

export const SCENES: readonly AudioScene[] = [
  ...PHASES.flatMap((phase) => [
    runScene(`level1-${phase}`, "music", () => repeatedView(levelWorld(phase), LEVEL1_SECONDS)),
    runScene(`boss-${phase}`, "music", () => repeatedView(bossWorld(phase), BOSS_SECONDS)),
    runScene(`pile-up-${phase}`, "pileUp", () => pileUp(bossWorld(phase), PILE_UP_SECONDS)),
    ...SURVIVAL_SCENES.map(({ name, round, bars, seconds }) =>
      runScene(`survival-${name}-${phase}`, "music", () =>
        repeatedView(inRound(stillWorld("survival", phase, FULL_GROOVE), round, bars), seconds),
      ),
    ),
    ...EXPEDITION_SCENES.map(({ name, visit, seconds }) =>
      runScene(`expedition-${name}-${phase}`, "music", () =>
        repeatedView(inVisit(stillWorld("expedition", phase, FULL_GROOVE), visit), seconds),
      ),
    ),
  ]),
  runScene("four-heroes", "fight", () => playedRun("level1", "average", 4)),
  runScene("survival-horde", "horde", () => playedRun("survival", "average", 4, LATE_ROUND)),
  runScene("expedition-barrage", "barrage", () => playedRun("expedition", "average", 4, WARDENS_FIGHT)),
  ...Object.entries(TEMPOS).flatMap(([name, tempo]): AudioScene[] => [
    runScene(`${name}-four-heroes`, "tempo", () =>
      playedRun("level1", "average", 4, undefined, tempo).slice(0, TEMPO_FRAMES),
    ),
    ...PHASES.map((phase) =>
      runScene(`${name}-pile-up-${phase}`, "tempo", () => pileUp(bossWorld(phase), PILE_UP_SECONDS, tempo)),
    ),
    {
      name: `${name}-interrupted`,
      kind: "interrupted",
      timeline: () => timelineOf(levelWorld("future"), tempo, INTERRUPTIONS),
    },
  ]),
];
