import type { Point } from "../../shared/protocol/space.ts";
import { clamp, distanceBetween, viewHalfHeight, viewHalfWidth } from "../../shared/space/geometry.ts";
import { isLane } from "../../shared/space/terrain.ts";
import { leaderOf, nextRise } from "./camera-height.ts";
import { mainHeroOf } from "./main-hero.ts";
import { progress, smooth } from "./fight/easing.ts";
import { LANE_FRAMING, PLANE_FRAMING, type FramedRun } from "./framing.ts";
import { darknessOf } from "./rooms/progress.ts";

/** The opening pan starts this many beats into the count-in, and ends this many before the count-in does. */
const PAN_MARGIN_BEATS = 0.5;
/** It starts no further than this many px to the side, as it would for a run that begins at a late stage. */
const LONGEST_PAN = 1600;
/** The time in which the camera makes up two thirds of a jump by its subject, in ms. */
const CATCH_UP_MS = 160;
/** A spectator's camera also smooths the subject's own steps, over this long. */
const SPECTATOR_LAG_MS = 260;
/** A step that is this many px longer than any dash is a jump: a hero pulled through the gate, or a correction. */
const JUMP_PX = 30;

/**
 * The centre of the view, in world px. A player's camera moves exactly with their hero, because the server hides spawns
 * and forbids shots by that view, and a lag would move the mouse's aim. It cuts only in the dark between rooms.
 */
export class Camera {
  x = 0;
  y = 0;
  /** How much of `y` comes from following a side view's floors upward. */
  rise = 0;
  private runKey: string | undefined;
  private enterTick: number | undefined;
  private subject: Point = { x: 0, y: 0 };
  /** How far the camera is behind its subject. */
  private lag: Point = { x: 0, y: 0 };

  /** `follow` is a spectator's choice of hero. `seenAbove` is how far the window sees above the camera, in world px. */
  update(
    frame: FramedRun,
    follow: number | undefined,
    elapsedMs: number,
    seenAbove = viewHalfHeight(frame.rules),
  ): void {
    const { runKey, rules, view, heroId, tempo } = frame;
    const framing = isLane(view.terrain) ? LANE_FRAMING : PLANE_FRAMING;
    const opening = framing.opening(frame);
    const isNewRun = runKey !== this.runKey;
    const followed = view.heroes.find((hero) => hero.id === (heroId ?? follow));
    const target = followed ?? framing.party(frame);
    // When a room's boss dies, the camera stays where it is.
    const isHeld = !isNewRun && view.room !== undefined && view.outcome === "won";
    const subject = target && !isHeld ? framing.centreOn(target, frame) : isNewRun ? opening : this.subject;
    const isSpectator = heroId === undefined;
    const { dash } = mainHeroOf(frame)?.stats ?? rules.hero;
    const longestStep = (dash.distance / dash.ms) * elapsedMs + JUMP_PX;
    const isSmoothed = isSpectator || distanceBetween(subject, this.subject) > longestStep;
    const isCut = isNewRun || view.room?.enterTick !== this.enterTick || darknessOf(view) === 1;
    const kept = isCut ? 0 : Math.exp(-elapsedMs / (isSpectator ? SPECTATOR_LAG_MS : CATCH_UP_MS));
    const lagOn = (axis: keyof Point): number =>
      (this.lag[axis] + (isSmoothed ? subject[axis] - this.subject[axis] : 0)) * kept;
    this.lag = { x: lagOn("x"), y: lagOn("y") };
    this.runKey = runKey;
    this.enterTick = view.room?.enterTick;
    this.subject = subject;

    const pan = progress(tempo.beatAtTick(view.tick), PAN_MARGIN_BEATS, tempo.countInBeats - PAN_MARGIN_BEATS);
    const eased = smooth(pan);
    const climber = isLane(view.terrain) ? (followed ?? leaderOf(view)) : undefined;
    const climb = {
      view,
      halfWidth: viewHalfWidth(rules),
      headroom: seenAbove + view.terrain.top - opening.y,
      elapsedMs,
    };
    this.rise = climber ? nextRise(isNewRun ? undefined : this.rise, climber, climb) : 0;
    const startX = clamp(opening.x, subject.x - LONGEST_PAN, subject.x + LONGEST_PAN);
    this.x = startX + (subject.x - this.lag.x - startX) * eased;
    this.y = opening.y + (subject.y - this.lag.y - opening.y) * eased - this.rise;
  }
}
