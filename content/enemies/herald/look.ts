import {
  addStrongFlame,
  addWeakCore,
  box,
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
} from "../../../client/render/look-api.ts";

const art = partsByStrength({ main: "#54406e", trim: "#f58a4b", limb: "#3a3050" }, (style) => ({
  robe: part(
    solid("M-20 -8 L20 -8 L30 34 L14 24 L6 40 L-6 26 L-22 42 L-26 26 L-44 34 Z", style.trim, 5),
    solid("M-22 -56 L22 -56 L15 -12 L22 22 L4 12 L-8 24 L-16 12 L-32 20 L-16 -14 Z", style.main, 8),
    ...style.chest(
      "M-13 -44 L15 -44 L10 -18 L1 -10 L-9 -18 Z",
      oval(0, -28, 12, 15),
      "M-4 -14 L-9 -2 L-4 8 M8 -16 L12 -4",
    ),
    ...style.spikes(thorns(20, [-26, -56, -140], [26, -56, -45])),
    solid("M-38 -60 Q0 -54 36 -60 Q28 -42 14 -44 L0 -38 L-14 -44 Q-30 -42 -38 -60 Z", style.limb, 4),
  ),
  head: part(
    solid("M-4 -22 Q-22 -34 -40 -28 Q-26 -24 -20 -18 Q-28 -16 -34 -8 Q-18 -12 -6 -8 Z", style.trim, 3),
    solid("M-8 4 L-11 -18 C-8 -32 12 -30 16 -20 L50 -8 L14 -6 L6 4 Z", style.main, 4),
    solid("M15 -20 L50 -8 L13 -6 Z", "#e8edf0", 2),
    flat("M-3 -22 L14 -17 L11 -10 L0 -13 Z", INK),
    flat("M1 -19 L11 -16 L10 -13 L2 -15 Z", style.eye),
  ),
  stilt: part(
    solid("M-5 0 L5 0 L-2 30 L3 62 L15 68 L-9 68 L-3 61 L-10 30 Z", style.limb, 2),
    solid(oval(-6, 30, 5), style.trim, 1.5),
  ),
  sleeve: part(
    solid("M-7 -3 Q0 -9 7 -3 L9 32 L-18 40 Z", style.main, 5),
    line("M8 30 L-15 37", 3, style.trim),
    solid(oval(2, 37, 5.5), style.limb, 1.5),
  ),
  horn: part(
    solid("M-26 -2 L34 -4 Q52 -6 62 -18 L62 18 Q52 6 34 4 L-26 2 Z", "#d5dbe6", 3),
    solid(`${box(8, -5, 13, 5)} ${box(28, -6, 33, 6)}`, style.trim, 1),
    solid(oval(62, 0, 5, 18), style.limb, 1),
  ),
  banner: part(
    solid(box(-2, -96, 2, 0), style.limb, 1),
    solid("M-2 -92 Q-26 -100 -58 -88 L-42 -76 L-60 -60 Q-28 -68 -2 -58 Z", style.trim, 4),
    line(`${oval(-22, -78, 7)} M-35 -73 L-9 -83`, 2, INK),
    solid(thorns(16, [0, -95, -90]), "#d5dbe6", 1),
  ),
}));

/** A crane on stilts, with a banner at its back and a long horn. */
export default jointedLook({
  ...ELITE_EFFECTS,
  height: 160,
  art,
  glyph: "M6 22V2M6 4h14l-4 5 4 5H6",
  portrait: { side: 232, feetX: 0.48 },
  rest: { arm: -25, hand: 75, offArm: 25, focusY: -120 },
  tellBefore: "lunge",
  poses: {
    seeker: {
      drawn: { lean: -12, head: -35, arm: -150, hand: 75, spread: -14, focusX: 26, focusY: -222 },
      struck: { lean: 8, arm: -120, hand: 85, spread: 10 },
    },
    volley: {
      drawn: { surge: -8, lean: -10, arm: -95, hand: 100, offArm: 80, focusX: 100, focusY: -132 },
      struck: { surge: 10, lean: 12, arm: -100, hand: 95, offArm: 60 },
    },
    lunge: {
      drawn: { surge: -18, lift: -16, lean: 38, head: -34, arm: 50, hand: 100, offArm: 70, spread: -30, stride: 1 },
      struck: { surge: 24, lift: -6, lean: 66, head: -62, arm: 20, hand: 90, offArm: 40, spread: -45, stride: -1.5 },
    },
    beam: {
      drawn: {
        lift: -10,
        lean: 14,
        head: 10,
        arm: -60,
        hand: 62,
        offArm: -70,
        spread: -40,
        stride: 1.2,
        focusX: 116,
        focusY: -70,
      },
      struck: { surge: -14, lift: -8, lean: -16, arm: -55, hand: 70, offArm: -60, spread: -20, stride: 1.2 },
    },
  },
  cry: { lean: -26, head: -45, arm: -130, offArm: 120, spread: -25 },
  assemble(rig, { surge, lift, lean, head, arm, hand, offArm, spread, stride }, appearance) {
    const parts = art[appearance.strength];
    rig.add(parts.stilt, surge - 6, -68 - lift / 2, 6 - 24 * stride, 1, FAR);
    rig.add(parts.stilt, surge + 8, -68 - lift / 2, 24 * stride - 4, 1, NO_TINT);
    rig.at(surge, -76 - lift, lean, () => {
      rig.add(parts.banner, -16, -26, spread - 12);
      rig.add(parts.sleeve, -20, -46, offArm, 1, FAR);
      addStrongFlame(rig, appearance, 2, -80, 1.15);
      rig.add(parts.robe);
      addWeakCore(rig, appearance, 0, -27, 1.1);
      rig.add(parts.head, 2, -58, head);
      rig.at(20, -46, arm, () => {
        rig.add(parts.horn, 2, 37, hand);
        rig.add(parts.sleeve);
      });
    });
  },
});
