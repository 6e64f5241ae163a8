import {
  addStrongFlame,
  addWeakCore,
  FAR,
  flat,
  INK,
  jointedLook,
  line,
  oval,
  part,
  partsByStrength,
  solid,
  taper,
  thorns,
} from "../../../client/render/look-api.ts";

const SKIN = "#f1e3bd";

const art = partsByStrength({ main: "#2f4f86", trim: "#d9822f", limb: "#39345a" }, (style) => ({
  body: part(
    ...style.spikes(thorns(15, [-20, -34, -150], [-23, -20, -175], [-13, -44, -125])),
    solid("M-16 4 C-30 -14 -26 -46 -4 -48 C14 -48 20 -30 14 4 Z", style.main, 5),
    ...style.chest("M-24 -26 L14 -34 L16 -26 L-24 -17 Z", oval(-6, -24, 11, 13), "M-14 -14 L-19 -7 L-13 -3"),
    solid("M-19 -3 L16 -3 L19 12 L6 9 L-2 15 L-10 9 L-22 12 Z", style.limb, 2),
  ),
  head: part(
    solid("M-10 -14 L-30 -20 L-24 -11 L-32 -3 L-10 -8 Z", style.trim, 1.5),
    solid(oval(0, -8, 13, 12), style.limb, 3),
    solid("M-13 -13 Q0 -20 13 -13 L13 -8 Q0 -14 -13 -8 Z", style.trim, 1.5),
    solid("M-7 -18 C-12 -34 8 -36 6 -18 Z", style.main, 2),
    flat("M3 -7 L13 -6 L12 0 L4 -2 Z", INK),
    flat("M5.5 -5.5 L11.5 -4.6 L11 -2 L6 -3 Z", style.eye),
  ),
  drum: part(
    ...style.spikes(thorns(10, [22, 2, 0], [20, 14, 20])),
    solid("M-19 -16 C-26 -2 -26 10 -18 24 L18 24 C26 10 26 -2 19 -16 Z", style.trim, 5),
    line("M-20 -10 L-11 20 L-4 -9 L4 20 L11 -9 L19 18", 1.5, INK),
    solid(oval(0, -16, 20, 7), SKIN, 1.5),
    flat(oval(0, -16, 7, 2.4), INK),
  ),
  arm: part(solid(taper(22, 6.5, 4.5), style.main, 2)),
  mallet: part(
    line("M0 14 L0 40", 5.5, INK),
    line("M0 14 L0 40", 2.6, SKIN),
    solid(taper(16, 4.5, 4.5), style.limb, 2),
    solid(oval(0, 42, 6.5), SKIN, 2),
  ),
  leg: part(solid("M-7 -2 L7 -2 L9 14 L4 26 L14 27 L14 32 L-5 32 L-3 15 Z", style.limb, 3)),
}));

/** A sailor behind a drum as wide as itself. It beats the skin for a low note, and cracks its mallets overhead for a high one. */
export default jointedLook({
  height: 104,
  art,
  glyph: "M4 12q8-4 16 0v7q-8 4-16 0zM4 12q8 4 16 0M3 2l7 7M21 2l-7 7",
  portrait: { side: 170, feetX: 0.44 },
  rest: { arm: -25, hand: -95, offArm: -45, offHand: -85 },
  poses: {
    breaker: {
      drawn: { lift: 5, lean: -12, head: -14, arm: -150, hand: -60, offArm: -165, offHand: -50 },
      struck: { lift: -7, lean: 14, head: 16, arm: -20, hand: -62, offArm: -30, offHand: -50, spread: 14 },
    },
    squall: {
      drawn: { lift: -5, lean: 4, arm: 70, hand: 50, offArm: -90, offHand: -10 },
      struck: { lift: 12, lean: -8, head: -24, arm: -195, hand: 40, offArm: -150, offHand: -50 },
    },
  },
  cry: { lift: 6, lean: -24, head: -30, arm: 120, offArm: -140 },
  assemble(rig, { lift, lean, head, arm, hand, offArm, offHand, spread, stride }, appearance) {
    const parts = art[appearance.strength];
    const addArm = (x: number, shoulder: number, elbow: number, tint?: number): void =>
      rig.at(x, -38, shoulder, () => {
        rig.add(parts.arm, 0, 0, 0, 1, tint);
        rig.add(parts.mallet, 0, 22, elbow, 1, tint);
      });
    rig.add(parts.leg, 2, -32, -24 * stride - 8, 1, FAR);
    rig.add(parts.leg, -16, -32, 24 * stride + 10);
    rig.at(-10, -36 - lift, lean, () => {
      addStrongFlame(rig, appearance, -14, -44, 1);
      addArm(6, offArm, offHand, FAR);
      rig.add(parts.body);
      addWeakCore(rig, appearance, -6, -24, 0.85);
      rig.add(parts.head, 3, -47, head);
      rig.add(parts.drum, 38, 0, 10 - lean, 1 + spread / 90);
      addArm(-4, arm, hand);
    });
  },
});
