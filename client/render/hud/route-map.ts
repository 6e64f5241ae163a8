import { isInChapter, type RoomView, type StopView } from "../../../shared/protocol/expedition.ts";
import type { Point } from "../../../shared/protocol/space.ts";

export interface MapStop extends Point {
  readonly stop: StopView;
  /** A `missed` room is behind the party and was not entered. A `next` room is behind one of this room's doors. */
  readonly standing: "passed" | "missed" | "here" | "next" | "ahead";
}

/** The present chapter's stops. Its steps run from x = 0 to `width`. A step's rooms are `gap` apart about y = 0, and a branch hangs above the line. */
export function mapRoute(room: RoomView, width: number, gap: number): MapStop[] {
  const { stops, path, doors } = room;
  const here = path.at(-1) ?? 0;
  const steps = stops.filter((stop) => isInChapter(room, stop)).map(({ step }) => step);
  const [firstStep, lastStep] = [Math.min(...steps), Math.max(...steps)];
  const standingOf = (index: number, { step }: StopView): MapStop["standing"] => {
    if (path.includes(index)) return index === here ? "here" : "passed";
    if (doors.some((door) => door.stop === index)) return "next";
    return step > (stops[here]?.step ?? 0) ? "ahead" : "missed";
  };
  return stops.flatMap((stop, index) => {
    if (!isInChapter(room, stop)) return [];
    const peers = stops.filter(({ step }) => step === stop.step);
    const lane = stop.isBranch ? -0.8 : peers.indexOf(stop) - (peers.length - 1) / 2;
    return {
      stop,
      x: ((stop.step - firstStep) / Math.max(1, lastStep - firstStep)) * width,
      y: lane * gap,
      standing: standingOf(index, stop),
    };
  });
}
