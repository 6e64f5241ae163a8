import {
  addStrongFlame,
  addWeakCore,
  box,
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

const art = partsByStrength({ main: "#b8623c", trim: "#ffc060", limb: "#8a7480" }, (style) => ({
  body: part(
    solid("M-20 -30 L-24 -62 L-29 -66 L-10 -68 L-12 -62 L-8 -36 Z", style.limb, 3),
    ...style.spikes(thorns(13, [-27, -18, -160], [-24, -32, -140], [-28, -4, 175])),
    solid("M-22 10 C-38 -10 -28 -42 -2 -42 C22 -42 34 -14 24 10 Z", style.main, 6),
    ...style.chest("M0 -22 L22 -22 Q27 -8 22 4 L0 4 Z", oval(9, -10, 12, 12), "M-2 -14 L-12 -20 L-14 -10 M2 0 L-6 7"),
    line("M5 -20 L5 2 M11 -20 L11 2 M17 -20 L17 2", 1.8, INK),
    solid(box(-24, 6, 26, 13), style.limb, 2),
  ),
  head: part(
    solid("M-9 6 L-10 -8 Q0 -17 12 -8 L16 7 Z", style.limb, 3),
    solid("M-13 -7 Q0 -23 13 -9 L24 -6 L22 -3 L-13 -3 Z", style.trim, 2),
    flat(`${oval(5, 1, 2.6)} ${oval(12, 1, 2.2)}`, style.eye),
  ),
  leg: part(solid("M-8 -2 L8 -2 L6 14 L16 18 L16 25 L-8 25 Z", style.limb, 3)),
  arm: part(solid(taper(26, 9, 7), style.main, 3), solid(oval(0, 29, 7), style.limb, 2)),
  shovel: part(
    solid(box(-24, -2.5, 40, 2.5), "#8a6238", 1.5),
    solid("M36 -6 L42 -13 L66 -12 Q76 0 66 12 L42 13 L36 6 Z", style.limb, 3),
    flat(`${oval(52, -3, 6, 5)} ${oval(61, 3, 5, 4)}`, style.eye),
  ),
}));

/** A pot-bellied stove in a flat cap, with a flue on its back and a long shovel. */
export default jointedLook({
  height: 96,
  art,
  glyph: "M6 21c-3-6 0-11 5-11s7 5 5 11zM7 10V3M13 14l8-6M19 5l3 4",
  portrait: { side: 170, feetX: 0.42 },
  rest: { arm: -20, hand: 32, lean: 4 },
  poses: {
    slag: {
      drawn: { surge: -8, lift: -6, lean: 22, arm: 34, hand: 4, head: -14 },
      struck: { surge: 8, lift: 6, lean: -18, arm: -112, hand: 48, head: -12 },
    },
    swipe: {
      drawn: { surge: -12, lift: 4, lean: -24, arm: -170, hand: 20, head: 10 },
      struck: { surge: 24, lift: -5, lean: 26, arm: -56, hand: 50 },
    },
  },
  cry: { lift: 8, lean: -24, head: -30, arm: -150 },
  assemble(rig, { surge, lift, lean, head, arm, hand, stride }, appearance) {
    const parts = art[appearance.strength];
    rig.add(parts.leg, 10, -25, -24 * stride, 1, FAR);
    rig.add(parts.leg, -10, -25, 24 * stride);
    rig.at(surge, -34 - lift, lean, () => {
      addStrongFlame(rig, appearance, -19, -64, 0.9);
      rig.add(parts.body);
      addWeakCore(rig, appearance, 9, -10, 0.9);
      rig.add(parts.head, 12, -44, head);
      rig.at(-8, -26, arm, () => {
        rig.add(parts.shovel, 0, 29, hand);
        rig.add(parts.arm);
      });
    });
  },
});
