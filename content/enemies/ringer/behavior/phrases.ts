import type { Phase } from "../../../../shared/protocol/names.ts";
import type { RingerBlow } from "../definition.ts";

export type RingerStep = RingerBlow | "peal" | "knell" | "close" | "away" | undefined;

/** What he starts on each beat of a bar. A blow lands on the next beat, so one in the last place lands on a downbeat. */
type Bar = readonly [RingerStep, RingerStep, RingerStep];

const _ = undefined;

/** The bars that he repeats, by era and stage. Attacks that need a dash land at least two beats apart. */
const ON_THE_FLOOR: Record<Phase, readonly (readonly Bar[])[]> = {
  past: [
    [
      [_, "close", "toll"],
      [_, "close", "toll"],
      [_, _, "ropeLash"],
      [_, "close", "toll"],
    ],
    [
      [_, "close", "toll"],
      [_, "ropeLash", _],
      ["close", _, "droppedBeat"],
      [_, _, "ropeLash"],
    ],
    [
      ["close", "ropeLash", "toll"],
      [_, "close", "droppedBeat"],
      [_, _, "ropeLash"],
      ["close", "ropeLash", "toll"],
    ],
  ],
  future: [
    [
      [_, "away", "peal"],
      [_, _, "knell"],
      [_, "away", "peal"],
      [_, _, "knell"],
    ],
    [
      ["away", "peal", _],
      [_, _, "knell"],
      ["away", "peal", _],
      ["peal", _, "knell"],
    ],
    [
      ["away", "peal", "knell"],
      [_, "peal", _],
      ["peal", "away", "knell"],
      [_, "peal", "knell"],
    ],
  ],
};

/** The same while he hangs from his rope, before his second stage and before his third. */
const ON_THE_ROPE: readonly (readonly Bar[])[] = [
  [
    [_, _, _],
    [_, _, _],
    [_, _, _],
    [_, _, "bellDrop"],
  ],
  [
    [_, _, _],
    [_, _, "bellDrop"],
  ],
];

export const phraseOnFloor = (phase: Phase, stage: number): readonly Bar[] => ON_THE_FLOOR[phase][stage - 1] ?? [];
export const phraseOnRope = (stage: number): readonly Bar[] => ON_THE_ROPE[stage - 2] ?? [];

/** In a bar of four he rests on the first beat, so that each blow keeps its distance from the downbeat. */
export const stepOf = (phrase: readonly Bar[], beat: number, beatsPerBar: number): RingerStep =>
  phrase[Math.floor(beat / beatsPerBar) % phrase.length]?.[(beat % beatsPerBar) + 3 - beatsPerBar];
