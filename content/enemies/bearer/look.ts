import {
  addStrongFlame,
  addWeakCore,
  around,
  box,
  FAR,
  flat,
  INK,
  jointedLook,
  line,
  mix,
  oval,
  part,
  partsByStrength,
  solid,
  spike,
  thorns,
} from "../../../client/render/look-api.ts";

const art = partsByStrength({ main: "#7a2f52", trim: "#e0a63c", limb: "#3a3050" }, (style) => ({
  leg: part(
    solid("M-9 -4 L9 -4 L7 20 L5 28 L15 31 L15 36 L-7 36 L-6 20 Z", style.limb, 3),
    line("M-6 21 L7 21", 3, style.trim),
  ),
  body: part(
    solid("M-24 -4 L22 -4 L27 16 L8 12 L0 19 L-9 12 L-29 16 Z", style.limb, 3),
    ...style.spikes(thorns(15, [-24, -44, -150], [-27, -30, 180], [-14, -50, -115])),
    solid("M-22 -48 Q0 -58 20 -48 Q30 -22 21 0 L-23 0 Q-34 -24 -22 -48 Z", style.main, 7),
    ...style.chest(
      "M-12 -42 L16 -42 L18 -22 L3 -12 L-13 -22 Z",
      oval(2, -27, 12, 13),
      "M-8 -17 L-14 -8 M10 -38 L16 -46",
    ),
    solid(box(-24, -7, 23, 1), style.trim, 1.5),
  ),
  head: part(
    solid(oval(2, -8, 12, 11), style.limb, 3),
    flat("M1 -13 L14 -12 L13 -5 L2 -6 Z", INK),
    flat("M5 -11 L13 -10 L12 -7 L5 -8 Z", style.eye),
    solid("M-27 -11 Q-10 -17 -7 -27 L9 -27 Q12 -17 29 -13 Q2 -9 -27 -11 Z", style.main, 3),
    solid(oval(1, -30, 4), style.trim, 1),
  ),
  arm: part(solid("M-7 -2 Q0 -10 7 -2 L6 24 L-6 24 Z", style.main, 3), solid(oval(0, 27, 6.5), style.limb, 2)),
  mallet: part(solid(box(-2, -6, 2, 34), style.limb, 1), solid(oval(0, 38, 9, 8), style.trim, 2)),
  gong: part(
    ...style.spikes(around(10, (x, y, degrees) => spike(x * 0.56, y, degrees, 10, 4), 44)),
    solid(oval(-4, 0, 25, 46), style.limb, 2),
    solid(oval(0, 0, 24, 46), style.trim, 6),
    line(`${oval(1, 0, 18, 36)} ${oval(3, 0, 12, 24)}`, 1.4, INK),
    solid(oval(6, 0, 7, 12), style.main, 3),
  ),
}));

/** A stout watchman behind a gong that is nearly as tall as himself. He swings it over his head as his guard opens. */
export default jointedLook({
  height: 112,
  art,
  glyph: "M12 2l8 3v7c0 5-4 8-8 10-4-2-8-5-8-10V5zM12 9v5",
  portrait: { side: 170, feetX: 0.44 },
  rest: { offArm: 30 },
  poses: {
    bash: {
      drawn: { surge: -14, lift: -7, lean: -12, offArm: 110, hand: -12, stride: 0.8 },
      struck: { surge: 34, lift: -4, lean: 18, offArm: 70, hand: 34, stride: -1.4 },
    },
  },
  cry: { lean: -24, head: -24, offArm: 140, hand: 30 },
  assemble(rig, { surge, lift, lean, head, hand, offArm, stride }, appearance) {
    const parts = art[appearance.strength];
    const { openness } = appearance;
    rig.add(parts.leg, surge / 2 - 11, -36, 8 - 22 * stride, 1, FAR);
    rig.add(parts.leg, surge / 2 + 9, -36, 22 * stride - 6);
    rig.at(surge, -38 - lift, lean - 11 * openness, () => {
      rig.at(-17, -40, offArm + 30 * openness, () => {
        rig.add(parts.mallet, 0, 26, 60, 1, FAR);
        rig.add(parts.arm, 0, 0, 0, 1, FAR);
      });
      addStrongFlame(rig, appearance, -2, -72, 0.85);
      rig.add(parts.body);
      addWeakCore(rig, appearance, 2, -27, 1 + 0.4 * openness);
      rig.add(parts.head, 2, -50, head);
      rig.add(parts.arm, 14, -42, mix(-50, -172, openness));
      rig.add(
        parts.gong,
        mix(33 + hand * 0.6, 6, openness),
        mix(-12, -92, openness),
        -96 * openness,
        1 - 0.12 * openness,
      );
    });
  },
});
