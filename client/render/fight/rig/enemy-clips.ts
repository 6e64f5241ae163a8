import type { EnemyMove } from "../../../../shared/protocol/names.ts";
import { linear, slowDown, smooth, speedUp } from "../easing.ts";
import { loop, once, type Clip, type PoseSpec } from "./pose.ts";

export interface MoveClips {
  /** In shares of the wind-up, so that it falls on the beat however long that is. */
  readonly windUp: Clip;
  readonly followThrough: Clip;
}

/** An enemy has clips only for what it can do: for the rest it stands or walks. */
export interface EnemyClips {
  readonly idle: Clip;
  readonly walk: Clip;
  /** How far one loop of the walk carries it, in px. */
  readonly stride: number;
  readonly moves: Readonly<Partial<Record<EnemyMove, MoveClips>>>;
  readonly tell?: Clip;
  readonly breather?: Clip;
  readonly air?: Clip;
  readonly dormant?: Clip;
  /** In shares of the leap. */
  readonly leap?: Clip;
  readonly landing?: Clip;
  readonly dash?: Clip;
  readonly cast?: Clip;
  readonly stagger?: Clip;
}

/** A strong minion's next wind-up starts as its blow falls, so a follow-through has to be short. */
const FOLLOW_THROUGH_BEATS = 0.36;

/** A slow wind-up, a last strain, a very fast strike that arrives on the beat, and an overshoot. */
export const move = (drawn: PoseSpec, strained: PoseSpec, impact: PoseSpec, overshoot: PoseSpec): MoveClips => ({
  windUp: once(0.32, [0, drawn], [0.4, drawn], [0.9, strained, smooth], [1, impact, speedUp]),
  followThrough: once(0, [0, impact], [0.12, overshoot, slowDown], [FOLLOW_THROUGH_BEATS, impact]),
});

/** Lowest on the beat. */
export const bob = (low: PoseSpec, high: PoseSpec): Clip => loop(0.4, 1, [0, low, speedUp], [0.55, high]);

/** Two steps, each `step` px long, with the feet lifted by `lift`. */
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
