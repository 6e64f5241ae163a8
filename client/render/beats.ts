import type { HeroView } from "../../shared/protocol/actors.ts";
import type { Frame } from "../frame.ts";

type Timed = Pick<Frame, "tempo">;

/** How many beats lie between two ticks. Either may be fractional. */
export const beatsBetween = ({ tempo }: Timed, fromTick: number, toTick: number): number =>
  tempo.beatAtTick(toTick) - tempo.beatAtTick(fromTick);

/** The beats from this tick to the view's. It is negative for a tick that is still to come. */
export const beatsSince = (frame: Timed & Pick<Frame, "view">, tick: number): number =>
  beatsBetween(frame, tick, frame.view.tick);

/** The length of the beat that is playing, in ms. */
export const currentBeatMs = ({ tempo, pictureMs }: Pick<Frame, "tempo" | "pictureMs">): number =>
  tempo.beatMs(Math.floor(tempo.beatAt(pictureMs)));

/** How long after a beat a press is still Good, in beats. */
export const goodWindowBeats = (frame: Frame): number => frame.rules.beat.goodMs / currentBeatMs(frame);

/** How far a downed hero's revival has got, from 0 to 1. */
export const revivalShare = (frame: Timed & Pick<Frame, "rules">, { tick, reviveTicks }: HeroView): number =>
  beatsBetween(frame, tick - reviveTicks, tick) / frame.rules.coop.reviveBeats;
