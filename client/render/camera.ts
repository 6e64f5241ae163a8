import { COUNT_IN_BEATS, TICKS_PER_BEAT } from "../../shared/beat/time.ts";
import { isStanding } from "../../shared/hero/status.ts";
import type { WorldView } from "../../shared/protocol/view.ts";
import { clamp, viewHalfWidth } from "../../shared/space/geometry.ts";
import type { Frame } from "../frame.ts";

/** The opening pan rests on the first minion and the sleeping boss, and has arrived before the hero is let go. */
const PAN_START_BEAT = 0.5;
const PAN_END_BEAT = COUNT_IN_BEATS - 0.5;
/** The time in which a jump of the subject is two-thirds caught up, in ms. */
const CATCH_UP_MS = 160;
/** A spectator's camera also smooths the subject's own steps, over this long. */
const SPECTATOR_LAG_MS = 260;
/** A step of this many px more than any dash covers is a jump: a hero drawn through the gate, or a correction. */
const JUMP_PX = 30;

type Shot = Pick<Frame, "runKey" | "rules" | "view" | "heroId">;

/** The middle of the heroes who stand, or of those near the leader when the party is too spread out to fit. */
function partyX(view: WorldView, halfWidth: number): number | undefined {
  const standing = view.heroes.filter(isStanding);
  const xs = (standing.length > 0 ? standing : view.heroes).map((hero) => hero.x);
  if (xs.length === 0) return undefined;
  const front = Math.max(...xs);
  return Math.max((Math.min(...xs) + front) / 2, front - halfWidth * 0.7);
}

/**
 * The centre of the view, in world px. A player's camera sits exactly on their hero, because the server hides spawns
 * and forbids shots by that view. It never cuts: whatever jumps is caught up with.
 */
export class Camera {
  x = 0;
  y = 0;
  private runKey: string | undefined;
  private subjectX = 0;
  /** How far the camera is behind its subject. */
  private slack = 0;

  /** `follow` is a spectator's choice of hero. */
  update({ runKey, rules, view, heroId }: Shot, follow: number | undefined, elapsedMs: number): void {
    const { cameraStartX, cameraStartY } = rules.level1;
    const followed = view.heroes.find((hero) => hero.id === (heroId ?? follow));
    const isNewRun = runKey !== this.runKey;
    const subjectX = followed?.x ?? partyX(view, viewHalfWidth(rules)) ?? (isNewRun ? cameraStartX : this.subjectX);
    const step = subjectX - this.subjectX;
    const isSpectator = heroId === undefined;
    const longestStep = (rules.hero.dash.distance / rules.hero.dash.ms) * elapsedMs + JUMP_PX;
    if (isNewRun) this.slack = 0;
    else if (isSpectator || Math.abs(step) > longestStep) this.slack += step;
    this.slack *= Math.exp(-elapsedMs / (isSpectator ? SPECTATOR_LAG_MS : CATCH_UP_MS));
    this.runKey = runKey;
    this.subjectX = subjectX;

    const pan = clamp((view.tick / TICKS_PER_BEAT - PAN_START_BEAT) / (PAN_END_BEAT - PAN_START_BEAT), 0, 1);
    this.x = cameraStartX + (subjectX - this.slack - cameraStartX) * pan * pan * (3 - 2 * pan);
    this.y = cameraStartY;
  }
}
