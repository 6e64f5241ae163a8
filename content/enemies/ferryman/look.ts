import {
  crackingDeath,
  drawGroundGlow,
  FAR,
  jointedLook,
  pulse,
  shotArt,
  TURN,
  type Rig,
} from "../../../client/render/look-api.ts";
import { EYES, FERRYMAN_PARTS, LAMP } from "./look/art.ts";

const WAVE = "M-30 20 C-14 12 -14 -20 8 -20 C20 -20 22 -8 14 -5 C12 -12 4 -10 4 -2 C4 8 12 14 14 20 Z";
const BOLT = "M10 -100 L-14 -36 L0 -40 L-16 26 L-2 20 L-12 100 L16 4 L2 10 L16 -56 L4 -52 Z";
const HALO_DRUMS = 7;

/** In his last stage a ring of small drums stands round his head. `share` unfolds it. */
function addHalo(rig: Rig, drum: Parameters<Rig["add"]>[0], beat: number, share: number): void {
  for (let index = 0; index < HALO_DRUMS; index++) {
    const angle = (0.44 + (0.62 * index) / (HALO_DRUMS - 1)) * TURN;
    const size = share * (1 + (Math.floor(beat) % 2 === index % 2 ? 0.25 * pulse(beat) : 0));
    rig.add(drum, Math.cos(angle) * 104 * share, -150 + Math.sin(angle) * 96 * share, 0, size);
  }
}

/**
 * A gaunt boatman in a rain cape, who poles his own skiff across the deck. His near hand drums and his far hand has the
 * oar, which `jaw` turns. He raises a sail for his second stage.
 */
export default jointedLook({
  height: 252,
  art: [FERRYMAN_PARTS, EYES, LAMP],
  glyph: "M4 9l7-6 7 6zM8 9l-1 8M14 9l1 8M2 16q2 5 6 5h8q4 0 6-5M21 2v11",
  portrait: { side: 390, feetX: 0.5 },
  rest: { arm: -10, hand: -95, offArm: -55, offHand: -55, jaw: 6 },
  dormant: { lean: 12, head: 26, lift: -8, arm: 0, hand: -50 },
  cry: { lift: 10, lean: -14, head: -24, arm: 130, hand: 30, offArm: -140, offHand: -20, jaw: 20 },
  poses: {
    breaker: {
      drawn: { lift: 6, lean: -9, head: -10, arm: -160, hand: -50 },
      struck: { lift: -10, lean: 9, head: 12, arm: -8, hand: -58, spread: 14 },
    },
    squall: {
      drawn: { lift: -6, lean: 3, arm: 60, hand: 40 },
      struck: { lift: 12, lean: -6, head: -20, arm: -135, hand: -15, offArm: -100, offHand: -60, jaw: -14 },
    },
    oarChop: {
      drawn: { surge: -14, lift: 10, lean: -16, head: -8, arm: -120, offArm: -170, offHand: -20, jaw: -60 },
      struck: { surge: 26, lift: -12, lean: 22, head: 6, arm: 30, offArm: -85, offHand: -5, jaw: 92 },
    },
    oarSweep: {
      drawn: { surge: -8, lift: -18, lean: 14, head: -8, offArm: 50, offHand: 10, jaw: -125 },
      struck: { surge: 14, lift: -24, lean: 24, arm: 60, offArm: -50, offHand: -10, jaw: 78 },
    },
    bowWave: {
      drawn: { surge: -20, lift: -8, lean: -12, offArm: -30, offHand: -30, jaw: 170 },
      struck: { surge: 22, lift: -14, lean: 16, offArm: -70, offHand: -10, jaw: 112 },
    },
    sheetLightning: {
      drawn: { lift: 16, lean: -8, head: -22, arm: 100, hand: 20, offArm: -160, offHand: -12, jaw: 8 },
      struck: { surge: 16, lean: 12, arm: 40, offArm: -95, offHand: -5, jaw: 66 },
    },
  },
  attacks: {
    oarChop: { trail: { centre: 70, rise: 230 } },
    bowWave: { shot: shotArt(WAVE, 14, 20) },
    sheetLightning: { shot: shotArt(BOLT, 14, 100) },
  },
  death: crackingDeath(700),
  drawGround: drawGroundGlow,
  assemble(rig, pose, { phase, stage, beat, palette, isDormant }) {
    const { surge, lift, lean, head, arm, hand, offArm, offHand, jaw, spread } = pose;
    const parts = FERRYMAN_PARTS[phase];
    const rock = isDormant ? 0 : 2 * Math.sin((beat * TURN) / 4);
    rig.at(surge, 0, rock, () => {
      rig.at(-72, -34, -rock * 2, () => {
        if (stage > 1) rig.add(parts.sail, 0, 0, spread / 2, Math.min(1, stage - 1));
        rig.add(parts.pole);
        rig.addLight(LAMP, palette.era[phase].glow, -46, -156, 0, 0.9 + 0.2 * pulse(beat));
      });
      rig.at(-8, -44 - lift, lean, () => {
        if (stage > 2) addHalo(rig, parts.smallDrum, beat, stage - 2);
        rig.at(26, -124, offArm, () => {
          rig.add(parts.arm, 0, 0, 0, 1, FAR);
          rig.at(0, 46, offHand, () => {
            rig.add(parts.oar, 0, 42, jaw - offArm - offHand);
            rig.add(parts.hand, 0, 0, 0, 1, FAR);
          });
        });
        rig.add(parts.body);
        rig.at(14, -142, head, () => {
          rig.add(parts.head);
          if (!isDormant) rig.addLight(EYES, palette.danger);
          rig.add(parts.hat, 4, -28);
        });
        rig.add(parts.drum, 62, -22, 8 - lean, 1 + spread / 110);
        rig.at(-8, -118, arm, () => {
          rig.add(parts.arm);
          rig.add(parts.mallet, 0, 46, hand);
        });
      });
      rig.add(parts.skiff);
    });
  },
});
