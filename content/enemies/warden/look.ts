import {
  addFire,
  crackingDeath,
  DEGREE,
  FAR,
  jointedLook,
  mix,
  NO_TINT,
  progress,
  pulse,
  type Appearance,
  type AttackLook,
  type JointPose,
  type Rig,
  type Shape,
} from "../../../client/render/look-api.ts";
import { drawAura, drawRoar, startRoar } from "../../../client/render/fight/enemies/boss-effects.ts";
import { drawChains } from "./look/chains.ts";
import { WARDEN_LIGHTS, WARDEN_PARTS as PARTS } from "./look/art.ts";
import beam from "../../attacks/beam/look.ts";
import lunge from "../../attacks/lunge/look.ts";
import rain from "../../attacks/rain/look.ts";
import ring from "../../attacks/ring/look.ts";
import seeker from "../../attacks/seeker/look.ts";
import volley from "../../attacks/volley/look.ts";

/** An arm's angle is from hanging straight down, outward, and a hand's is the further bend at the elbow. */
const bothArms = (arm: number, hand: number): Partial<JointPose> => ({ arm, hand, offArm: arm, offHand: hand });

const WHEEL_ATTACKS = [rain, volley, seeker, lunge, ring, beam];
const WHEEL_RADIUS = 86;
/** Each further pair of arms is this many degrees from the first. */
const ARM_FAN = [-34, 38] as const;

/** From 0 to 1, as the limbs of this stage unfold. */
const grown = ({ stage }: Appearance, from: number): number => progress(stage, from - 1, from);
const isLastStage = ({ stage }: Appearance): boolean => stage > 2;
const lampColour = (appearance: Appearance): number =>
  isLastStage(appearance) ? 0xfff0c0 : appearance.palette.era[appearance.phase].accent;

/** The wheel behind its head bears the sign of each of its six attacks, and burns in the last stage. */
function addWheel(rig: Rig, appearance: Appearance): void {
  const turn = appearance.isDormant ? 0 : appearance.beat * 3 * Math.ceil(appearance.stage);
  for (let tongue = isLastStage(appearance) ? -5 : 6; tongue <= 5; tongue++) {
    const size = grown(appearance, 3) * (tongue % 2 === 0 ? 1.9 : 1.3);
    rig.at(0, 0, tongue * 21, () => addFire(rig, appearance, tongue, -WHEEL_RADIUS, size));
  }
  if (!appearance.isDormant)
    rig.addLight(WARDEN_LIGHTS.nimbus, isLastStage(appearance) ? appearance.palette.strong : lampColour(appearance));
  rig.add(PARTS.wheel, 0, 0, turn);
  WHEEL_ATTACKS.forEach((attack: AttackLook & { readonly sign: Shape }, index) => {
    const angle = (turn + index * 60) * DEGREE;
    rig.at(Math.cos(angle) * WHEEL_RADIUS, Math.sin(angle) * WHEEL_RADIUS, 0, () => {
      rig.add(PARTS.socket);
      // Each sign is small and set in a socket, so that none is taken for a shot.
      if (!appearance.isDormant) rig.addLight(attack.sign, attack.signTint ?? appearance.palette.danger, 0, 0, 0, 0.55);
    });
  });
}

function addArm(rig: Rig, y: number, arm: number, hand: number, size: number, tint: number): void {
  const addChildren = (): void => {
    rig.add(PARTS.upperArm, 0, 0, 0, 1, tint);
    rig.add(PARTS.forearm, 0, 50, -hand, 1, tint);
  };
  if (size > 0) rig.at(46, y, -arm, addChildren, size);
}

function addHead(rig: Rig, jaw: number, appearance: Appearance): void {
  const { stage, isDormant } = appearance;
  if (stage > 1)
    rig.onBothSides(() => rig.add(PARTS.horn, 24, -50, 8, mix(0.8, 1.15, grown(appearance, 3)) * grown(appearance, 2)));
  rig.add(PARTS.throat);
  rig.add(PARTS.beard, 0, jaw - 3);
  rig.add(isLastStage(appearance) ? PARTS.skull : stage > 1 ? PARTS.crackedMask : PARTS.mask);
  rig.add(PARTS.crown, 0, -44);
  if (isDormant) return;
  rig.addLight(WARDEN_LIGHTS.eyes, lampColour(appearance));
  rig.addLight(WARDEN_LIGHTS.lamp, lampColour(appearance), 0, -44);
}

/**
 * In its first stage it has two arms and a mask. In the second it has four, with horns and sails. In the third it has
 * six, and its mask and breast are burnt away.
 */
export default jointedLook({
  height: 252,
  art: [PARTS, WARDEN_LIGHTS],
  glyph: "M3 6l5 5 4-8 4 8 5-5-2 14H5z",
  portrait: { side: 490, feetX: 0.5 },
  rest: { lift: 10, ...bothArms(32, 78), focusY: -150 },
  dormant: { lift: -4, ...bothArms(8, -128), head: 5 },
  tellBefore: "lunge",
  poses: {
    rain: {
      drawn: { lift: 20, ...bothArms(138, 14), spread: -14, focusY: -160 },
      struck: { lift: 8, ...bothArms(104, 10), jaw: 5, spread: 6 },
    },
    volley: {
      drawn: { surge: -12, lean: -9, arm: 92, hand: 0, offArm: 100, offHand: -165, head: 8, focusX: 160, focusY: -210 },
      struck: { surge: 14, lean: 9, arm: 76, hand: 0, offArm: 70, offHand: 20, jaw: 4 },
    },
    seeker: {
      drawn: { lift: 0, ...bothArms(40, -112), spread: -34, focusY: -136 },
      struck: { lift: 18, ...bothArms(66, 10), jaw: 7, spread: 10 },
    },
    lunge: {
      drawn: { surge: -26, lift: -8, lean: 20, head: -14, arm: -42, hand: -30, offArm: 72, offHand: 30, spread: 34 },
      struck: {
        surge: 22,
        lift: 14,
        lean: 32,
        head: -22,
        jaw: 10,
        arm: 124,
        hand: 0,
        offArm: 50,
        offHand: 0,
        spread: 44,
      },
    },
    ring: {
      drawn: { lift: 66, ...bothArms(104, -92), spread: -26 },
      struck: { lift: -14, ...bothArms(16, -10), jaw: 8, spread: 28 },
    },
    beam: {
      drawn: { lift: 26, ...bothArms(88, 88), jaw: 9, spread: 8, focusY: -302 },
      struck: { lift: 18, ...bothArms(90, 0), jaw: 14, spread: -8 },
    },
  },
  cry: { lift: 30, ...bothArms(112, 26), jaw: 15, spread: -18 },
  death: crackingDeath(1300),
  drawGround: drawAura,
  drawBehind: drawRoar,
  drawOver: drawChains,
  onEvent: startRoar,
  assemble(rig, pose, appearance) {
    const { surge, lift, lean, head, jaw, spread } = pose;
    const armOf = (isRight: boolean): [number, number] =>
      isRight ? [pose.arm, pose.hand] : [pose.offArm, pose.offHand];
    const atWaist = (addChildren: () => void): void => rig.at(surge, -114 - lift, lean, addChildren);
    atWaist(() => {
      const sail = isLastStage(appearance) ? PARTS.tornSail : PARTS.sail;
      if (appearance.stage > 1) rig.onBothSides(() => rig.add(sail, 26, -44, spread + 4, grown(appearance, 2)));
      rig.at(0, -118, 0, () => addWheel(rig, appearance));
      rig.onBothSides((isRight) => {
        const [arm, hand] = armOf(isRight);
        ARM_FAN.forEach((fan, pair) => {
          addArm(
            rig,
            -56 - fan / 3,
            mix(arm, 75, 0.4) + fan * 1.3,
            hand * 0.5,
            0.92 * grown(appearance, pair + 2),
            FAR,
          );
        });
      });
    });
    rig.add(PARTS.robe, surge, -114 - lift, lean * 1.2 + 2 * pose.stride);
    atWaist(() => {
      rig.add(isLastStage(appearance) ? PARTS.openChest : PARTS.chest);
      if (!appearance.isDormant)
        rig.addLight(WARDEN_LIGHTS.heart, lampColour(appearance), 0, -40, 0, 0.8 + 0.25 * pulse(appearance.beat));
      rig.onBothSides((isRight) => {
        addArm(rig, -66, ...armOf(isRight), 1, NO_TINT);
        rig.add(PARTS.pauldron, 44, -78, -armOf(isRight)[0] / 8);
      });
      rig.at(0, -84, head, () => addHead(rig, jaw, appearance), 1.08);
    });
  },
});
