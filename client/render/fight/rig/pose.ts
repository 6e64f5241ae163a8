import { fraction, mix, progress, smooth, type Easing } from "../easing.ts";

/** Lengths are in px for a figure facing right, and angles in degrees clockwise. */
const NEUTRAL = {
  /** Hips and feet are placed from the point on the ground, with y up. */
  hipX: 0,
  hipY: 0,
  nearFootX: 0,
  nearFootY: 0,
  farFootX: 0,
  farFootY: 0,
  /** Hands are placed from their shoulders, with y up. The near hand holds the weapon. */
  nearHandX: 0,
  nearHandY: 0,
  farHandX: 0,
  farHandY: 0,
  lean: 0,
  head: 0,
  /** 0 points forward and −90 up. */
  weapon: 0,
  /** How far a thrown weapon is from the hand. At 1 it is at the end of a strike's reach. */
  chain: 0,
  /** How far cloaks and skirts swing out behind. */
  flare: 0,
  /** 1 when the hero's gun is drawn, and 0 when it is put away. */
  gun: 0,
};

export type HumanoidPose = typeof NEUTRAL;
const CHANNELS = Object.keys(NEUTRAL) as readonly (keyof HumanoidPose)[];

type Pair = readonly [nearX: number, nearY: number, farX: number, farY: number];

/** A pose in the short form in which clips are written. */
export interface PoseSpec extends Partial<Pick<HumanoidPose, "lean" | "head" | "weapon" | "chain" | "flare" | "gun">> {
  readonly hip: readonly [x: number, y: number];
  readonly feet: Pair;
  readonly hands: Pair;
}

export const blankPose = (): HumanoidPose => ({ ...NEUTRAL });

function poseOf({ hip: [hipX, hipY], feet, hands, ...angles }: PoseSpec): HumanoidPose {
  const [nearFootX, nearFootY, farFootX, farFootY] = feet;
  const [nearHandX, nearHandY, farHandX, farHandY] = hands;
  const limbs = { nearFootX, nearFootY, farFootX, farFootY, nearHandX, nearHandY, farHandX, farHandY };
  return { ...NEUTRAL, hipX, hipY, ...limbs, ...angles };
}

/** A time, the pose at that time, and the easing that leads to it. */
export type Keyframe = readonly [at: number, spec: PoseSpec, easing?: Easing];

export interface Clip {
  readonly keys: readonly { readonly at: number; readonly pose: HumanoidPose; readonly easing: Easing }[];
  readonly length: number;
  readonly loops: boolean;
  /** The beats over which this clip blends in from the pose before it. */
  readonly blendBeats: number;
}

/** A clip that plays once and holds its last key. Keys are in beats, or in shares of a wind-up or a leap. */
export const once = (blendBeats: number, ...keys: readonly Keyframe[]): Clip => ({
  keys: keys.map(([at, spec, easing = smooth]) => ({ at, pose: poseOf(spec), easing })),
  length: keys.at(-1)?.[0] ?? 0,
  loops: false,
  blendBeats,
});

/** A clip that comes back to its first key after `length`. */
export const loop = (blendBeats: number, length: number, first: Keyframe, ...rest: readonly Keyframe[]): Clip => ({
  ...once(blendBeats, first, ...rest, [length, first[1], first[2]]),
  loops: true,
});

export function mixPoses(from: HumanoidPose, to: HumanoidPose, share: number, result: HumanoidPose): void {
  for (const channel of CHANNELS) result[channel] = mix(from[channel], to[channel], share);
}

export function copyPose(from: HumanoidPose, result: HumanoidPose): void {
  for (const channel of CHANNELS) result[channel] = from[channel];
}

export function samplePose(clip: Clip, time: number, result: HumanoidPose): void {
  const at = clip.loops ? fraction(time / clip.length) * clip.length : Math.min(time, clip.length);
  let before = clip.keys[0];
  for (const key of clip.keys) {
    if (before && key.at >= at) {
      mixPoses(before.pose, key.pose, key.easing(progress(at, before.at, key.at)), result);
      return;
    }
    before = key;
  }
}
