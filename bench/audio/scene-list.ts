import type { Frame } from "../../client/frame.ts";
import { CAMPAIGN } from "../../content/campaign.ts";
import { MODES } from "../../content/catalog.ts";
import { CHAPTERS } from "../../content/modes/expedition/chapters.ts";
import { PHASES, type Phase } from "../../shared/protocol/names.ts";
import type { WorldView } from "../../shared/protocol/view.ts";
import { TempoMap } from "../../shared/time/tempo-map.ts";
import {
  AT_120_BPM,
  FRAME_MS,
  repeatedView,
  inChapter,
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

/** These play a level's theme and its boss's once through, after the count-in. */
const [LEVEL_BARS, BOSS_BARS] = [41, 33];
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
const CHAPTER_SCENES = [
  { name: "still", visit: { state: "survey" }, seconds: 66 },
  { name: "fight", visit: { state: "fight" }, seconds: 66 },
  ...[1, 2, 3].map((stage) => ({
    name: `boss-${stage}`,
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

/** A level's two themes in both phases, at the tempo at which it starts. */
function themeScenes(mode: string): AudioScene[] {
  const tempo = new TempoMap(MODES.get(mode).tempo);
  const lasting = (view: WorldView, bars: number): Frame[] =>
    repeatedView(view, tempo.msAt(bars * tempo.beatsPerBar) / 1000, tempo);
  return PHASES.flatMap((phase) => {
    const world = (): WorldView => stillWorld(mode, phase, FULL_GROOVE);
    return [
      runScene(`${mode}-${phase}`, "music", () => lasting(world(), LEVEL_BARS)),
      runScene(`${mode}-boss-${phase}`, "music", () => lasting(withGateLocked(world(), 0), BOSS_BARS)),
    ];
  });
}

export const SCENES: readonly AudioScene[] = [
  ...CAMPAIGN.flatMap(({ id }) => themeScenes(id)),
  ...PHASES.flatMap((phase) => [
    runScene(`pile-up-${phase}`, "pileUp", () => pileUp(bossWorld(phase), PILE_UP_SECONDS)),
    ...SURVIVAL_SCENES.map(({ name, round, bars, seconds }) =>
      runScene(`survival-${name}-${phase}`, "music", () =>
        repeatedView(inRound(stillWorld("survival", phase, FULL_GROOVE), round, bars), seconds),
      ),
    ),
    ...CHAPTERS.flatMap(({ id }, index) =>
      CHAPTER_SCENES.map(({ name, visit, seconds }) =>
        runScene(`expedition-${id}-${name}-${phase}`, "music", () =>
          repeatedView(inVisit(inChapter(stillWorld("expedition", phase, FULL_GROOVE), index + 1), visit), seconds),
        ),
      ),
    ),
  ]),
  runScene("four-heroes", "fight", () => playedRun("level1", "average", 4)),
  runScene("survival-horde", "horde", () => playedRun("survival", "average", 4, LATE_ROUND)),
  runScene("expedition-barrage", "barrage", () => playedRun("expedition", "average", 4, WARDENS_FIGHT)),
  runScene("level6-rising-tempo", "tempo", () => playedRun("level6", "expert", 1, undefined, undefined, "boss")),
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
