import {
  addFire,
  crackingDeath,
  FAR,
  jointedLook,
  mix,
  NO_TINT,
  progress,
  pulse,
  type Appearance,
  type JointPose,
  type Rig,
} from "../../../client/render/look-api.ts";
import { drawAura, drawRoar, startRoar } from "../../../client/render/fight/enemies/boss-effects.ts";
import { MOON_RADIUS, ORRERY_PARTS as PARTS, PUPIL } from "./look/art.ts";

/** An arm's angle is from hanging straight down, outward, and a hand's is the further bend at the elbow. */
const bothArms = (arm: number, hand: number): Partial<JointPose> => ({ arm, hand, offArm: arm, offHand: hand });

/** Each stage's pair of arms is this many degrees from the first. */
const ARM_FAN = [0, 44, -42] as const;

/** From 0 to 1, as the parts of this stage unfold. */
const grown = ({ stage }: Appearance, from: number): number => progress(stage, from - 1, from);

/** It moves like a clock: a quick step on each beat. In degrees. */
const stepped = ({ beat, isDormant, stage }: Appearance): number =>
  isDormant ? 0 : (Math.floor(beat) - pulse(beat)) * 15 * Math.ceil(stage);

function addArms(rig: Rig, arm: number, hand: number, appearance: Appearance): void {
  PARTS.planets.forEach((planet, pair) => {
    const [size, tint] = [grown(appearance, pair + 1), pair === 0 ? NO_TINT : FAR];
    const addChildren = (): void => {
      rig.at(0, 104, -hand, () => {
        rig.add(PARTS.forearm, 0, 0, 0, 1, tint);
        rig.add(planet, 0, 62, arm + hand);
      });
      rig.add(PARTS.arm, 0, 0, 0, 1, tint);
    };
    if (size > 0) rig.at(30, 0, -(pair === 0 ? arm : mix(arm, 85, 0.5)) - (ARM_FAN[pair] ?? 0), addChildren, size);
  });
}

function addMoon(rig: Rig, { jaw, head }: JointPose, appearance: Appearance): void {
  const { stage, palette, phase } = appearance;
  const [asleep, waking, staring] = PARTS.moons;
  const freed = grown(appearance, 3);
  rig.at(0, -14 * freed, head, () => {
    for (let tongue = -3; freed > 0 && tongue <= 3; tongue++)
      rig.at(0, 0, tongue * 28, () =>
        addFire(rig, appearance, tongue, 6 - MOON_RADIUS, freed * (tongue % 2 === 0 ? 1.9 : 1.4)),
      );
    rig.add(stage > 2 ? staring : stage > 1 ? waking : asleep);
    if (stage > 1) rig.addLight(PUPIL, palette.era[phase].glow, 4, stage > 2 ? 0 : 5, 0, stage > 2 ? 1.3 : 0.55);
  });
  rig.onBothSides((isRight) => {
    const isBroken = stage > (isRight ? 1 : 2);
    rig.add(isBroken ? PARTS.brokenCage : PARTS.cage, 0, 68, jaw + 34 * freed);
  });
  if (stage <= 2) rig.add(PARTS.finial, 0, -66 - jaw, -14 * grown(appearance, 2));
}

/**
 * A moon in a brass cage, with planets on jointed arms. It sleeps through the first stage. In the second it has four
 * arms, and wakes as the cage cracks. In the third it has six, and burns red above the wreck of the cage.
 */
export default jointedLook({
  height: 260,
  art: [PARTS, PUPIL],
  glyph: "M7 11a5 5 0 1 0 10 0a5 5 0 1 0-10 0M12 16v6M7 12l-4 1V7M17 12l4 1V7M12 6V2",
  portrait: { side: 470, feetX: 0.5 },
  rest: { lift: 10, ...bothArms(76, 74), focusY: -160 },
  dormant: { lift: -4, ...bothArms(24, 130) },
  poses: {
    comet: {
      drawn: { surge: -16, lean: -14, arm: 168, hand: 70, offArm: 50, offHand: 40, focusX: -10, focusY: -310 },
      struck: { surge: 18, lean: 14, arm: 84, hand: 0, offArm: 100, offHand: 60, jaw: 5 },
    },
    eclipse: {
      drawn: { lift: 24, ...bothArms(150, 84), head: -20, focusY: -300 },
      struck: { lift: 0, ...bothArms(60, -20), head: 16, jaw: 8 },
    },
    sweep: {
      drawn: { lean: -20, arm: 140, hand: 0, offArm: 40, offHand: 0, spread: -60 },
      struck: { lean: 20, arm: 44, hand: 0, offArm: 136, offHand: 0, spread: 60 },
    },
    curtain: {
      drawn: { surge: -24, ...bothArms(90, 0), jaw: 4 },
      struck: { surge: 24, ...bothArms(96, -84), jaw: 10 },
    },
    stars: {
      drawn: { lift: -4, ...bothArms(56, -118), spread: 90 },
      struck: { lift: 30, ...bothArms(126, 6), jaw: 16, spread: 180 },
    },
    ring: {
      drawn: { lift: 70, ...bothArms(116, -96) },
      struck: { lift: -14, ...bothArms(36, 10), jaw: 8 },
    },
  },
  cry: { lift: 30, ...bothArms(118, 20), jaw: 20, spread: 120 },
  death: crackingDeath(1300),
  drawGround: drawAura,
  drawBehind: drawRoar,
  onEvent: startRoar,
  assemble(rig, pose, appearance) {
    const turn = stepped(appearance);
    rig.at(pose.surge, -150 - pose.lift, pose.lean, () => {
      rig.at(0, 0, turn / 3 + pose.spread, () => rig.onBothSides(() => rig.add(PARTS.ring)));
      rig.onBothSides((isRight) => {
        addArms(rig, isRight ? pose.arm : pose.offArm, isRight ? pose.hand : pose.offHand, appearance);
        rig.add(PARTS.gear, 42, 88, turn);
      });
      addMoon(rig, pose, appearance);
      rig.add(PARTS.pedestal, 0, 74);
    });
  },
});
