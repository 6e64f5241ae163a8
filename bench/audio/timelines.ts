import type { Frame } from "../../client/frame.ts";
import type { WorldView } from "../../shared/protocol/view.ts";
import { clamp } from "../../shared/space/geometry.ts";
import { TempoMap } from "../../shared/time/tempo-map.ts";
import { TICK_MS } from "../../shared/time/ticks.ts";
import { FRAME_MS, frameOf } from "./scenes.ts";

/** One call of the audio engine. Its times are in ms on the listener's clock. */
export interface AudioUpdate {
  readonly atMs: number;
  readonly frame: Frame;
  /** When the song's beat 0 was or would have been heard. Undefined while the music must not play. */
  readonly originMs: number | undefined;
}

/** What the engine is given over time, and when each kick must then be heard. */
export interface AudioTimeline {
  readonly updates: readonly AudioUpdate[];
  readonly kicksMs: readonly number[];
}

/** It holds the shortest and the longest beats that a list may have, and jumps between the two. */
const UNEVEN_BEATS_MS = [
  ...[500, 430, 610, 333.3, 200, 200, 200, 200, 200, 200, 200, 200],
  ...[10_000, 200, 1000, 250, 2500, 487, 512, 499, 750, 217, 901, 640],
];
const unevenBeats = UNEVEN_BEATS_MS.map((_, count) =>
  UNEVEN_BEATS_MS.slice(0, count).reduce((sum, ms) => sum + ms, 730),
);

export const TEMPOS = {
  "60-bpm": new TempoMap({ bpm: 60, beatsPerBar: 4 }),
  "128-bpm": new TempoMap({ bpm: 128, beatsPerBar: 4 }),
  "180-bpm": new TempoMap({ bpm: 180, beatsPerBar: 4 }),
  "128-bpm-in-three": new TempoMap({ bpm: 128, beatsPerBar: 3 }),
  uneven: new TempoMap({ beats: unevenBeats, beatsPerBar: 4 }),
  "uneven-in-three": new TempoMap({ beats: unevenBeats, beatsPerBar: 3 }),
};

/** A stretch of the song that is played without a break. */
interface Playback {
  readonly fromBeat: number;
  readonly toBeat: number;
  /** A replay's speed. */
  readonly speed?: number;
  /** It follows a pause of this long, and a count-in that ends on this beat. */
  readonly pause?: { readonly ms: number; readonly playBeat: number };
  /** A replay gives its frames a new key after each seek. */
  readonly runKey?: string;
}

/** A late join, a pause, a seek forward, a seek back, and a stretch at double speed. */
export const INTERRUPTIONS: readonly Playback[] = [
  { fromBeat: 6.5, toBeat: 11.5 },
  { fromBeat: 7.5, toBeat: 15.5, pause: { ms: 1300, playBeat: 12 } },
  { fromBeat: 41.5, toBeat: 46.5, runKey: "forward" },
  { fromBeat: 17.5, toBeat: 21.5, runKey: "back" },
  { fromBeat: 21.5, toBeat: 25.5, runKey: "back", speed: 2 },
  { fromBeat: 25.5, toBeat: 31.5, runKey: "back" },
];

/** Two updates cannot be rendered this close together. */
const LEAST_GAP_MS = 5;

/** Plays an unchanging view through these stretches of the song, one after another. */
export function timelineOf(view: WorldView, tempo: TempoMap, playbacks: readonly Playback[]): AudioTimeline {
  const updates: AudioUpdate[] = [];
  const kicksMs: number[] = [];
  let startMs = 0;
  for (const { fromBeat, toBeat, speed = 1, pause, runKey = "scene" } of playbacks) {
    const last = updates.at(-1);
    if (pause && last) updates.push({ atMs: startMs, frame: last.frame, originMs: undefined });
    startMs += pause?.ms ?? 0;
    const playBeat = pause?.playBeat ?? tempo.countInBeats;
    const fromMs = tempo.msAt(fromBeat);
    const lengthMs = (tempo.msAt(toBeat) - fromMs) / speed;
    const originMs = speed === 1 ? startMs - fromMs : undefined;
    for (let ms = 0; ms < lengthMs - LEAST_GAP_MS; ms += FRAME_MS) {
      const songMs = Math.max(0, fromMs + ms * speed);
      const countIn = clamp(playBeat - tempo.beatAt(songMs), 0, tempo.countInBeats);
      const frame = { ...frameOf({ ...view, tick: songMs / TICK_MS }, songMs, [], tempo), countIn, playBeat, runKey };
      updates.push({ atMs: startMs + ms, frame, originMs });
    }
    const firstBeat = Math.max(Math.ceil(fromBeat), playBeat - tempo.countInBeats);
    if (originMs !== undefined)
      for (let beat = firstBeat; beat < toBeat; beat++) kicksMs.push(originMs + tempo.msAt(beat));
    startMs += lengthMs;
  }
  return { updates, kicksMs };
}

/** Plays a run's frames from its start. The first is shown early, as it is while a room waits for beat 0. */
export function wholeRun(frames: readonly Frame[]): AudioTimeline {
  const [first] = frames;
  const last = frames.findLast(({ view }) => !view.outcome);
  if (!first || !last) throw new Error("The run has no frames");
  const { tempo } = first;
  return {
    updates: [
      { atMs: -200, frame: { ...first, events: [] }, originMs: 0 },
      ...frames.map((frame) => ({ atMs: frame.pictureMs, frame, originMs: 0 })),
    ],
    kicksMs: Array.from({ length: Math.floor(tempo.beatAt(last.pictureMs)) }, (_, beat) => tempo.msAt(beat)),
  };
}
