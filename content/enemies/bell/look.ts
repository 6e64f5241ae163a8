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

const art = partsByStrength({ main: "#3f6f68", trim: "#d39a3e", limb: "#8c2a36" }, (style) => ({
  posts: part(
    solid(paired("M31 -108 L39 -108 L43 -6 L33 -6 Z"), style.limb, 3),
    solid(paired(box(28, -9, 48, 3)), style.main, 3),
  ),
  roof: part(
    ...style.spikes(paired(thorns(15, [24, -14, -65], [52, -8, -50]))),
    solid(box(-44, 2, 44, 9), style.limb, 2),
    solid(symmetric("M0 -22 L14 -22 Q26 -6 58 -13 Q52 3 36 3 L0 3"), style.main, 4),
    line("M-52 -7 Q-46 1 -36 1 L36 1 Q46 1 52 -7", 2, style.trim),
  ),
  bell: part(
    solid(box(-3, 0, 3, 14), style.trim, 1),
    solid(symmetric("M0 10 C26 10 18 46 27 66 Q14 72 0 72"), style.main, 7),
    solid(symmetric("M0 65 Q14 65 25 60 L29 68 Q14 75 0 75"), style.trim, 2),
    ...style.chest(
      symmetric("M0 43 L13 40 L9 55 L0 59"),
      oval(0, 50, 12, 10),
      "M10 44 L17 38 M-6 59 L-11 66 M2 11 L-2 21",
    ),
    flat(paired("M1 31 L16 23 L15 34 L4 37 Z"), INK),
  ),
  eyes: part(flat(paired("M4 32 L14 27 L13 32 L5 35 Z"), style.eye)),
  clapper: part(line("M0 40 L0 78", 3, INK), solid(oval(0, 80, 6), style.trim, 2)),
}));

/** A bell with a face, under a little gate. It swings wide before it tolls. */
export default jointedLook({
  height: 130,
  art,
  glyph: "M4 18q3-3 3-8a5 5 0 0 1 10 0q0 5 3 8zM12 2v3M10 21h4",
  portrait: { side: 176, feetX: 0.5 },
  rest: {},
  poses: { ring: { drawn: { hand: 58, jaw: -16, lift: 7 }, struck: { hand: -38, jaw: 20, lift: -5 } } },
  cry: { hand: 50, lift: 14, head: -12 },
  assemble(rig, { lift, head, hand, jaw }, appearance) {
    const parts = art[appearance.strength];
    rig.add(parts.posts);
    rig.at(0, -102, hand, () => {
      rig.add(parts.clapper, 0, 0, jaw);
      rig.add(parts.bell);
      if (!appearance.isDormant) rig.add(parts.eyes);
      addWeakCore(rig, appearance, 0, 50, 0.9);
    });
    if (!appearance.isDormant) addStrongFlame(rig, appearance, 0, -128 - lift, 0.95);
    rig.add(parts.roof, 0, -110 - lift, head / 2);
  },
});
