import { box, oval, paired, symmetric, thorns } from "../../../client/render/fight/art/paths.ts";
import { flat, INK, line, part, solid } from "../../../client/render/fight/art/shape.ts";
import { crest, heart, tailor, type Design } from "../../../client/render/fight/beasts/design.ts";

const kit = tailor({ main: "#5c5470", trim: "#f58a4b", limb: "#443c58" }, (hide) => ({
  stand: part(
    ...hide.spikes(paired(thorns(15, [27, -26, -45]))),
    solid(paired("M8 -42 L31 -29 L40 2 L29 2 L23 -19 L8 -24 Z"), hide.limb, 3),
    solid(symmetric("M0 -72 L10 -72 L12 -58 L19 -52 L16 -22 L7 -14 L6 5 L0 5"), hide.main, 5),
    ...hide.chest(symmetric("M0 -50 L13 -50 L11 -28 L0 -21"), oval(0, -38, 10, 12), "M4 -49 L8 -56 M-5 -27 L-3 -17"),
  ),
  barrel: part(
    solid(box(0, -8, 44, 8), hide.limb, 3),
    line("M24 -7 L24 7 M31 -7 L31 7", 2, hide.trim),
    solid("M38 -9 L52 -15 L56 -15 L56 15 L52 15 L38 9 Z", hide.trim, 3),
    solid(oval(56, 0, 4, 12), hide.eye, 1),
  ),
  housing: part(
    ...hide.spikes(thorns(16, [-20, -10, -150], [-22, 6, 170])),
    solid("M-26 -8 L-12 -22 L12 -21 L23 -10 L23 10 L12 20 L-12 20 L-26 9 Z", hide.main, 5),
    solid(oval(0, 0, 13), hide.trim, 2),
    flat(oval(0, 0, 9), INK),
  ),
  eye: part(flat("M-7 -2 L8 -4 Q6 6 0 5 Q-5 5 -7 -2 Z", hide.eye)),
}));

/** A searchlight on a tripod, whose long barrel shows where it aims. */
export const TURRET: Design = {
  height: 110,
  shapes: kit.shapes,
  rest: { arm: 1, focusY: -92 },
  dormant: { arm: 0, head: 52, surge: -12 },
  moves: { beam: { drawn: { surge: 12, lift: 7 }, struck: { surge: -16, lift: -3, head: -10 } } },
  cry: { head: -60, lift: 8 },
  assemble(rig, { surge, lift, head, arm }, bearing) {
    const parts = kit.worn(bearing);
    rig.add(parts.stand);
    heart(rig, bearing, 0, -38, 0.9);
    if (!bearing.isDormant) crest(rig, bearing, -4, -102 - lift, 0.9);
    rig.at(0, -86 - lift, head + arm * bearing.tilt, () => {
      rig.add(parts.barrel, 6 + surge);
      rig.add(parts.housing);
      if (!bearing.isDormant) rig.add(parts.eye);
    });
  },
};
