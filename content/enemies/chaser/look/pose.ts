import {
  drawnWeight,
  followThroughWeight,
  isWalking,
  mix,
  progress,
  pulse,
  slowDown,
  struckWeight,
  TURN,
  type RenderScene,
} from "../../../../client/render/look-api.ts";
import { isWindUp } from "../../../../shared/protocol/names.ts";
import type { EnemyView } from "../../../../shared/protocol/actors.ts";

/** A chaser's whole pose. Angles are in radians, clockwise for a chaser that faces right. */
export interface ChaserPose {
  lean: number;
  /** A factor on its height. Its width changes the other way. */
  squash: number;
  /** Its height off the ground, in px. */
  lift: number;
  /** The angles of the weapon and of the legs. */
  arm: number;
  stride: number;
  /** How far it is into an attack, from 0 to 1. */
  effort: number;
}

export const REST: Readonly<ChaserPose> = { lean: 0, squash: 1, lift: 0, arm: 0.35, stride: 0, effort: 0 };
const TELL = { ...REST, lean: 0.1, squash: 0.95, arm: -0.75, effort: 0.5 };
const DRAWN = { lean: -0.36, squash: 1.14, lift: 2, arm: -2.1, stride: 0.45, effort: 1 };
const LEAPT = { ...DRAWN, lean: -0.1, lift: 26 };
const IMPACT = { lean: 0.46, squash: 0.86, lift: 0, arm: 0.25, stride: -0.8, effort: 1 };
const STOMPED = { ...IMPACT, lean: 0.08, squash: 0.72 };
const CHANNELS = Object.keys(REST) as readonly (keyof ChaserPose)[];

function blend(pose: ChaserPose, toward: Readonly<ChaserPose>, weight: number): void {
  if (weight > 0) for (const channel of CHANNELS) pose[channel] = mix(pose[channel], toward[channel], weight);
}

/** The horde marches in time: a foot lands on each half beat, and a Green's on each quarter. */
function march(pose: ChaserPose, enemy: EnemyView, tick: number, beat: number): void {
  const walks = isWalking(enemy, tick);
  const swing = walks ? Math.cos(beat * TURN * (enemy.variant === "green" ? 2 : 1) + enemy.id * Math.PI) : 0;
  pose.stride = 0.62 * swing;
  pose.lift = walks ? 4 * (1 - Math.abs(swing)) : 0;
  pose.lean = walks ? 0.09 + 0.05 * swing : 0;
  pose.squash = 1 - 0.08 * pulse(beat);
  pose.arm = REST.arm - 0.22 * swing;
  pose.effort = 0;
}

/** The pose is a function of the view alone. */
export function poseChaser(pose: ChaserPose, enemy: EnemyView, { frame, beat }: RenderScene): void {
  const { act } = enemy;
  const { tick } = frame.view;
  march(pose, enemy, tick, beat);
  if (act === "tell") {
    const { stride } = pose;
    blend(pose, TELL, 0.85 * slowDown(progress(tick, enemy.actTick, enemy.actTick + 8)));
    pose.stride = stride;
  } else if (isWindUp(act)) {
    const share = progress(tick, enemy.actTick, enemy.actEndTick);
    blend(pose, TELL, 1);
    blend(pose, act === "stomp" ? LEAPT : DRAWN, drawnWeight(share));
    blend(pose, act === "stomp" ? STOMPED : IMPACT, struckWeight(share));
    return;
  }
  blend(pose, enemy.lastMove === "stomp" ? STOMPED : IMPACT, followThroughWeight(frame, enemy));
}
