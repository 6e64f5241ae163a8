import { WARDEN_STAGES } from "../../../shared/protocol/expedition.ts";
import { WARDEN_MOVES } from "../../../shared/protocol/names.ts";
import { ATTACK_SIGNS, signTint } from "../../../client/render/fight/art/attack-marks.ts";
import { NO_TINT } from "../../../client/render/fight/batch.ts";
import { DEGREE, mix, progress, pulse } from "../../../client/render/fight/easing.ts";
import { FAR, type Rig } from "../../../client/render/fight/rig/rig.ts";
import { burn, withSilhouettes, type Bearing, type Design } from "../../../client/render/fight/beasts/design.ts";
import type { Stance } from "../../../client/render/fight/beasts/stance.ts";
import { WARDEN_LIGHTS, WARDEN_PARTS as PARTS } from "./art.ts";

/** An arm's angle is from hanging straight down, outward, and a hand's is the further bend at the elbow. */
const bothArms = (arm: number, hand: number): Partial<Stance> => ({ arm, hand, offArm: arm, offHand: hand });

const WHEEL_RADIUS = 86;
/** Each further pair of arms is this many degrees from the first. */
const ARM_FAN = [-34, 38] as const;

/** From 0 to 1, as the limbs of this stage unfold. */
const grown = ({ stage }: Bearing, from: number): number => progress(stage, from - 1, from);
const isLastStage = ({ stage }: Bearing): boolean => stage > WARDEN_STAGES - 1;
const lightOf = (bearing: Bearing): number =>
  isLastStage(bearing) ? 0xfff0c0 : bearing.palette.era[bearing.phase].accent;

/** It bears the sign of each of the six attacks, and burns in the last stage. */
function hangWheel(rig: Rig, bearing: Bearing): void {
  const turn = bearing.isDormant ? 0 : bearing.beat * 3 * Math.ceil(bearing.stage);
  for (let tongue = isLastStage(bearing) ? -5 : 6; tongue <= 5; tongue++) {
    const size = grown(bearing, 3) * (tongue % 2 === 0 ? 1.9 : 1.3);
    rig.at(0, 0, tongue * 21, () => burn(rig, bearing, tongue, -WHEEL_RADIUS, size));
  }
  if (!bearing.isDormant)
    rig.addLight(WARDEN_LIGHTS.nimbus, isLastStage(bearing) ? bearing.palette.strong : lightOf(bearing));
  rig.add(PARTS.wheel, 0, 0, turn);
  WARDEN_MOVES.forEach((move, index) => {
    const angle = (turn + index * 60) * DEGREE;
    rig.at(Math.cos(angle) * WHEEL_RADIUS, Math.sin(angle) * WHEEL_RADIUS, 0, () => {
      rig.add(PARTS.socket);
      // Small, and in a socket, so that none is taken for a shot.
      if (!bearing.isDormant) rig.addLight(ATTACK_SIGNS[move], signTint(bearing.palette, move), 0, 0, 0, 0.55);
    });
  });
}

function hangArm(rig: Rig, y: number, arm: number, hand: number, size: number, tint: number): void {
  const hang = (): void => {
    rig.add(PARTS.upperArm, 0, 0, 0, 1, tint);
    rig.add(PARTS.forearm, 0, 50, -hand, 1, tint);
  };
  if (size > 0) rig.at(46, y, -arm, hang, size);
}

function hangHead(rig: Rig, jaw: number, bearing: Bearing): void {
  const { stage, isDormant } = bearing;
  if (stage > 1)
    rig.onBothSides(() => rig.add(PARTS.horn, 24, -50, 8, mix(0.8, 1.15, grown(bearing, 3)) * grown(bearing, 2)));
  rig.add(PARTS.throat);
  rig.add(PARTS.beard, 0, jaw - 3);
  rig.add(isLastStage(bearing) ? PARTS.skull : stage > 1 ? PARTS.crackedMask : PARTS.mask);
  rig.add(PARTS.crown, 0, -44);
  if (isDormant) return;
  rig.addLight(WARDEN_LIGHTS.eyes, lightOf(bearing));
  rig.addLight(WARDEN_LIGHTS.lamp, lightOf(bearing), 0, -44);
}

/** Two arms and a mask; then four, with horns and sails; then six, with its mask and breast burnt away. */
export const WARDEN: Design = {
  height: 252,
  shapes: [...withSilhouettes(PARTS), ...Object.values(WARDEN_LIGHTS)],
  rest: { lift: 10, ...bothArms(32, 78), focusY: -150 },
  dormant: { lift: -4, ...bothArms(8, -128), head: 5 },
  moves: {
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
  assemble(rig, stance, bearing) {
    const { surge, lift, lean, head, jaw, spread } = stance;
    const armOf = (isRight: boolean): [number, number] =>
      isRight ? [stance.arm, stance.hand] : [stance.offArm, stance.offHand];
    const atWaist = (hang: () => void): void => rig.at(surge, -114 - lift, lean, hang);
    atWaist(() => {
      const sail = isLastStage(bearing) ? PARTS.tornSail : PARTS.sail;
      if (bearing.stage > 1) rig.onBothSides(() => rig.add(sail, 26, -44, spread + 4, grown(bearing, 2)));
      rig.at(0, -118, 0, () => hangWheel(rig, bearing));
      rig.onBothSides((isRight) => {
        const [arm, hand] = armOf(isRight);
        ARM_FAN.forEach((fan, pair) => {
          hangArm(rig, -56 - fan / 3, mix(arm, 75, 0.4) + fan * 1.3, hand * 0.5, 0.92 * grown(bearing, pair + 2), FAR);
        });
      });
    });
    rig.add(PARTS.robe, surge, -114 - lift, lean * 1.2 + 2 * stance.stride);
    atWaist(() => {
      rig.add(isLastStage(bearing) ? PARTS.openChest : PARTS.chest);
      if (!bearing.isDormant)
        rig.addLight(WARDEN_LIGHTS.heart, lightOf(bearing), 0, -40, 0, 0.8 + 0.25 * pulse(bearing.beat));
      rig.onBothSides((isRight) => {
        hangArm(rig, -66, ...armOf(isRight), 1, NO_TINT);
        rig.add(PARTS.pauldron, 44, -78, -armOf(isRight)[0] / 8);
      });
      rig.at(0, -84, head, () => hangHead(rig, jaw, bearing), 1.08);
    });
  },
};
