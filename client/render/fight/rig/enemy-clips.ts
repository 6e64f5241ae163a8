import { isWindUp } from "../../../../shared/protocol/names.ts";
import type { EnemyView } from "../../../../shared/protocol/actors.ts";
import { beatsBetween } from "../../beats.ts";
import { linear, progress, slowDown, smooth, speedUp } from "../easing.ts";
import type { RenderScene } from "../scene.ts";
import type { ClipTarget } from "./clip-player.ts";
import { loop, once, type Clip, type PoseSpec } from "./pose.ts";

export interface MoveClips {
  /** Its keys are in shares of the wind-up, so that the attack lands on the beat however long the wind-up is. */
  readonly windUp: Clip;
  readonly followThrough: Clip;
}

/** An enemy needs clips only for the states that it has. In any other it stands or walks. */
export interface EnemyClips {
  readonly idle: Clip;
  readonly walk: Clip;
  /** How far one loop of the walk carries it, in px. */
  readonly stride: number;
  readonly moves: Readonly<Record<string, MoveClips>>;
  readonly tell?: Clip;
  readonly breather?: Clip;
  readonly air?: Clip;
  readonly dormant?: Clip;
  /** Its keys are in shares of the leap. */
  readonly leap?: Clip;
  readonly landing?: Clip;
  readonly dash?: Clip;
  readonly cast?: Clip;
  readonly stagger?: Clip;
}

/** A strong minion starts its next wind-up as its attack lands, so a follow-through has to be short. */
const FOLLOW_THROUGH_BEATS = 0.36;

/** A slow wind-up to `drawn` and `strained`, a very fast strike that reaches `impact` on the beat, and an overshoot. */
export const moveClips = (drawn: PoseSpec, strained: PoseSpec, impact: PoseSpec, overshoot: PoseSpec): MoveClips => ({
  windUp: once(0.32, [0, drawn], [0.4, drawn], [0.9, strained, smooth], [1, impact, speedUp]),
  followThrough: once(0, [0, impact], [0.12, overshoot, slowDown], [FOLLOW_THROUGH_BEATS, impact]),
});

/** An idle loop that is lowest on the beat. */
export const bob = (low: PoseSpec, high: PoseSpec): Clip => loop(0.4, 1, [0, low, speedUp], [0.55, high]);

/** A loop of two steps, each `step` px long, with the feet lifted by `lift` px. */
export function walk(stance: PoseSpec, step: number, lift: number): Clip {
  const [x, y] = stance.hip;
  const half = step / 2;
  const apart = { ...stance, hip: [x, y - lift / 4], lean: (stance.lean ?? 0) + 3 } as const;
  const passing = { ...stance, hip: [x, y + lift / 8], weapon: (stance.weapon ?? 0) - 4 } as const;
  return loop(
    0.25,
    1,
    [0, { ...apart, feet: [half, 0, -half, 0] }, linear],
    [0.25, { ...passing, feet: [0, 0, 0, lift] }, linear],
    [0.5, { ...apart, feet: [-half, 0, half, 0] }, linear],
    [0.75, { ...passing, feet: [0, lift, 0, 0] }, linear],
  );
}

/** Chooses an enemy's clip from the view. A move with no clips of its own borrows those of the enemy's first move. */
export function playEnemyClip(
  player: ClipTarget,
  enemy: EnemyView,
  clips: EnemyClips,
  { frame, beat }: Pick<RenderScene, "frame" | "beat">,
): void {
  const { act, state } = enemy;
  const { tick } = frame.view;
  const clipsOf = (name: string): MoveClips | undefined => clips.moves[name] ?? Object.values(clips.moves)[0];
  const actShare = progress(tick, enemy.actTick, enemy.actEndTick);
  const followBeats = beatsBetween(frame, enemy.lastMoveTick, tick);
  const follow = clipsOf(enemy.lastMove)?.followThrough;
  const windUp = isWindUp(act) ? clipsOf(act)?.windUp : undefined;
  if (state === "dormant" && clips.dormant) player.play(clips.dormant, 0);
  else if (state === "leap" && clips.leap) player.play(clips.leap, progress(tick, enemy.stateTick, enemy.stateEndTick));
  else if (state === "stagger" && clips.stagger) player.play(clips.stagger, beatsBetween(frame, enemy.stateTick, tick));
  else if (follow && followBeats >= 0 && followBeats < follow.length) player.play(follow, followBeats);
  else if (windUp) player.play(windUp, actShare);
  else if (state === "cast" && clips.cast) player.play(clips.cast, beat);
  else if (state === "dash" && clips.dash) player.play(clips.dash, 0);
  else if (act === "tell" && clips.tell) player.play(clips.tell, actShare);
  else if (act === "breather" && clips.breather) player.play(clips.breather, beat);
  else if (enemy.z > 0 && clips.air) player.play(clips.air, 0);
  else if (clips.landing && player.beatsSinceCue < clips.landing.length)
    player.play(clips.landing, player.beatsSinceCue);
  else if (player.isMoving) player.play(clips.walk, player.walked / clips.stride);
  else player.play(clips.idle, beat);
}
