import { answerBeatOf, drummedBeatOf } from "../../../../shared/protocol/call.ts";
import { isWindUp } from "../../../../shared/protocol/names.ts";
import type { EnemyView } from "../../../../shared/protocol/actors.ts";
import { mix, progress, pulse, slowDown, smooth, TURN } from "../easing.ts";
import type { RenderScene } from "../scene.ts";
import { drawnWeight, followThroughWeight, isWalking, struckWeight } from "./attack-timing.ts";

/** The channels of a pose, in px and degrees, for a figure that faces right. Each look uses those that suit its body. */
const NEUTRAL = {
  lift: 0,
  /** How far the body is moved forward. */
  surge: 0,
  lean: 0,
  head: 0,
  jaw: 0,
  arm: 0,
  hand: 0,
  offArm: 0,
  offHand: 0,
  /** The spread of a tail, wings or a banner. */
  spread: 0,
  /** The swing of the legs, from −1 to 1. */
  stride: 0,
  /** Where an attack gathers, from the feet. */
  focusX: 0,
  focusY: 0,
};

export type JointPose = typeof NEUTRAL;

/** A key pose leaves alone the channels that it does not name. */
export type KeyPose = Readonly<Partial<JointPose>>;

interface MovePoses {
  readonly drawn: KeyPose;
  readonly struck: KeyPose;
}

export interface KeyPoses {
  readonly rest?: KeyPose;
  /** By move: the pose at the end of the wind-up, and the pose as the attack lands. */
  readonly poses?: Readonly<Record<string, MovePoses>>;
  /** The move that its tell leads into. The tell takes it part of the way to that move's drawn pose. */
  readonly tellBefore?: string;
  /** The pose in which it dies, and casts. */
  readonly cry?: KeyPose;
  readonly dormant?: KeyPose;
  /** Its poses while it is staggered, and while it leaps or escapes. */
  readonly dazed?: KeyPose;
  readonly leaping?: KeyPose;
  /** Its pose during a breather. */
  readonly resting?: KeyPose;
}

const CHANNELS = Object.keys(NEUTRAL) as readonly (keyof JointPose)[];
/** For a move that a look has no poses for. */
const DEFAULT_MOVE: MovePoses = {
  drawn: { surge: -10, lift: 6, lean: -16 },
  struck: { surge: 16, lift: -3, lean: 16 },
};
const NOTE_WIND_UP_BEATS = 0.7;
const TELL_WEIGHT = 0.7;
/** The pose of a timed state takes this many ticks to come, and as many to go. */
const CAST_EASE_TICKS = 18;

export const jointPoseOf = (...keys: readonly (KeyPose | undefined)[]): JointPose =>
  keys.reduce<JointPose>((all, key) => ({ ...all, ...key }), NEUTRAL);

function blend(pose: JointPose, toward: KeyPose | undefined, weight: number): void {
  for (const channel of CHANNELS) pose[channel] = mix(pose[channel], toward?.[channel] ?? pose[channel], weight);
}

/** Adds walking and breathing. A foot lands on each half beat. */
function sway(pose: JointPose, enemy: EnemyView, tick: number, beat: number): void {
  const walks = isWalking(enemy, tick);
  const breath = Math.sin(beat * Math.PI + enemy.id);
  pose.stride = walks ? Math.cos(beat * TURN + enemy.id * Math.PI) : 0;
  pose.lift += (walks ? 3 * (1 - Math.abs(pose.stride)) : 0) - 2.5 * pulse(beat);
  pose.lean += walks ? 4 : 0;
  pose.head += 2 * breath;
  pose.hand += 5 * breath;
  pose.offHand += 5 * breath;
  pose.spread += 4 * breath;
}

/** Draws back for a note of a call, and strikes it. `since` is the beats since the note, and is negative before it. */
function drum(pose: JointPose, { drawn, struck }: MovePoses, since: number): void {
  if (since >= 0) return blend(pose, struck, 1 - smooth(progress(since, 0.15, 0.6)));
  const share = progress(since, -NOTE_WIND_UP_BEATS, 0);
  blend(pose, drawn, drawnWeight(share));
  blend(pose, struck, struckWeight(share));
}

/** The pose is a function of the view alone. */
export function blendKeyPoses(
  { rest, poses = {}, tellBefore, cry, dormant, dazed, leaping, resting }: KeyPoses,
  enemy: EnemyView,
  { frame, beat }: Pick<RenderScene, "frame" | "beat">,
): JointPose {
  const { act, state } = enemy;
  const { tick } = frame.view;
  if (state === "dormant") return jointPoseOf(rest, dormant);
  const pose = jointPoseOf(rest);
  const share = progress(tick, enemy.actTick, enemy.actEndTick);
  const posesOf = (move = ""): MovePoses => poses[move] ?? DEFAULT_MOVE;
  sway(pose, enemy, tick, beat);
  const held =
    state === "cast" ? cry : state === "stagger" ? dazed : state === "leap" || state === "escape" ? leaping : undefined;
  if (held || state === "cast") {
    const ending = progress(tick, enemy.stateEndTick - CAST_EASE_TICKS, enemy.stateEndTick);
    blend(pose, held, slowDown(progress(tick - enemy.stateTick, 0, CAST_EASE_TICKS)) * (1 - smooth(ending)));
  } else if (act === "tell") blend(pose, posesOf(tellBefore).drawn, TELL_WEIGHT * slowDown(share));
  else if (act === "breather") blend(pose, resting, 1 - smooth(progress(tick - enemy.actEndTick, -CAST_EASE_TICKS, 0)));
  else if (isWindUp(act)) {
    blend(pose, posesOf(act).drawn, mix(act === tellBefore ? TELL_WEIGHT : 0, 1, drawnWeight(share)));
    blend(pose, posesOf(act).struck, struckWeight(share));
  }
  for (const call of frame.view.calls)
    for (const note of call.source === enemy.id ? call.notes : [])
      for (const beatOf of [drummedBeatOf, answerBeatOf]) drum(pose, posesOf(note.move), beat - beatOf(call, note));
  blend(pose, posesOf(enemy.lastMove).struck, followThroughWeight(frame, enemy));
  return pose;
}
