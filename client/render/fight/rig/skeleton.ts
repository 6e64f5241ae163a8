import { clamp, lengthOf } from "../../../../shared/space/geometry.ts";
import { DEGREE, turnedX, turnedY } from "../easing.ts";
import type { HumanoidPose } from "./pose.ts";

const BONES = [
  ...(["torso", "head", "cloak", "skirt", "weapon", "farHand"] as const),
  ...(["nearThigh", "nearShin", "farThigh", "farShin", "nearArm", "nearForearm", "farArm", "farForearm"] as const),
  ...(["nearFoot", "farFoot"] as const),
] as const;
export type BoneName = (typeof BONES)[number];

/** From the figure's point on the ground, with y down. At angle 0 a limb hangs straight down and a torso is upright. */
export interface Bone {
  x: number;
  y: number;
  angle: number;
}

export type Skeleton = Readonly<Record<BoneName, Bone>>;

/** A body's proportions, in px. */
export interface Proportions {
  readonly height: number;
  /** Each half of a leg, and of an arm. */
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

function plantLeg(hips: Bone, thigh: Bone, shin: Bone, foot: Bone, x: number, lift: number, build: Proportions): void {
  place(thigh, hips.x, hips.y, 0);
  reach(thigh, shin, build.leg, x - hips.x, -lift - build.ankle - hips.y, build.knees);
  // A planted foot lies flat, and a lifted one follows its shin.
  attach(foot, shin, 0, build.leg, shin.angle * clamp(lift / (build.leg / 2), 0, 1));
}

export function solveSkeleton(pose: HumanoidPose, build: Proportions, bones: Skeleton): void {
  const { torso } = bones;
  place(torso, pose.hipX, -pose.hipY, pose.lean * DEGREE);
  place(bones.skirt, torso.x, torso.y, (pose.lean * 0.3 + pose.flare * 0.4) * DEGREE);
  attach(bones.head, torso, build.neck[0], build.neck[1], pose.head * DEGREE);
  place(bones.cloak, bones.head.x, bones.head.y, (pose.lean * 0.5 + pose.flare) * DEGREE);
  plantLeg(torso, bones.nearThigh, bones.nearShin, bones.nearFoot, pose.nearFootX, pose.nearFootY, build);
  plantLeg(torso, bones.farThigh, bones.farShin, bones.farFoot, pose.farFootX, pose.farFootY, build);

  attach(bones.nearArm, torso, build.nearShoulder[0], build.nearShoulder[1], 0);
  reach(bones.nearArm, bones.nearForearm, build.arm, pose.nearHandX, -pose.nearHandY, -1);
  attach(bones.weapon, bones.nearForearm, 0, build.arm, pose.weapon * DEGREE);
  attach(bones.farArm, torso, build.farShoulder[0], build.farShoulder[1], 0);
  reach(bones.farArm, bones.farForearm, build.arm, pose.farHandX, -pose.farHandY, -1);
  attach(bones.farHand, bones.farForearm, 0, build.arm, bones.farForearm.angle + Math.PI / 2);
}
