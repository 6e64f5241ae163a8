import {
  addStrongFlame,
  addWeakCore,
  box,
  drawThrown,
  FAR,
  flat,
  INK,
  jointedLook,
  line,
  oval,
  part,
  partsByStrength,
  shape,
  solid,
  thorns,
} from "../../../client/render/look-api.ts";

const ROCKET = "M-4 0 L4 0 L4 -24 L7 -24 L0 -37 L-7 -24 L-4 -24 Z";
const CRACKER = shape(
  line("M0 -13 Q4 -20 9 -19", 1.6, "#ffe9a0"),
  solid(box(-7, -13, 7, 13), "#e23b3b", 2),
  flat(`${box(-7, -9, 7, -6)} ${box(-7, 6, 7, 9)}`, "#ffd76a"),
);

const art = partsByStrength({ main: "#2f6f8f", trim: "#e8632f", limb: "#3a3050" }, (style) => ({
  leg: part(solid("M-4 -2 L5 -2 L9 14 L3 28 L12 30 L12 33 L-3 33 L1 14 Z", style.limb, 2)),
  basket: part(
    solid("M-15 -20 L15 -20 L11 20 L-11 20 Z", style.limb, 4),
    line("M-14 -10 L14 -10 M-13 0 L13 0 M-12 10 L12 10", 1.6, style.trim),
  ),
  rocket: part(line("M0 0 L0 26", 2, INK), solid(ROCKET, style.trim, 2), line("M-4 -8 L4 -12", 2, style.eye)),
  body: part(
    ...style.spikes(thorns(12, [-6, -38, -120], [6, -41, -80])),
    solid("M-14 -30 Q0 -48 17 -34 L15 -6 L21 12 L6 6 L-3 13 L-17 8 Z", style.main, 6),
    ...style.chest("M-4 -30 L13 -30 L12 -14 L3 -9 L-5 -14 Z", oval(4, -19, 8, 10), "M0 -10 L-4 0 M9 -10 L12 -2"),
  ),
  head: part(
    solid("M-8 -14 Q-22 -24 -25 -10 Q-16 -14 -9 -7 Z", style.trim, 1.5),
    solid("M-9 -2 Q-13 -22 3 -21 Q12 -20 13 -11 L26 -5 L11 -2 Q2 5 -9 -2 Z", style.limb, 3),
    solid("M-10 -12 Q-8 -24 4 -23 Q12 -22 13 -15 Z", style.trim, 2),
    solid(oval(7, -9, 4.5), INK, 0),
    flat(oval(7.5, -9, 3), style.eye),
  ),
  arm: part(solid("M-4 -2 Q0 -7 4 -2 L7 22 L-6 24 Z", style.main, 2), solid(oval(0, 28, 4.5), style.limb, 1.5)),
}));

const ROCKETS = [-38, -16, 6];

/** A stooped pedlar under a basket of rockets. */
export default jointedLook({
  height: 92,
  art: [art, CRACKER],
  glyph: "M9 9h6v12H9zM12 9V6q0-3 4-3M19 2l2 2M19 5l2-3",
  portrait: { side: 160, feetX: 0.54 },
  rest: { lean: 14, head: -12, arm: -30, offArm: -55 },
  poses: {
    // It throws as the wind-up starts, and then covers its ears.
    cracker: {
      drawn: { lift: -8, lean: 30, head: 12, arm: -165, offArm: -150, spread: -12 },
      struck: { lift: 14, lean: -10, head: -30, arm: -200, offArm: 150, spread: 22 },
    },
  },
  cry: { lean: -24, head: -40, arm: -150, offArm: 130, spread: 40 },
  attacks: {
    cracker: {
      drawWindUp: (scene, figure, share) => drawThrown(scene, figure, share, CRACKER, { arc: 170, turns: 2 }),
    },
  },
  assemble(rig, { surge, lift, lean, head, arm, offArm, spread, stride }, appearance) {
    const parts = art[appearance.strength];
    rig.add(parts.leg, surge - 8, -33, 6 - 26 * stride, 1, FAR);
    rig.add(parts.leg, surge + 2, -33, 26 * stride - 4);
    rig.at(surge, -36 - lift, lean, () => {
      rig.add(parts.arm, 6, -30, offArm, 1, FAR);
      ROCKETS.forEach((degrees, index) => rig.add(parts.rocket, -34 + index * 8, -42, degrees + spread * (index - 1)));
      rig.add(parts.basket, -23, -18, -14);
      addStrongFlame(rig, appearance, 10, -52, 0.75);
      rig.add(parts.body);
      addWeakCore(rig, appearance, 4, -19, 0.85);
      rig.add(parts.head, 13, -36, head);
      rig.add(parts.arm, 2, -30, arm);
    });
  },
});
