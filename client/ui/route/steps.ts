import { isInChapter, type RoomView, type StopView } from "../../../shared/protocol/expedition.ts";

export interface RouteStep {
  /** The room that the party entered, or else the first of those on offer. */
  readonly stop: StopView;
  readonly state: "behind" | "skipped" | "here" | "ahead";
}

const enteredIn = ({ stops, path }: RoomView): StopView[] => path.flatMap((index) => stops[index] ?? []);

/** Every step of the party's chapter, with the rooms that the party has entered or skipped. */
export function stepsOf(room: RoomView): RouteStep[] {
  const entered = enteredIn(room);
  const here = entered.at(-1)?.step ?? 0;
  return room.stops
    .filter((stop, index) => isInChapter(room, stop) && room.stops[index - 1]?.step !== stop.step)
    .map((first) => {
      const taken = entered.find(({ step }) => step === first.step);
      if (first.step > here) return { stop: first, state: "ahead" };
      return taken
        ? { stop: taken, state: first.step === here ? "here" : "behind" }
        : { stop: first, state: "skipped" };
    });
}

export const fightsIn = (room: RoomView): number => enteredIn(room).filter(({ enemies }) => enemies.length > 0).length;
