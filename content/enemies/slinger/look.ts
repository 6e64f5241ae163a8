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
  WHITE,
} from "../../../client/render/look-api.ts";

const art = partsByStrength({ main: "#7a4a3c", trim: "#e8b040", limb: "#5c3830" }, (style) => ({
  body: part(
    ...style.spikes(thorns(14, [-12, -20, -165], [-8, -30, -140], [0, -36, -115])),
    solid("M-11 6 C-20 -14 -10 -40 8 -38 C24 -34 18 -14 9 6 Z", style.main, 4),
    ...style.chest("M-8 -30 L0 -35 L14 -6 L9 1 Z", oval(3, -17, 8, 10), "M-4 -12 L-10 -6 L-8 0"),
  ),
  head: part(
    solid("M-4 -14 L-14 -24 L-11 -12 L-21 -10 L-13 -3 L-18 7 L-4 9 Z", style.trim, 2),
    solid("M-9 -2 C-9 -18 12 -18 13 -6 L22 -1 Q24 8 14 10 L0 9 Q-9 6 -9 -2 Z", style.main, 3),
    solid("M3 -9 L13 -7 L22 -1 Q24 8 14 10 L6 8 Z", "#e0c8a8", 1.5),
    flat(`M2 -9 L15 -5 L12 -1 L4 -2 Z ${oval(20, 1, 1.4)}`, INK),
    flat("M6 -6 L12 -4.5 L11 -2.5 L7 -3.5 Z", style.eye),
    flat("M14 7 L16 14 L18 7 Z", WHITE),
  ),
  arm: part(solid(taper(40, 5.5, 3.5), style.limb, 2), solid(oval(1, 42, 6), style.main, 2)),
  sling: part(line("M-2 0 L-5 20 M2 0 L5 20", 1.8, style.trim), solid(oval(0, 25, 8), style.trim, 2.5)),
  leg: part(solid("M-6 -3 L6 -5 L17 11 L6 25 L15 27 L15 31 L-3 31 L-2 23 L6 12 L-6 5 Z", style.limb, 2)),
  tail: part(
    line("M0 0 C-30 8 -42 -22 -30 -38 C-20 -48 -12 -34 -22 -30", 7, INK),
    line("M0 0 C-30 8 -42 -22 -30 -38 C-20 -48 -12 -34 -22 -30", 4, style.main),
  ),
}));

/** A stooped cliff ape with a curled tail, and a sling held over its head. */
export default jointedLook({
  height: 84,
  art,
  glyph: "M9 21l2-6-2-5 5-2 3 3M14 8l2-5 4 1M11 15c-8 3-9-6-5-6M15 12l3 9",
  portrait: { side: 160, feetX: 0.5 },
  rest: { lean: 14, arm: -172, hand: -110, offArm: -30, focusX: -40, focusY: -96 },
  poses: {
    comet: {
      drawn: {
        surge: -9,
        lean: -16,
        head: 14,
        arm: -225,
        hand: 700,
        offArm: -90,
        spread: 20,
        focusX: -50,
        focusY: -100,
      },
      struck: { surge: 14, lean: 34, head: -22, arm: -110, hand: 720, offArm: 40, spread: -20 },
    },
  },
  cry: { lift: 8, lean: -24, head: -30, arm: -200, offArm: -140 },
  assemble(rig, { surge, lift, lean, head, arm, hand, offArm, spread, stride }, appearance) {
    const parts = art[appearance.strength];
    rig.add(parts.leg, surge / 2 + 2, -31, 30 * stride, 1, FAR);
    rig.at(surge - 4, -32 - lift, lean, () => {
      rig.add(parts.tail, -8, 0, spread * 1.5 - lean);
      rig.at(0, -32, arm - lean, () => {
        rig.add(parts.sling, 1, 43, hand);
        rig.add(parts.arm, 0, 0, 0, 1, FAR);
      });
      addStrongFlame(rig, appearance, -8, -30, 0.85);
      rig.add(parts.body);
      addWeakCore(rig, appearance, 3, -17, 0.7);
      rig.add(parts.arm, 12, -28, offArm - 20 * stride);
      rig.add(parts.head, 16, -40, head - lean / 2);
    });
    rig.add(parts.leg, surge / 2 - 8, -31, -30 * stride);
  },
});
