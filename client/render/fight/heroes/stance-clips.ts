import { linear, slowDown, speedUp } from "../easing.ts";
import { loop, once, type Clip, type PoseSpec } from "../rig/pose.ts";
import type { HeroClips } from "./hero-look.ts";

/** The single poses from which a hero's lesser clips are made. */
interface Stances {
  readonly rest: PoseSpec;
  /** Drawn back for the second strike of a chain, and for the third. */
  readonly low: PoseSpec;
  readonly high: PoseSpec;
  /** Its feet are left to `gait`. */
  readonly run: PoseSpec;
  readonly air: PoseSpec;
  readonly aim: PoseSpec;
  readonly reel: PoseSpec;
  readonly fallen: PoseSpec;
  /** In px: how far a running foot goes each way, how high it is lifted, and how far the hips rise and fall. */
  readonly gait: { readonly stride: number; readonly lift: number; readonly bounce: number };
}

/** The same pose with its hips so many px lower, and its head bowed to match. */
export const sunk = (pose: PoseSpec, px: number): PoseSpec => ({
  ...pose,
  hip: [pose.hip[0], pose.hip[1] - px],
  head: (pose.head ?? 0) + px * 1.5,
  flare: (pose.flare ?? 0) + px * 2,
});

const withGunHand = (aim: PoseSpec, x: number, y: number): PoseSpec => ({
  ...aim,
  hands: [aim.hands[0], aim.hands[1], x, y],
});

function runOf({ run, gait: { stride, lift, bounce } }: Stances): Clip {
  const [down, up] = [sunk(run, bounce), sunk(run, -bounce)];
  return loop(
    0.15,
    1,
    [0, { ...down, feet: [stride / 4, 0, -stride / 2, lift] }, linear],
    [0.28, { ...up, feet: [-stride, lift, stride, lift * 0.7] }, linear],
    [0.5, { ...down, feet: [-stride / 2, lift, stride / 4, 0] }, linear],
    [0.78, { ...up, feet: [stride, lift * 0.7, -stride, lift] }, linear],
  );
}

/** Every clip but a hero's strikes, Slam, dash and victory. An idle hero is lowest on the beat. */
export function clipsOfStances(
  stances: Stances,
): Omit<HeroClips, "strike1" | "strike2" | "strike3" | "slam" | "dash" | "victory"> {
  const { rest, low, high, air, aim, reel, fallen, gait } = stances;
  const bob = (pose: PoseSpec): Clip => loop(0.35, 1, [0, sunk(pose, gait.bounce + 1), speedUp], [0.55, pose]);
  return {
    idle: bob(rest),
    readyLow: bob(low),
    readyHigh: bob(high),
    run: runOf(stances),
    jump: once(0.08, [0, rest], [0.4, air], [1, { ...air, feet: rest.feet, flare: 60 }]),
    land: once(0.04, [0, sunk(low, 7)], [0.2, low]),
    shoot: once(0, [0, aim], [0.07, { ...withGunHand(aim, 22, 3), lean: -7 }, slowDown], [0.5, aim], [0.9, aim]),
    overheat: loop(0.2, 0.5, [0, sunk(withGunHand(aim, 23, -8), 2)], [0.25, withGunHand(aim, 22, 4)]),
    reload: once(0.05, [0, { ...withGunHand(aim, 19, 15), head: -12 }], [0.5, aim]),
    hitstun: once(0, [0, reel], [0.36, sunk(low, 4)]),
    down: loop(0.45, 4, [0, fallen], [2, sunk(fallen, 1)]),
    revive: once(0.3, [0, fallen], [1, sunk(low, 8)]),
  };
}
