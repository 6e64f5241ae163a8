import { clamp, lengthOf } from "../../../../shared/space/geometry.ts";
import { DEGREE, turnedX, turnedY } from "../easing.ts";
import type { HumanoidPose } from "./pose.ts";

const BONES = [
  ...(["torso", "head", "cloak", "skirt", "weapon", "farHand"] as const),
  ...(["nearThigh", "nearShin", "farThigh", "farShin", "nearArm", "nearForearm", "farArm", "farForearm"] as const),
  ...(["nearFoot", "farFoot"] as const),
] as const;
export type BoneName = (typeof BONES)[number];

/**
 * A bone's position is from the figure's feet, with y down. At angle 0 a limb hangs straight down and a torso is
 * upright.
 */
export interface Bone {
  x: number;
  y: number;
  angle: number;
}

export type Skeleton = Readonly<Record<BoneName, Bone>>;

/** A body's proportions, in px. */
export interface Proportions {
  readonly height: number;
  /** The length of each half of a leg, and of an arm. */
  readonly leg: number;
  readonly arm: number;
  /** 1 bends the knees forward, and −1 back like a bird's. */
  readonly knees: 1 | -1;
  /** The ankle's height. */
  readonly ankle: number;
  /** These are points on the torso, from the hips, with y down. */
  readonly neck: readonly [x: number, y: number];
  readonly nearShoulder: readonly [x: number, y: number];
  readonly farShoulder: readonly [x: number, y: number];
}

export const blankSkeleton = (): Skeleton =>
  Object.fromEntries(BONES.map((name) => [name, { x: 0, y: 0, angle: 0 }])) as Record<BoneName, Bone>;

function place(bone: Bone, x: number, y: number, angle: number): void {
  bone.x = x;
  bone.y = y;
  bone.angle = angle;
}

function attach(bone: Bone, parent: Bone, x: number, y: number, angle: number): void {
  place(bone, parent.x + turnedX(x, y, parent.angle), parent.y + turnedY(x, y, parent.angle), angle);
}

/** Bends a limb of two equal halves so that it ends at (dx, dy) from its root, or points there if that is too far. */
function reach(upper: Bone, lower: Bone, half: number, dx: number, dy: number, bendSide: number): void {
  const heading = Math.atan2(-dx, dy);
  const bend = Math.acos(clamp(lengthOf(dx, dy) / (2 * half), 0, 1)) * bendSide;
  upper.angle = heading - bend;
  attach(lower, upper, 0, half, heading + bend);
}

function plantLeg(
  hips: Bone,
  thigh: Bone,
  shin: Bone,
  foot: Bone,
  x: number,
  lift: number,
  proportions: Proportions,
): void {
  place(thigh, hips.x, hips.y, 0);
  reach(thigh, shin, proportions.leg, x - hips.x, -lift - proportions.ankle - hips.y, proportions.knees);
  // A planted foot lies flat, and a lifted one follows its shin.
  attach(foot, shin, 0, proportions.leg, shin.angle * clamp(lift / (proportions.leg / 2), 0, 1));
}

export function solveSkeleton(pose: HumanoidPose, proportions: Proportions, bones: Skeleton): void {
  const { torso } = bones;
  place(torso, pose.hipX, -pose.hipY, pose.lean * DEGREE);
  place(bones.skirt, torso.x, torso.y, (pose.lean * 0.3 + pose.flare * 0.4) * DEGREE);
  attach(bones.head, torso, proportions.neck[0], proportions.neck[1], pose.head * DEGREE);
  place(bones.cloak, bones.head.x, bones.head.y, (pose.lean * 0.5 + pose.flare) * DEGREE);
  plantLeg(torso, bones.nearThigh, bones.nearShin, bones.nearFoot, pose.nearFootX, pose.nearFootY, proportions);
  plantLeg(torso, bones.farThigh, bones.farShin, bones.farFoot, pose.farFootX, pose.farFootY, proportions);

  attach(bones.nearArm, torso, proportions.nearShoulder[0], proportions.nearShoulder[1], 0);
  reach(bones.nearArm, bones.nearForearm, proportions.arm, pose.nearHandX, -pose.nearHandY, -1);
  attach(bones.weapon, bones.nearForearm, 0, proportions.arm, pose.weapon * DEGREE);
  attach(bones.farArm, torso, proportions.farShoulder[0], proportions.farShoulder[1], 0);
  reach(bones.farArm, bones.farForearm, proportions.arm, pose.farHandX, -pose.farHandY, -1);
  attach(bones.farHand, bones.farForearm, 0, proportions.arm, bones.farForearm.angle + Math.PI / 2);
}
