import { COUNT_IN_BEATS, TICKS_PER_BEAT } from "../../shared/time/ticks.ts";
import type { Point } from "../../shared/protocol/view.ts";
import { clamp, distanceBetween } from "../../shared/space/geometry.ts";
import { isLane } from "../../shared/space/terrain.ts";
import type { Frame } from "../frame.ts";
import { LANE_FRAMING, PLANE_FRAMING } from "./framing.ts";
import { darknessOf } from "./rooms/progress.ts";

/** The opening pan rests on its first sight, and has arrived before the hero is let go. */
const PAN_START_BEAT = 0.5;
const PAN_END_BEAT = COUNT_IN_BEATS - 0.5;
/** The time in which a jump of the subject is two-thirds caught up, in ms. */
const CATCH_UP_MS = 160;
/** A spectator's camera also smooths the subject's own steps, over this long. */
const SPECTATOR_LAG_MS = 260;
/** A step of this many px more than any dash covers is a jump: a hero drawn through the gate, or a correction. */
const JUMP_PX = 30;

type Shot = Pick<Frame, "runKey" | "rules" | "view" | "heroId">;

/**
 * The centre of the view, in world px. A player's camera moves exactly with their hero, because the server hides spawns
 * and forbids shots by that view, and a lag would move the mouse's aim. It cuts only in the dark between rooms.
 */
export class Camera {
  x = 0;
  y = 0;
  private runKey: string | undefined;
  private enterTick: number | undefined;
  private subject: Point = { x: 0, y: 0 };
  /** How far the camera is behind its subject. */
  private slack: Point = { x: 0, y: 0 };

  /** `follow` is a spectator's choice of hero. */
  update({ runKey, rules, view, heroId }: Shot, follow: number | undefined, elapsedMs: number): void {
    const framing = isLane(view.terrain) ? LANE_FRAMING : PLANE_FRAMING;
    const opening = framing.opening(view, rules);
    const isNewRun = runKey !== this.runKey;
    const target = view.heroes.find((hero) => hero.id === (heroId ?? follow)) ?? framing.party(view, rules);
    // The Warden's fall is watched from where it was fought.
    const isHeld = !isNewRun && view.room !== undefined && view.outcome === "won";
    const subject = target && !isHeld ? framing.centreOn(target, view, rules) : isNewRun ? opening : this.subject;
    const isSpectator = heroId === undefined;
    const longestStep = (rules.hero.dash.distance / rules.hero.dash.ms) * elapsedMs + JUMP_PX;
    const isSmoothed = isSpectator || distanceBetween(subject, this.subject) > longestStep;
    const isCut = isNewRun || view.room?.enterTick !== this.enterTick || darknessOf(view) === 1;
    const kept = isCut ? 0 : Math.exp(-elapsedMs / (isSpectator ? SPECTATOR_LAG_MS : CATCH_UP_MS));
    const slackOn = (axis: keyof Point): number =>
      (this.slack[axis] + (isSmoothed ? subject[axis] - this.subject[axis] : 0)) * kept;
    this.slack = { x: slackOn("x"), y: slackOn("y") };
    this.runKey = runKey;
    this.enterTick = view.room?.enterTick;
    this.subject = subject;

    const pan = clamp((view.tick / TICKS_PER_BEAT - PAN_START_BEAT) / (PAN_END_BEAT - PAN_START_BEAT), 0, 1);
    const eased = pan * pan * (3 - 2 * pan);
    this.x = opening.x + (subject.x - this.slack.x - opening.x) * eased;
    this.y = opening.y + (subject.y - this.slack.y - opening.y) * eased;
  }
}
