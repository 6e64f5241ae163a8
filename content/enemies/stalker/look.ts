import {
  addStrongFlame,
  addWeakCore,
  ELITE_EFFECTS,
  FAR,
  flat,
  INK,
  jointedLook,
  line,
  NO_TINT,
  oval,
  part,
  partsByStrength,
  solid,
  thorns,
  WHITE,
} from "../../../client/render/look-api.ts";

const art = partsByStrength({ main: "#962a3e", trim: "#d39a3e", limb: "#40334f" }, (style) => ({
  shell: part(
    ...style.spikes(thorns(22, [-30, -20, -125], [-14, -29, -108], [6, -31, -92])),
    solid("M-44 8 Q0 32 40 10 L30 -6 L-36 -6 Z", style.limb, 4),
    solid(
      "M-50 8 C-52 -26 -12 -38 14 -32 C34 -28 44 -12 42 8 L28 2 L18 13 L4 5 L-8 15 L-22 6 L-34 15 Z",
      style.main,
      9,
    ),
    line("M-30 -21 Q-20 -8 -22 5 M20 -29 Q30 -14 28 1", 1.5, INK),
    ...style.chest(
      "M-16 -28 L12 -29 L16 -8 L0 1 L-14 -7 Z",
      oval(-1, -12, 17, 13),
      "M-17 -15 L-30 -10 L-38 -15 M12 -22 L19 -28",
    ),
  ),
  head: part(
    solid("M-4 -14 C0 -34 18 -44 36 -44 C20 -36 14 -28 12 -14 Z", style.trim, 3),
    solid("M-12 -12 C0 -26 26 -20 36 2 L26 10 L0 14 Q-16 6 -12 -12 Z", style.main, 5),
    flat("M0 -10 L32 -1 L25 7 L4 4 Z", INK),
    flat("M5 -6 L14 -3 L12 2 L7 1 Z M17 -2 L23 0 L21 4 L17 3 Z M25 0 L29 1 L25 5 Z", style.eye),
  ),
  fang: part(solid("M-4 -3 L10 -4 Q24 4 22 22 Q14 8 -2 7 Z", "#f4e6c8", 2)),
  leg: part(
    solid("M-3 -5 L28 -22 L34 -13 L2 7 Z", style.limb, 3),
    solid("M25 -22 L36 -29 Q52 6 42 44 Q38 10 25 -12 Z", style.main, 4),
  ),
  arm: part(solid("M-6 -4 Q0 -10 6 -4 L5 36 L-5 36 Z", style.limb, 3)),
  scythe: part(
    solid("M-8 4 C-6 -20 40 -30 70 10 L54 3 L50 9 L40 1 L34 8 L26 1 L8 9 Z", style.main, 5),
    flat("M4 -10 C24 -22 50 -14 70 10 C48 -8 26 -14 4 -10 Z", WHITE),
    solid(oval(0, 1, 7), style.trim, 2),
  ),
  joint: part(
    ...style.spikes(thorns(13, [-8, -12, 190])),
    solid("M-10 2 L-12 -22 Q0 -30 12 -22 L9 2 Q0 7 -10 2 Z", style.main, 4),
    line("M-10 -20 Q0 -26 10 -20", 2.4, style.trim),
  ),
  sting: part(
    solid("M-9 0 C-22 -18 -6 -30 0 -32 Q8 -40 20 -48 Q14 -34 12 -24 C16 -14 14 -6 8 0 Z", style.trim, 4),
    solid(oval(0, -15, 5, 7), style.eye, 1),
  ),
}));

const TAIL_JOINTS = 4;

/** A tide-pool scorpion as big as a boat: arched legs, two scythes and a lantern for a sting. */
export default jointedLook({
  ...ELITE_EFFECTS,
  height: 130,
  art,
  glyph: "M7 3q-4 9-2 18M14 3q-4 9-2 18M21 3q-4 9-2 18",
  portrait: { side: 256, feetX: 0.42 },
  rest: { arm: -55, hand: 60, offArm: -85, offHand: 70, focusY: -150 },
  tellBefore: "lunge",
  poses: {
    seeker: { drawn: { lift: -8, lean: 10, spread: -24, focusX: -62, focusY: -176 }, struck: { lean: 16, spread: 14 } },
    rain: {
      drawn: { lift: 8, lean: -18, head: -28, jaw: -30, arm: -20, offArm: -35, focusX: 66, focusY: -112 },
      struck: { lift: -6, lean: 4, head: 6, jaw: -36, arm: -20, offArm: -35 },
    },
    lunge: {
      drawn: { surge: -24, lift: -20, lean: 8, arm: -150, hand: 60, offArm: -175, offHand: 70, spread: -18 },
      struck: { surge: 24, lift: 6, lean: 6, jaw: -30, arm: -85, hand: 100, offArm: -100, offHand: 95, spread: -26 },
    },
    ring: {
      drawn: { lift: 22, lean: -26, arm: -130, hand: 70, offArm: -150, offHand: 80, spread: 8 },
      struck: { lift: -18, lean: 12, arm: -70, hand: 110, offArm: -85, offHand: 120 },
    },
  },
  cry: { lift: 16, lean: -30, head: -25, jaw: -35, arm: -130, offArm: -160, spread: -20 },
  assemble(rig, { surge, lift, lean, head, jaw, arm, hand, offArm, offHand, spread, stride }, appearance) {
    const parts = art[appearance.strength];
    const addClaw = (x: number, shoulder: number, elbow: number, tint: number): void =>
      rig.at(x, 8, shoulder, () => {
        rig.add(parts.arm, 0, 0, 0, 1, tint);
        rig.add(parts.scythe, 0, 36, elbow, 0.9, tint);
      });
    const addTail = (joints: number): void => {
      if (joints === 0) return void rig.add(parts.sting, 0, 0, 20);
      rig.add(parts.joint);
      rig.at(0, -23, 31 + spread, () => addTail(joints - 1), 0.95);
    };
    const addLegs = (y: number, swing: number, tint: number): void =>
      rig.at(surge / 2 - 6, y - lift * 0.8, 0, () =>
        rig.onBothSides((isRight) =>
          rig.add(parts.leg, tint === FAR ? 30 : 10, 0, (isRight ? swing : -swing) + lift * 0.6, 1, tint),
        ),
      );
    addLegs(-50, -12 * stride, FAR);
    rig.at(surge - 4, -58 - lift, lean, () => {
      rig.at(-40, -4, -52, () => addTail(TAIL_JOINTS));
      addClaw(36, offArm, offHand, FAR);
      addStrongFlame(rig, appearance, -4, -28, 1.4);
      rig.add(parts.shell);
      addWeakCore(rig, appearance, -1, -12, 1.25);
      rig.at(42, -8, head, () => {
        rig.add(parts.fang, 18, 9, jaw);
        rig.add(parts.head);
      });
    });
    addLegs(-42, 12 * stride, NO_TINT);
    rig.at(surge - 4, -58 - lift, lean, () => addClaw(26, arm, hand, NO_TINT));
  },
});
