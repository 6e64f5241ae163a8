import {
  addStrongFlame,
  addWeakCore,
  around,
  flat,
  INK,
  jointedLook,
  line,
  oval,
  paired,
  part,
  partsByStrength,
  solid,
  spike,
  symmetric,
  thorns,
} from "../../../client/render/look-api.ts";

const art = partsByStrength({ main: "#4c4c80", trim: "#e8a840", limb: "#383860" }, (style) => ({
  plinth: part(
    ...style.spikes(paired(thorns(14, [20, -12, -35]))),
    solid(symmetric("M0 -56 L20 -56 L11 -44 L14 -18 L28 -9 L30 2 L0 2"), style.limb, 4),
    line("M-27 -8 L27 -8", 2, INK),
    ...style.chest(symmetric("M0 -44 L10 -40 L10 -24 L0 -14"), oval(0, -29, 8, 11), "M-6 -20 L-12 -12 L-10 -6"),
  ),
  rays: part(
    ...style.spikes(around(12, (x, y, degrees) => spike(x, y, degrees, 13, 5), 33)),
    flat(oval(0, 0, 34), INK),
  ),
  face: part(
    solid(oval(0, 0, 34), style.trim, 3),
    solid(oval(0, 0, 26), style.main, 3),
    flat(
      around(12, (x, y) => oval(x, y, 1.6), 30),
      INK,
    ),
  ),
  gnomon: part(
    solid("M-11 6 L2 -62 L13 6 Q0 16 -11 6 Z", style.trim, 3),
    flat("M-9 -1 Q0 -10 10 -1 Q0 8 -9 -1 Z", INK),
    flat(oval(1, -1, 3.4), style.eye),
  ),
}));

/** A sundial on a plinth: a round face, with one long blade that turns about its eye. */
export default jointedLook({
  height: 110,
  art,
  glyph: "M6 10a6 6 0 1 0 12 0a6 6 0 1 0-12 0M12 10l7-8M12 16v5M7 21h10",
  portrait: { side: 175, feetX: 0.5 },
  rest: { arm: 28, focusY: -78 },
  dormant: { lift: -8, arm: 150 },
  poses: {
    sweep: {
      drawn: { lift: 10, lean: -10, arm: -70, spread: -30 },
      struck: { lift: -3, lean: 10, arm: 96, spread: 45 },
    },
  },
  cry: { lift: 12, lean: -24, arm: 170 },
  assemble(rig, { lift, lean, arm, head, spread }, appearance) {
    const parts = art[appearance.strength];
    addStrongFlame(rig, appearance, -12, -100 - lift, 1);
    rig.add(parts.plinth);
    addWeakCore(rig, appearance, 0, -29, 0.75);
    rig.at(lean / 2, -78 - lift, lean, () => {
      rig.add(parts.rays, 0, 0, spread);
      rig.add(parts.face);
      rig.add(parts.gnomon, 0, 0, arm + head * 2);
    });
  },
});
