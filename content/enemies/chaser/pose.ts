import { TICKS_PER_BEAT } from "../../../shared/time/ticks.ts";
import type { EnemyView } from "../../../shared/protocol/view.ts";
import { mix, progress, pulse, slowDown, smooth, speedUp, TURN } from "../../../client/render/fight/easing.ts";

/** A chaser's whole pose. Angles are in radians, clockwise for one that faces right. */
export interface Gait {
  lean: number;
  /** Its height, of the usual. It keeps its bulk. */
  squash: number;
  /** Off the ground, in px. */
  lift: number;
  /** The weapon's angle, and the legs'. */
  arm: number;
  stride: number;
  /** How far it is into a blow, from 0 to 1. */
  effort: number;
}

const REST: Readonly<Gait> = { lean: 0, squash: 1, lift: 0, arm: 0.35, stride: 0, effort: 0 };
const TELL: Readonly<Gait> = { ...REST, lean: 0.1, squash: 0.95, arm: -0.75, effort: 0.5 };
const DRAWN: Readonly<Gait> = { lean: -0.36, squash: 1.14, lift: 2, arm: -2.1, stride: 0.45, effort: 1 };
const LEAPT: Readonly<Gait> = { ...DRAWN, lean: -0.1, lift: 26 };
const IMPACT: Readonly<Gait> = { lean: 0.46, squash: 0.86, lift: 0, arm: 0.25, stride: -0.8, effort: 1 };
const STOMPED: Readonly<Gait> = { ...IMPACT, lean: 0.08, squash: 0.72 };
const CHANNELS = Object.keys(REST) as readonly (keyof Gait)[];

/** The share of a wind-up after which the blow is falling. */
const FALLS_AT = 0.88;
const FOLLOW_THROUGH_BEATS = 0.7;

export const restingGait = (): Gait => ({ ...REST });

function blend(gait: Gait, toward: Readonly<Gait>, share: number): void {
  for (const channel of CHANNELS) gait[channel] = mix(gait[channel], toward[channel], share);
}

/** The horde marches in time: a foot falls on each half beat, and a Green's on each quarter. */
function march(gait: Gait, { segment, variant, id }: EnemyView, tick: number, beat: number): void {
  const isWalking =
    segment !== undefined && tick < segment.endTick && (segment.x !== segment.toX || segment.y !== segment.toY);
  const swing = isWalking ? Math.cos(beat * TURN * (variant === "green" ? 2 : 1) + id * Math.PI) : 0;
  gait.stride = 0.62 * swing;
  gait.lift = isWalking ? 4 * (1 - Math.abs(swing)) : 0;
  gait.lean = isWalking ? 0.09 + 0.05 * swing : 0;
  gait.squash = 1 - 0.08 * pulse(beat);
  gait.arm = REST.arm - 0.22 * swing;
  gait.effort = 0;
}

/** A formula of the view alone. The wind-up is slow, and the strike arrives on the beat. */
export function poseChaser(gait: Gait, enemy: EnemyView, tick: number, beat: number): void {
  const { act } = enemy;
  march(gait, enemy, tick, beat);
  if (act === "tell") {
    const { stride } = gait;
    blend(gait, TELL, 0.85 * slowDown(progress(tick, enemy.actTick, enemy.actTick + 8)));
    gait.stride = stride;
  } else if (act !== "none" && act !== "breather") {
    const share = progress(tick, enemy.actTick, enemy.actEndTick);
    blend(gait, TELL, 1);
    blend(gait, act === "stomp" ? LEAPT : DRAWN, slowDown(progress(share, 0, FALLS_AT)));
    blend(gait, act === "stomp" ? STOMPED : IMPACT, speedUp(progress(share, FALLS_AT, 1)));
    return;
  }
  const followed = (tick - enemy.lastMoveTick) / TICKS_PER_BEAT / FOLLOW_THROUGH_BEATS;
  if (followed >= 0 && followed < 1)
    blend(gait, enemy.lastMove === "stomp" ? STOMPED : IMPACT, 1 - smooth(progress(followed, 0.35, 1)));
}
