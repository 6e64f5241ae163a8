import {
  addStrongFlame,
  addWeakCore,
  box,
  flat,
  INK,
  jointedLook,
  line,
  oval,
  paired,
  part,
  partsByStrength,
  solid,
  symmetric,
  thorns,
} from "../../../client/render/look-api.ts";

const art = partsByStrength({ main: "#5c5470", trim: "#f58a4b", limb: "#443c58" }, (style) => ({
  stand: part(
    ...style.spikes(paired(thorns(15, [27, -26, -45]))),
    solid(paired("M8 -42 L31 -29 L40 2 L29 2 L23 -19 L8 -24 Z"), style.limb, 3),
    solid(symmetric("M0 -72 L10 -72 L12 -58 L19 -52 L16 -22 L7 -14 L6 5 L0 5"), style.main, 5),
    ...style.chest(symmetric("M0 -50 L13 -50 L11 -28 L0 -21"), oval(0, -38, 10, 12), "M4 -49 L8 -56 M-5 -27 L-3 -17"),
  ),
  barrel: part(
    solid(box(0, -8, 44, 8), style.limb, 3),
    line("M24 -7 L24 7 M31 -7 L31 7", 2, style.trim),
    solid("M38 -9 L52 -15 L56 -15 L56 15 L52 15 L38 9 Z", style.trim, 3),
    solid(oval(56, 0, 4, 12), style.eye, 1),
  ),
  housing: part(
    ...style.spikes(thorns(16, [-20, -10, -150], [-22, 6, 170])),
    solid("M-26 -8 L-12 -22 L12 -21 L23 -10 L23 10 L12 20 L-12 20 L-26 9 Z", style.main, 5),
    solid(oval(0, 0, 13), style.trim, 2),
    flat(oval(0, 0, 9), INK),
  ),
  eye: part(flat("M-7 -2 L8 -4 Q6 6 0 5 Q-5 5 -7 -2 Z", style.eye)),
}));

/** A searchlight on a tripod, whose long barrel shows where it aims. */
export default jointedLook({
  height: 110,
  art,
  glyph: "M5 21l2-9h8l2 9zM7 12a4 4 0 1 1 8 0M14 8l8-3",
  portrait: { side: 156, feetX: 0.44 },
  rest: { arm: 1, focusY: -92 },
  dormant: { arm: 0, head: 52, surge: -12 },
  poses: { beam: { drawn: { surge: 12, lift: 7 }, struck: { surge: -16, lift: -3, head: -10 } } },
  cry: { head: -60, lift: 8 },
  assemble(rig, { surge, lift, head, arm }, appearance) {
    const parts = art[appearance.strength];
    rig.add(parts.stand);
    addWeakCore(rig, appearance, 0, -38, 0.9);
    if (!appearance.isDormant) addStrongFlame(rig, appearance, -4, -102 - lift, 0.9);
    rig.at(0, -86 - lift, head + arm * appearance.tilt, () => {
      rig.add(parts.barrel, 6 + surge);
      rig.add(parts.housing);
      if (!appearance.isDormant) rig.add(parts.eye);
    });
  },
});
