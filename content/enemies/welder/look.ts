import {
  addStrongFlame,
  addWeakCore,
  flat,
  INK,
  jointedLook,
  line,
  oval,
  part,
  partsByStrength,
  SHAPES,
  solid,
  taper,
  thorns,
} from "../../../client/render/look-api.ts";

const art = partsByStrength({ main: "#c9a52e", trim: "#e86a30", limb: "#3c4452" }, (style) => ({
  wheel: part(solid(oval(0, 0, 15), style.limb, 3), line("M-10 0 L10 0 M0 -10 L0 10", 3, style.trim)),
  body: part(
    solid("M-4 0 L-6 -20 L6 -20 L4 0 Z", style.limb, 2),
    solid("M-25 -20 L-25 -48 Q-19 -58 -13 -48 L-13 -20 Z", style.trim, 3),
    ...style.spikes(thorns(12, [-24, -40, -165], [-24, -28, 170])),
    solid("M-8 -16 L-16 -50 L16 -50 L9 -16 Z", style.main, 4),
    ...style.chest("M-9 -45 L11 -45 L7 -26 L-5 -26 Z", oval(1, -36, 8, 9), "M4 -28 L2 -18 M-6 -42 L-13 -48"),
  ),
  mask: part(
    solid("M-9 -26 L10 -28 Q18 -12 13 6 L-2 2 L-10 -8 Z", style.limb, 3),
    flat("M0 -19 L15 -19 L16 -11 L0 -11 Z", INK),
    flat("M2 -17 L14 -17 L14.5 -13 L2 -13 Z", style.eye),
  ),
  upperArm: part(solid(taper(30, 5, 4), style.main, 2), solid(oval(0, 0, 7), style.limb, 2)),
  torch: part(
    solid(taper(26, 4, 3), style.main, 2),
    solid("M-5 24 L5 24 L1.5 42 L-1.5 42 Z", style.limb, 1.5),
    solid(oval(0, 0, 5.5), style.limb, 2),
  ),
}));

/** A thin machine on one wheel, with a gas bottle, a welding mask and one long arm. */
export default jointedLook({
  height: 100,
  art,
  glyph: "M7 19a3 3 0 1 0 6 0a3 3 0 1 0-6 0M10 16V8M7 3h6v5H7zM10 10l6-4 5 8",
  portrait: { side: 160, feetX: 0.42 },
  rest: { arm: -125, hand: 95 },
  poses: {
    seam: {
      drawn: { surge: -6, lift: 5, lean: -16, arm: -175, hand: 30, head: -16, jaw: 1 },
      struck: { surge: 10, lift: -4, lean: 26, arm: -80, hand: 20, head: 12, jaw: 1.6 },
    },
  },
  cry: { lean: -34, head: -30, arm: -200, hand: 0 },
  assemble(rig, { surge, lift, lean, head, jaw, arm, hand, stride }, appearance) {
    const parts = art[appearance.strength];
    rig.add(parts.wheel, surge, -15, stride === 0 ? 0 : appearance.beat * 360);
    rig.at(surge, -15, lean * 1.5, () => {
      addStrongFlame(rig, appearance, -19, -52 - lift, 0.75);
      rig.add(parts.body, 0, -lift);
      addWeakCore(rig, appearance, 1, -36 - lift, 0.7);
      rig.add(parts.mask, 0, -56 - lift, head);
      rig.at(10, -44 - lift, arm, () => {
        rig.add(parts.upperArm);
        rig.at(0, 30, hand, () => {
          rig.add(parts.torch);
          rig.addLight(SHAPES.glint, 0xd8f4ff, 0, 45, appearance.beat * 200, 0.2 + 0.45 * jaw);
        });
      });
    });
  },
});
